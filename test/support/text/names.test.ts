import { expect, test } from "vitest";
import { asGuess, withA, withArticle } from "../../../src/support/text/articles.js";
import { distinctThings, keyOf, sortedNames } from "../../../src/support/text/names.js";

test.each([
  ["elephant", "an elephant"],
  ["unicorn", "a unicorn"],
  ["hourglass", "an hourglass"],
  ["ewe", "a ewe"],
  ["éclair", "an éclair"],
  ["can opener", "a can opener"],
  ["euglena", "a euglena"],
  ["umbrella", "an umbrella"],
  ["honeybee", "a honeybee"],
  ["a sonnet.", "a sonnet"],
  ["my cat", "my cat"],
  ["fly", "a fly"],
  ["sea lion", "a sea lion"],
  ["rhino", "a rhino"],
  ["undertaker", "an undertaker"],
  ["an owl", "an owl"],
  ["the Eiffel Tower", "the Eiffel Tower"],
  ["scissors", "scissors"],
  ["pair of scissors", "a pair of scissors"],
  ["walrus", "a walrus"],
  ["tacos", "tacos"],
  ["white rhinoceros", "a white rhinoceros"],
  ["water", "water"],
  ["Is it a chicken", "a chicken"],
  ["Is\u00a0it\u00a0an owl", "an owl"],
  ["Are you an eagle?", "an eagle"],
  ["Does it bark?", '"Does it bark?"'],
])("%s is spoken of as %s", (leaf, phrase) => {
  expect(withArticle(leaf)).toBe(phrase);
});

test.each([
  ...["Cow", "Reggie", "Snow Leopard", "NASA probe", "Ada's cat", "The moon", "猫", "747"],
  ...[
    "It's a toad",
    "it is a snail",
    "une truite",
    "le renard",
    "ukulele",
    "tv",
    "usb stick",
    "x-ray",
    "suv",
    "fbi agent",
    "mri scanner",
    "nfl player",
    "usda inspector",
    "eu citizen",
    "one-man band",
  ],
])("%s is put in quotation marks, since its grammar cannot be known", (leaf) => {
  expect(asGuess("Is it", leaf)).toBe(`Is it "${leaf}"`);
});

test("a guess has one closing mark", () => {
  expect(asGuess("Is it", "Geology!")).toBe('Is it "Geology"');
});

test("the handouts' wordings use no quotation marks", () => {
  expect(["owl", "Reggie", "Komodo dragon"].map(withA)).toEqual([
    "a owl",
    "Reggie",
    "a Komodo dragon",
  ]);
});

test("a leaf that is a whole question is asked as it stands", () => {
  expect(asGuess("Is it", "Is it a chicken")).toBe("Is it a chicken");
  expect(asGuess("Are you", "is it an owl?", withA)).toBe("is it an owl?");
  expect(asGuess("Is it", "an owl", withA)).toBe("Is it an owl");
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
