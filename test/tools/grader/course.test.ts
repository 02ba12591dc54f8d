import { expect, test } from "vitest";
import { COURSE_NAMES, courseAsJson, loadCourse } from "../../../src/tools/grader/course.js";
import { fileText } from "../../../src/tools/grader/treeText.js";
import { folderWith, ROOT } from "../../helpers/folder.js";

const TREE = ["fly", "owl", ["bark", "dog", "cat"]];

function course(settings) {
  const text = typeof settings === "string" ? settings : JSON.stringify(settings);
  return loadCourse(folderWith({ "ours.json": text }).path("ours.json"));
}

const linesOf = ({ rubric }) =>
  rubric.map(({ name, points, isByHand }) => `${name} ${points}${isByHand ? " by hand" : ""}`);

test("seven courses are built in, and four say that they are reconstructions", () => {
  const rebuilt = COURSE_NAMES.filter((name) =>
    /reconstruction/.test(loadCourse(name).description),
  );
  expect([COURSE_NAMES.length, rebuilt]).toEqual([7, ["csc210", "csci262", "cse143", "si507"]]);
});

test("the docs' example changes the format, turns one check off and adds another", () => {
  const example = loadCourse(`${ROOT}/docs/examples/course.json`);
  expect(fileText(["fly", "owl", "cat"], example)).toBe(
    "Internal node\nDoes it fly?\nLeaf\nowl\nLeaf\ncat\n",
  );
  expect(example.items.map(({ check }) => check)).not.toContain("lists the things");
  expect(linesOf(example)).toEqual([
    "File Reading 25",
    "Guessing Game 25",
    "Unrestricted Features 25",
    "saves a file that reads back right 10",
    "Comments, naming, style 25 by hand",
  ]);
});

test("CPS 100E gives half its points to what a person judges", () => {
  expect(linesOf(loadCourse("cps100")).filter((line) => line.endsWith("by hand"))).toEqual([
    "User-interface 4 by hand",
    "Coding Style 4 by hand",
    "README 2 by hand",
    "Sample Data Files 2 by hand",
  ]);
});

test.each([
  ["comsc205", 30, "Guessing Game: plays again 2"],
  ["cps100", 12, "Plays Game: plays again 0.5"],
])("a file with no version extends %s as it was, out of %d", (name, total, line) => {
  const old = course({ extends: name });
  expect(old.rubric.reduce((sum, { points }) => sum + points, 0)).toBe(total);
  expect(linesOf(old)).toContain(line);
});

test("letters are inherited, as shares", () => {
  const { letters } = course({ version: 2, extends: "comsc205" });
  expect(letters).toEqual({ A: 1, B: 0.85, C: 0.75, D: 0.65, F: 0 });
});

test.each([
  [{ indent: "  " }, "Does it fly?\n  owl\n  Does it bark?\n    dog\n    cat\n"],
  [
    { indent: " ", format: { question: "{indent}{text}\n{no}{yes}", thing: "{indent}*{text}\n" } },
    "Does it fly?\n Does it bark?\n  *cat\n  *dog\n *owl\n",
  ],
  [
    { format: { question: '{"q":"{text}","y":{yes},"n":{no}}', thing: '"{text}"' } },
    '{"q":"Does it fly?","y":"owl","n":{"q":"Does it bark?","y":"dog","n":"cat"}}',
  ],
  [
    { format: { question: "({text}{yes}{no})", thing: " {text}", file: "$& 2\n{tree}\nend\n" } },
    "$& 2\n(Does it fly? owl(Does it bark? dog cat))\nend\n",
  ],
])("%j spells a tree", (settings, text) => {
  expect(fileText(TREE, course({ extends: "comsc205", ...settings }))).toBe(text);
});

test("a course may start from one thing, or name a file with a space", () => {
  const points = { "learns at the root": 1 };
  expect(course({ extends: "csc236", startingTree: ["newt"], points }).startingTree).toBe("newt");
  expect(course({ extends: "cse143", usualFile: "My Game.txt" }).usualFile).toBe("My Game.txt");
});

test("a starting tree may have any size, alphabet and case", () => {
  const startingTree = ["Vuela", ["caza", ["águila"], "gorrión"], "金鱼"];
  expect(course({ extends: "csc236", startingTree }).startingTree).toEqual([
    "vuela",
    ["caza", "aguila", "gorrion"],
    "金鱼",
  ]);
});

test("newThingIs and asksSide each replace the other when it is inherited", () => {
  const folder = folderWith({
    "no.json": '{ "extends": "comsc205", "newThingIs": "no" }',
    "asks.json": '{ "extends": "no.json", "asksSide": true }',
  });
  const [no, asks] = ["no.json", "asks.json"].map((name) => loadCourse(folder.path(name)));
  expect([no.newThingIs, no.asksSide]).toEqual(["no", false]);
  expect([asks.newThingIs, asks.asksSide]).toEqual([undefined, true]);
});

test.each([
  { extends: "csc236", startingTree: ["vuela", TREE, "atun"], newThingIs: "no" },
  { extends: "si507", format: { question: "{text}{yes}{no}", thing: "{text}", file: "[{tree}]" } },
  { version: 2, extends: "comsc205", letters: { "A-": "92.5%", D: "57%" } },
])("%j stays the same when it is packed as one file", (settings) => {
  const packed = courseAsJson(course(settings));
  expect({ ...JSON.parse(packed), extends: settings.extends }).toMatchObject(settings);
  expect(JSON.parse(courseAsJson(course(packed)))).toEqual(JSON.parse(packed));
});

test("a file may extend another that lies beside it", () => {
  const folder = folderWith({
    "a/base.json": '{ "extends": "csc236", "points": { "quits": 7 } }',
    "a/ours.json": '{ "extends": "base.json", "format": "qa" }',
  });
  const ours = loadCourse(folder.path("a/ours.json"));
  expect([ours.points.quits, ours.format.name, ours.startingTree]).toEqual([7, "qa", undefined]);
});

test.each([
  ['{ "extends": "comsc205", }', /is not JSON. Check its commas/],
  [{ extends: "comsc206" }, /"extends" is wrong.*one of: comsc205/],
  [{ extends: "ours.json" }, /"extends" is wrong. It leads back here/],
  [{ extend: "comsc205" }, /"extend" is wrong. The fields here are: version, extends, /],
  [{ format: "tabs" }, /"format" is wrong. Choose from: .*"indented"/],
  [{ format: { question: "{text}{yes}", thing: "{text}" } }, /"format.question" is wrong.*\{no\}/],
  [{ format: { question: "{text}{yes}{no}" } }, /"format.thing" is missing/],
  [{ points: { quit: 1 } }, /"points.quit" is wrong. Choose from: .*"quits"/],
  [{ points: { quits: -1 } }, /"points.quits" is wrong. Give 0 or more/],
  [{ format: "qa", points: { quits: 0 } }, /"points" is wrong. Give some check more than 0/],
  [{ points: { quits: 1 } }, /"format" is wrong. Give one/],
  [{ extends: "csc236", points: { "reads CRLF line ends": 1 } }, /needs a "format"/],
  [{ extends: "cse143", usualFile: "../x.txt" }, /"usualFile" is wrong/],
  [
    { format: { question: "{text}{yes}{no}", thing: "{text}", file: "x" } },
    /"format.file".*\{tree\}/,
  ],
  [
    { startingTree: ["fly", ["hunt", "owl"], "cod"] },
    /"startingTree.1" is wrong. Give a thing, or/,
  ],
  [{ startingTree: ["fly", "owl", 3] }, /"startingTree.2" is wrong. Give a thing, or/],
  [{ startingTree: ["Can it fly?", "owl", "cod"] }, /"startingTree.0" is wrong.*such as "fly"/],
  [{ startingTree: ["fly", "owl", " "] }, /"startingTree.2" is wrong. Give a word/],
  [{ startingTree: ["fly", "owl", "Owl"] }, /"owl" could stand for two places/],
  [{ startingTree: ["striped", "tigers", "tiger"] }, /"tiger" could stand for two places/],
  [{ version: 3 }, /"version" is wrong. Give the number 2.*later release/],
  [{ letters: { B: 85 } }, /"letters.B" is wrong. Give a percentage/],
  [
    { lines: { Play: { points: 5, ifFails: { quits: "B" } } } },
    /"lines.Play.ifFails.quits".*"85%"/,
  ],
  [{ lines: { Play: { points: 5, ifFails: {} } } }, /"lines.Play" is wrong. It has no check/],
  [{ version: 2, extends: "comsc205", points: { quits: 2 } }, /a part of "Guessing Game"/],
  [{ newThingIs: false }, /"newThingIs" is wrong. Choose from: "yes", "no"/],
  [{ newThingIs: "no", asksSide: true }, /"newThingIs" is wrong. Drop it or "asksSide"/],
])("the mistake in %j is named, with its fix", (settings, message) => {
  expect(() => course(settings)).toThrow(message);
});
