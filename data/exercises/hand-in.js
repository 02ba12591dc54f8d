// `npm run hand-in`: writes hand-in.zip, and warns of anything that looks unfinished.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { buffer } from "node:stream/consumers";

const ZIP = "hand-in.zip";

/** The files in `folder` and beneath it, apart from hidden ones. */
function filesUnder(folder) {
  if (!fs.existsSync(folder)) return [];
  const names = fs.readdirSync(folder).filter((name) => !name.startsWith("."));
  return names
    .map((name) => `${folder}/${name}`)
    .flatMap((file) => (fs.statSync(file).isDirectory() ? filesUnder(file) : [file]));
}

/** Your code, your data and the README, with the two files that say how to build them. */
function filesToHandIn() {
  const isWanted = (name) => /^[^.].*\.(txt|dat|md)$|^(package|tsconfig)\.json$/i.test(name);
  const top = fs.readdirSync(".").filter((name) => isWanted(name) && fs.statSync(name).isFile());
  return [...filesUnder("src"), ...filesUnder("data"), ...top];
}

/** What is missing from one source file. */
function warningsAbout(file) {
  const text = fs.readFileSync(file, "utf8");
  const unfinished = text.match(/(?<=^[ \t]*throw new Error\("TODO: write )\S+/gm) ?? [];
  const warnings = unfinished.map((name) => `${name} in ${file} is not written yet.`);
  if (/^\/\/ Name:\s*$/m.test(text)) {
    warnings.unshift(`Your name is missing from the top of ${file}.`);
  }
  return warnings;
}

/** Runs the tests, which also installs the packages if it must, and says what is wrong. */
function warningsFromTests() {
  const { status, stdout } = spawnSync("npm test", {
    shell: true,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status === 0) return [];
  const count = /^\d+ passed, [1-9].*/m.exec(stdout)?.[0];
  const problem = count ? `Some tests do not pass (${count}).` : "The tests could not run.";
  return [`${problem} "npm test" shows why.`];
}

console.log("Checking your work...");
const files = filesToHandIn();
const warnings = [
  ...files.filter((file) => file.endsWith(".ts")).flatMap(warningsAbout),
  ...warningsFromTests(),
];
for (const warning of warnings) console.log(`Warning: ${warning}`);

try {
  const { default: yazl } = await import("yazl");
  const zip = new yazl.ZipFile();
  for (const file of files) zip.addBuffer(fs.readFileSync(file), file);
  zip.end();
  fs.writeFileSync(ZIP, await buffer(zip.outputStream));
  console.log(`Wrote ${ZIP}, with ${files.length} files. Upload it as it is.`);
  console.log('If you change anything, run "npm run hand-in" again.');
} catch (error) {
  console.error(`I could not write ${ZIP}: ${error.message}`);
  console.error("You can zip the folder src, with your tree files and README.md, and upload that.");
  process.exitCode = 1;
}
