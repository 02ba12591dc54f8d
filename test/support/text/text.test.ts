import { expect, test } from "vitest";
import { inColumns, widthOf, wrapped } from "../../../src/support/text/columns.js";
import { plainText } from "../../../src/support/text/plainText.js";

test("columns read downwards and fit the width", () => {
  expect(inColumns(["ant", "bee", "cat", "dog", "eel"], 16)).toEqual([
    "  ant  cat  eel",
    "  bee  dog",
  ]);
});

test("wide characters take two cells, and accents none", () => {
  expect(["猫", "🐈", "👩‍🚀", "e\u0301", "cat"].map(widthOf)).toEqual([2, 2, 2, 1, 3]);
});

test("text wraps between words, and inside a word that is too long", () => {
  expect(wrapped("does it hop about", 8)).toEqual(["does it", "hop", "about"]);
  expect(wrapped("空を飛びますか", 6)).toEqual(["空を飛", "びます", "か"]);
});

test("escape sequences go whole, and joiners that scripts need stay", () => {
  expect(plainText("\x1b[31mred\x1b[0m\x1b]0;title\x07\x1b[A\x08\u202e")).toBe("red");
  expect(plainText("می\u200cپرد\t👩‍🚀")).toBe("می\u200cپرد\t👩‍🚀");
});
