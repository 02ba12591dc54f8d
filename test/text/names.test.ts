import { expect, test } from "vitest";
import { alwaysA, asGuess, withArticle } from "../../src/text/articles.js";
import { distinctThings, keyOf, sortedNames } from "../../src/text/names.js";

test.each([
  ["elephant", "an elephant"],
  ["unicorn", "a unicorn"],
  ["hourglass", "an hourglass"],
  ["ewe", "a ewe"],
  ["éclair", "an éclair"],
  ["Reggie", "Reggie"],
  ["Will Smith", "Will Smith"],
  ["can opener", "a can opener"],
  ["Komodo dragon", "a Komodo dragon"],
  ["an owl", "an owl"],
  ["The moon", "The moon"],
  ["Ada's cat", "Ada's cat"],
  ["scissors", "scissors"],
  ["pair of scissors", "a pair of scissors"],
  ["walrus", "a walrus"],
  ["tacos", "tacos"],
  ["white rhinoceros", "a white rhinoceros"],
  ["water", "water"],
  ["猫", "猫"],
  ["Is it a chicken", "a chicken"],
  ["Is\u00a0it\u00a0an owl", "an owl"],
  ["Are you an eagle?", "an eagle"],
  ["Does it bark?", '"Does it bark?"'],
])("%s is spoken of as %s", (leaf, phrase) => {
  expect(withArticle(leaf)).toBe(phrase);
});

test("a leaf that is a whole question is asked as it stands", () => {
  expect(asGuess("Is it", "Is it a chicken")).toBe("Is it a chicken");
  expect(asGuess("Are you", "is it an owl?", alwaysA)).toBe("is it an owl?");
  expect(asGuess("Is it", "an owl", alwaysA)).toBe("Is it an owl");
});

test("things are compared without case, article or Unicode spelling", () => {
  const spellings = ["café", "The Cafe\u0301", "a  CAFÉ", "Is it a café?"];
  expect(new Set(spellings.map(keyOf))).toEqual(new Set(["café"]));
  expect(keyOf("ant")).not.toBe(keyOf("a nt "));
});

test("names are listed once each, in dictionary order", () => {
  const things = distinctThings(["Zebra", "Is it an owl", "the ant", "émeu", "zebra"]);
  expect(sortedNames(things)).toEqual(["the ant", "émeu", "owl", "Zebra"]);
});
