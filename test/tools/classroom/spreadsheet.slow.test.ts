/** The marks sheet goes through LibreOffice Calc, which splits at commas, semicolons and tabs alike. */
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect } from "vitest";
import { folderWith, unixTest as test } from "../../helpers/folder.js";
import { grade, markerWith } from "./support.js";

/** Opens the sheet in Calc and saves it. 44, 59 and 9 are the separators, 34 the quote and 76 UTF-8. */
function openAndSave(folder, { locale, language, separator }) {
  const args = [
    `-env:UserInstallation=file://${folder.path("profile")}`,
    "--headless",
    `--infilter=Text - txt - csv (StarCalc):44/59/9,34,76,1,,${language},false,true`,
    ...["--convert-to", `csv:Text - txt - csv (StarCalc):${separator.charCodeAt(0)},34,76`],
    ...["--outdir", "saved", "sheet.csv"],
  ];
  execFileSync("soffice", args, {
    cwd: folder.dir,
    env: { ...process.env, LC_ALL: locale },
    stdio: "pipe",
  });
  fs.renameSync(folder.path("saved/sheet.csv"), folder.path("sheet.csv"));
}

test.each([
  { locale: "en_US.UTF-8", language: 1033, separator: ",", half: "20.5" },
  { locale: "de_DE.UTF-8", language: 1031, separator: ";", half: "20,5" },
])("marks by hand last through a term in $locale", async (calc) => {
  const folder = folderWith({
    "class/A amp; B_007_assignsubmission_file/a.py": "56",
    "class/Mai 3_2_assignsubmission_file/a.py": "9.5",
    "class/Zoë_3_assignsubmission_file/a.py": "70",
  });
  const marker = { ...markerWith({ "Style; names": 30 }), letters: { B: 0.85 } };
  const scores = async () => {
    const run = await grade(folder, "class", { marks: "sheet.csv", csv: "all.csv" }, marker);
    expect(run.stderr).toBe("");
    expect(run.stdout).not.toContain("not counted");
    return parse(folder.read("all.csv"), { columns: true, bom: true }).map(({ score }) => score);
  };
  const read = (delimiter) =>
    parse(folder.read("sheet.csv"), { columns: true, bom: true, delimiter });
  const type = (cells, delimiter) => {
    const rows = read(delimiter).map((row, at) => ({ ...row, ...cells[at] }));
    folder.write("sheet.csv", stringify(rows, { header: true, delimiter, quoted_match: /[,;]/ }));
  };

  await scores();
  type([
    { "Style names": calc.half, comment: "Good; très bien, thanks" },
    { "Style names": "85%", adjustment: "-10%" },
    { "Style names": "B" },
  ]);
  openAndSave(folder, calc);
  expect(await scores()).toEqual(["76.5", "25", "95.5"]);

  folder.write("class/Zoë_3_assignsubmission_file/a.py", "63");
  await scores();
  const before = read(calc.separator);
  openAndSave(folder, calc);
  expect(read(calc.separator)).toEqual(before);
  expect(await scores()).toEqual(["76.5", "25", ""]);

  type([{}, {}, { confirm: "" }], calc.separator);
  expect(await scores()).toEqual(["76.5", "25", "88.5"]);
});
