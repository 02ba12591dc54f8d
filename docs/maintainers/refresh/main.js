/** @file `npm run docs:refresh`. With `--check` it writes nothing, and fails if it would have. */
import fs from "node:fs";
import path from "node:path";
import { stderr, stdout } from "../../../dist/support/terminal/output.js";
import { filesIn, readFromRoot, ROOT } from "../../../dist/tools/exercise/checkout.js";
import { refreshPage } from "./refreshPage.js";

const isCheck = process.argv.includes("--check");
const guides = filesIn("docs", ".md").filter((page) => !page.startsWith("docs/api/"));
const problems = [];

for (const page of ["README.md", "assignment-notes.md", ...guides, ...filesIn("data", ".md")]) {
  const { files, faults } = refreshPage(page, readFromRoot(page));
  problems.push(...faults.map((fault) => `${page}: ${fault}`));
  for (const [file, fresh] of files) {
    if (fs.existsSync(path.join(ROOT, file)) && readFromRoot(file) === fresh) continue;
    if (isCheck) {
      problems.push(`${file}: This is stale or missing. Run "npm run docs:refresh".`);
    } else {
      fs.writeFileSync(path.join(ROOT, file), fresh);
      stdout.say(`Refreshed ${file}`);
    }
  }
}
for (const problem of problems) stderr.say(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
