// `npm run hand-in`: writes hand-in.zip, and warns of anything that looks unfinished.
import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import { buffer, text } from "node:stream/consumers";
import { clearTimeout, setTimeout } from "node:timers";

const ZIP = "hand-in.zip";

/** Your marker has these already. */
const SUPPLIED = ["dist", "scripts", "test", "eslint.config.js", "package-lock.json"];

const LARGEST_FILE = 5_000_000;
const SECONDS_FOR_TESTS = 60;

/** Says what may cost marks. Nothing that is warned of stops the zip. */
function warn(message) {
  console.log(`Warning: ${message}`);
}

/** Your files in `folder` and beneath it. `folder` is "" or ends in "/". */
function filesUnder(folder) {
  const files = [];
  for (const entry of fs.readdirSync(`./${folder}`, { withFileTypes: true })) {
    const file = folder + entry.name;
    if (/^\.|^node_modules$/.test(entry.name) || SUPPLIED.includes(file) || file === ZIP) continue;
    if (entry.isDirectory()) files.push(...filesUnder(`${file}/`));
    else if (canBePacked(file)) files.push(file);
  }
  return files;
}

/** Whether `file` can go into the zip. If it cannot, this says why. */
function canBePacked(file) {
  if (!fs.existsSync(file)) warn(`${file} is left out: it is a link to a file that is not there.`);
  else if (!fs.statSync(file).isFile()) warn(`${file} is left out: it is not a plain file.`);
  else if (file.endsWith(".zip")) warn(`${file} is left out: it is a zip.`);
  else if (fs.statSync(file).size > LARGEST_FILE) warn(`${file} is left out: it is over 5 MB.`);
  else return true;
  return false;
}

/** Warns of what is missing from one source file. */
function checkSource(file) {
  const code = fs.readFileSync(file, "utf8");
  if (/^\/\/ Name:\s*$/m.test(code)) warn(`Your name is missing from the top of ${file}.`);
  const unfinished = code.match(/(?<=^[ \t]*throw new Error\("TODO: write )\S+/gm) ?? [];
  for (const name of unfinished) warn(`${name} in ${file} is not written yet.`);
}

/** If the README earns points, package.json says how many letters it had at the start. */
function checkReadme() {
  const { readmeLetters } = JSON.parse(fs.readFileSync("package.json", "utf8"));
  if (readmeLetters === undefined) return;
  const readme = fs.existsSync("README.md") ? fs.readFileSync("README.md", "utf8") : "";
  const letters = readme.match(/\w/g)?.length ?? 0;
  if (letters === readmeLetters || letters === 0) {
    warn("README.md earns points, and you have added nothing to it.");
  }
}

/** Writes the zip under another name first, so that a failure leaves the earlier zip whole. */
async function writeZip(files) {
  const { default: yazl } = await import("yazl");
  const zip = new yazl.ZipFile();
  for (const file of files) zip.addBuffer(fs.readFileSync(file), file);
  zip.end();
  const temporary = `.${ZIP}`;
  try {
    fs.writeFileSync(temporary, await buffer(zip.outputStream), { flush: true });
    fs.renameSync(temporary, ZIP);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Stops the tests, with every process that they have started. */
function stop({ pid }) {
  if (process.platform === "win32") spawnSync("taskkill", ["/T", "/F", "/PID", String(pid)]);
  else process.kill(-pid, "SIGKILL");
}

/** Runs the tests, and warns unless they all pass in time. */
async function checkTests() {
  const detached = process.platform !== "win32"; // This makes one group of them, for `stop`.
  const tests = spawn("npm test", { shell: true, detached, stdio: ["ignore", "pipe", "ignore"] });
  const status = new Promise((resolve) => tests.on("exit", resolve));
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    stop(tests);
  }, SECONDS_FOR_TESTS * 1000);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      if (tests.exitCode === null) stop(tests);
      process.exit(130);
    });
  }
  const report = await text(tests.stdout);
  clearTimeout(timer);
  if ((await status) === 0) return;
  const count = /^\d+ passed, [1-9].*/m.exec(report)?.[0];
  if (isLate) warn("The tests did not finish in a minute. Look for a loop that never ends.");
  else if (count) warn(`Some tests do not pass (${count}). "npm test" shows why.`);
  else warn('The tests could not run. "npm test" shows why.');
}

console.log("Checking your work...");
spawnSync("npm run build", { shell: true, stdio: "ignore" }); // This installs the packages if it must.
await checkTests();
try {
  const files = filesUnder("");
  for (const file of files) if (file.endsWith(".ts")) checkSource(file);
  checkReadme();
  await writeZip(files);
  console.log(`Wrote ${ZIP}, with ${files.length} files. Upload it as it is.`);
  console.log(
    "It holds all but hidden files and the folders dist, node_modules, scripts and test.",
  );
  console.log('If you change anything, run "npm run hand-in" again.');
} catch (error) {
  console.error(`I could not write ${ZIP}: ${error.message}`);
  if (fs.existsSync(ZIP)) console.error(`The ${ZIP} that is here holds your earlier work.`);
  console.error("You can zip the folder src, with your tree files and README.md, and upload that.");
  process.exitCode = 1;
}
