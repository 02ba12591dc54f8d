/** A file stays its owner's: a save adds the lesson in their style, and changes nothing else. */
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { LeafNode, QuestionNode } from "../../../src/index.js";
import { bytesFor, readFrom } from "../../helpers/files.js";
import { folderWith } from "../../helpers/folder.js";
import { runHere } from "../../helpers/inProcess.js";
import { GAME_TREE, LEARNER } from "../../helpers/programs.js";

/** The file after its root's yes side has been taught `thing`. */
function taught(content, thing = "eel") {
  const { tree, style } = readFrom(content);
  tree.root.yes = new QuestionNode("Wet?", new LeafNode(thing), tree.root.yes);
  return bytesFor(tree, style);
}

test.each([
  ["Q: Big?\nA: ox\nA: ant\n", "Q: Big?\nQ: Wet?\nA: eel\nA: ox\nA: ant\n"],
  ["Q\tBig?\nA\tox\nA\tant\n", "Q\tBig?\nQ\tWet?\nA\teel\nA\tox\nA\tant\n"],
  ["q: Big?\nA:ox\nA: ant\n", "q: Big?\nq: Wet?\nA:eel\nA:ox\nA: ant\n"],
  ["#Q\tBig?\n#A\tox\n#A\tant\n", "#Q\tBig?\n#Q\tWet?\n#A\teel\n#A\tox\n#A\tant\n"],
  ["#C: Zoo\n#Q: Big?\nox \n ant\n", "#C: Zoo\n#Q: Big?\n#Q: Wet?\neel\nox \n ant\n"],
  ["Q:\nBig?\nA: \nox\nA:\nox \n", "Q:\nBig?\nQ:\nWet?\nA:\neel\nA: \nox\nA:\nox \n"],
  ["Big?\n  ox \n  ant\n", "Big?\n  Wet?\n    eel\n    ox \n  ant\n"],
  [" Big?\nY ox\nN ant\n", " Big?\nY Wet?\nN ant\nYY eel\nYN ox\n"],
  ["Big?\nY\tox\nN\tant\n", "Big?\nY\tWet?\nN\tant\nYY\teel\nYN\tox\n"],
  ["q:\nBig?\na:\nox\nA:\nant\n", "q:\nBig?\nq:\nWet?\nA:\neel\na:\nox\nA:\nant\n"],
  ["Q: \nBig?\nA: \nox\nA: \nant\n", "Q: \nBig?\nQ: \nWet?\nA: \neel\nA: \nox\nA: \nant\n"],
  ["Q:Big?\nA:ox\na: ant\n", "Q:Big?\nQ:Wet?\nA:eel\nA:ox\na: ant\n"],
  [" Big?\ny ox\nn ant\n", " Big?\ny Wet?\nn ant\nyy eel\nyn ox\n"],
  ["N ant\nY ox\n Big?\n", "N ant\nY Wet?\nYY eel\nYN ox\n Big?\n"],
  [
    "Big?\nY Tall?\nYY yak\nYN ox\nN ant\n",
    "Big?\nY Wet?\nYY eel\nYN Tall?\nYNY yak\nYNN ox\nN ant\n",
  ],
])("%j keeps its style", (before, after) => {
  expect(taught(before).toString()).toBe(after);
});

describe.each([
  ["utf-8", "Est-ce un bœuf ?", "café"],
  ["utf-16le", "Is it 大きい?", "🐈"],
  ["utf-16be", "Is it 大きい?", "🐈"],
  ["windows-1252", "Is it Zoë’s “pet”?", "crème brûlée"],
  ["macintosh", "Is it Zoë’s pet?", "crème brûlée"],
  ["windows-1251", "Оно летает?", "ворона"],
  ["shift_jis", "空を飛びますか？", "からす"],
  ["gbk", "它是不是很大的动物？", "小猫"],
  ["big5", "它是不是很大的動物？", "小貓"],
  ["euc-kr", "날개가 있습니까?", "고양이"],
  ["koi8-r", "Оно умеет летать?", "кошка"],
  ["windows-1250", "Czy żyje w wodzie?", "żółw"],
  ["windows-1253", "Είναι μεγάλο ζώο;", "γάτα"],
])("a file in %s", (encoding, question, thing) => {
  const encoded = (text) => iconv.encode(text, encoding, { addBOM: true });

  test("is read rightly", () => {
    const { tree } = readFrom(encoded(`#Q:${question}\n${thing}\nant\n`));
    expect([tree.root.text, tree.things()]).toEqual([question, [thing, "ant"]]);
  });

  test("is saved in the same encoding, byte-order mark and all", () => {
    const after = encoded(`#Q:${question}\n#Q:Wet?\n${thing} 2\n${thing}\nant\n`);
    expect(taught(encoded(`#Q:${question}\n${thing}\nant\n`), `${thing} 2`)).toEqual(after);
  });
});

test.each([
  ["windows-1252", "Is it Zoë’s “pet”?", "à la crème"],
  ["macintosh", "Is it big?", "piñata"],
  ["macintosh", "Is it big?", "café"],
  ["windows-1254", "Uçabilir mi?", "köpeğin"],
])("a short file in %s may be misjudged, but keeps every byte", (encoding, question, thing) => {
  const encoded = (text) => iconv.encode(text, encoding);
  const after = taught(encoded(`#Q:${question}\n${thing}\nant\n`));
  expect(after).toEqual(encoded(`#Q:${question}\n#Q:Wet?\neel\n${thing}\nant\n`));
});

test("an accent after 300 KB of plain letters is still noticed", () => {
  const filler = `#Q:Is it big?\n${"a very large animal ".repeat(190)}x\n`.repeat(80);
  const { tree } = readFrom(Buffer.from(`${filler}crème brûlée\n`, "latin1"));
  expect(tree.things().at(-1)).toBe("crème brûlée");
});

test("the writer refuses a new letter for a file whose encoding was guessed", () => {
  const western = Buffer.from("#Q:Big?\ncafé\nant\n", "latin1");
  expect(() => taught(western, "猫")).toThrow(/cannot add "猫".*--encoding/);
});

test.each([
  ["#Q Big?\n#A Is it an ox?\n#A Is it an ant?\n", "eel", "#A Is it an eel?\n"],
  ["#Q:Big?\nAre you an ox\nAre you an ant\n", "Nessie", "\nAre you Nessie\n"],
  ["#Q:Big?\nIs it an ox?\nIs it an ant?\n", "Is it a yak?", "\nIs it a yak?\n"],
  ["#Q:Big?\nIs it an ox?\nant\n", "eel", "\neel\n"],
])("in %j, %s is saved like its neighbours", async (content, thing, line) => {
  const folder = folderWith({ f: content });
  await runHere(folder, [LEARNER, "f"], `y, n, ${thing}, Wet?, y, n,`);
  expect(folder.read("f")).toContain(line);
});

test("convert writes the standard form", async () => {
  const folder = folderWith({ f: Buffer.from("\ufeffq: Big? \nA: café\nA: ant\n", "utf16le") });
  await runHere(folder, [GAME_TREE, "convert", "f", "g", "--to", "qa"]);
  expect(folder.read("g")).toBe("Q:Big?\nA:café\nA:ant\n");
});
