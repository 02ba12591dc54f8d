/** A rerun changes no mark unseen, and replaces no file of another kind. Ann has 56 of 70. */
import fs from "node:fs";
import { describe, expect } from "vitest";
import { unixTest as test } from "../../helpers/folder.js";
import { classWith, grade, markerWith } from "./support.js";

/** A class in which Ann has been given 76, with 20 for Style. */
async function marked() {
  const all = classWith();
  await all.run();
  all.type("Ann", { Style: "20" });
  const { stdout } = await all.run();
  /** Puts a mark in Ann's cell of the gradebook. */
  const enter = (mark) =>
    all.folder.write(
      "export.csv",
      all.folder.read("export.csv").replace(/Ann,1,.*/, `Ann,1,${mark}`),
    );
  return { ...all, stdout, enter };
}

describe("every change of a total is listed", () => {
  test("once, and a first total apart from those", async () => {
    const { stdout, run, type } = await marked();
    expect(stdout).toContain("New totals: 1: ann (1) 76/100");
    type("Ann", { Style: "25" });
    expect((await run()).stdout).toContain(
      "Totals changed since the last run: 1: ann (1) from 76/100 to 81/100 (Style from 20 to 25 by hand)",
    );
    const again = (await run()).stdout;
    expect(again).toContain("Totals changed since the last run: 0");
    expect(again).not.toContain("New totals");
  });

  test.each([
    [{ adjustment: "-2" }, "to 74/100 (adjustment from 0 to -2)"],
    [{ Style: "" }, "to no total (Style from 20 to ?)"],
  ])("after %j is typed", async (cells, change) => {
    const { run, type } = await marked();
    type("Ann", cells);
    expect((await run()).stdout).toContain(`ann (1) from 76/100 ${change}`);
  });

  test("when it is withdrawn, and when it comes back", async () => {
    const { folder, run, rows, type } = await marked();
    folder.write("class/ann_1_51_a.py", "70");
    expect((await run()).stdout).toContain("from 76/100 to no total (its row waits for you)");
    type("Ann", { confirm: "" });
    expect((await run()).stdout).toContain(
      "from no total (and 76/100 before that) to 90/100 (the work has changed, Works from 56 to 70)",
    );
    expect(rows()[0]["totals given"]).toBe("76 of 100 then 90 of 100");
  });

  test("when nobody typed anything, even for a single student", async () => {
    const { folder } = classWith();
    const run = (marker) => grade(folder, "class/ann_1_51_a.py", { marks: "s.csv" }, marker);
    const giving = (score, points) => ({
      ...markerWith(),
      rubric: [{ name: "Works", points }],
      mark: async () => ({ marks: [{ name: "Works", points, score, outcome: "failed", why: "" }] }),
    });
    await run(giving(56, 70));
    expect((await run(giving(49, 70))).stdout).toContain("to 49/70 (Works from 56 to 49)");
    expect((await run(giving(49, 80))).stdout).toContain("to 49/80 (the rubric has changed)");
  });
});

describe("a mark in the gradebook", () => {
  test("that we never gave is kept, until its cell is emptied", async () => {
    const { run, uploaded, enter } = await marked();
    enter("88.00");
    const { stdout } = await run();
    expect(stdout).toMatch(/Ann \(1\) keeps 88, where ours is 76[^]*empty its cell in export.csv/);
    expect(uploaded()[0]).toBe("88.00");
    enter("");
    await run();
    expect(uploaded()[0]).toBe("76");
  });

  test("from any of our earlier runs is replaced, on the gradebook's own scale", async () => {
    const { folder, run, uploaded, type, enter } = await marked();
    folder.write("export.csv", folder.read("export.csv").replace("100", "33.33"));
    enter("25.33");
    type("Ann", { Style: "25" });
    await run();
    type("Ann", { Style: "30" });
    expect((await run()).stdout).toContain("in the gradebook: 1: Ann (1) from 25.33 to 28.66");
    expect(uploaded()[0]).toBe("28.66");
  });

  test("that differs is kept if there is no sheet, and one that agrees is no news", async () => {
    const { run, uploaded, enter } = await marked();
    enter("76");
    expect((await run(markerWith(), { marks: undefined })).stdout).toContain("keeps 76");
    expect(uploaded()[0]).toBe("76");
    enter("80.00");
    expect((await run(markerWith(), { marks: undefined })).stdout).not.toContain("keeps");
  });
});

describe("no output replaces a file of another kind", () => {
  const FILES = {
    marks: "sheet.csv",
    csv: "all.csv",
    upload: "up.csv",
    details: "details.txt",
    json: "results.json",
  };

  test.each(Object.keys(FILES))("--%s takes only its own", async (option) => {
    const { folder } = await marked();
    const run = (options) =>
      grade(
        folder,
        "class/ann_1_51_a.py",
        { gradebook: "export.csv", ...options },
        markerWith({ Style: 30 }),
      );
    await run({ ...FILES, feedback: "out" });
    folder.write("notes.txt", "Remember the milk.\n");
    for (const file of [...Object.values(FILES), "out/Ann_1.txt", "notes.txt"]) {
      const before = folder.read(file);
      const { stderr } = await run({ [option]: file });
      if (file === FILES[option]) {
        expect(stderr).toBe("");
      } else {
        expect(stderr).toMatch(/is another kind of file|is not a (marks sheet|CSV file)/);
        expect(folder.read(file)).toBe(before);
      }
    }
  });

  test("nor does a student's feedback", async () => {
    const { folder, run } = classWith();
    folder.write("out/Ann_1.txt", "My own notes on Ann.");
    expect((await run()).stderr).toContain("out/Ann_1.txt is another kind of file");
  });
});

describe("a folder of feedback", () => {
  test("that holds another lab's is refused, even if this run would not touch that file", async () => {
    const { folder, run } = await marked();
    fs.rmSync(folder.path("out/Ann_1.txt"));
    fs.rmSync(folder.path("class/bo_2_52_a.py"));
    const next = await run({ ...markerWith(), title: "exercise next" }, { marks: "next.csv" });
    expect(next).toMatchObject({ status: 2, stdout: "" });
    expect(next.stderr).toContain("out/Bo_2.txt is feedback on the exercise lab");
  });

  test("may hold files that name no lab, as long as the run replaces them all", async () => {
    const { folder, run } = classWith();
    folder.write("out/Ann_1.txt", "Feedback for Ann\n\nAutomatic checks: 1/2.\n");
    await run();
    expect(folder.read("out/Ann_1.txt")).toMatch(/^Feedback for Ann\nOn the exercise lab\n/);
    folder.write("out/Cy_9.txt", "Feedback for Cy\n\nAutomatic checks: 1/2.\n");
    expect((await run()).stderr).toContain("out/Cy_9.txt is feedback that names no lab");
  });

  test("has its older files of the same lab named", async () => {
    const { folder, run } = await marked();
    fs.rmSync(folder.path("class/bo_2_52_a.py"));
    expect((await run()).stdout).toContain("not rewritten: 1: out/Bo_2.txt");
  });
});
