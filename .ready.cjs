// Gets a checkout ready to run: checks Node, installs the packages if it must, and builds whatever
// was edited. `npm start` and `npm test` run it first. It keeps to old JavaScript, so that even a
// very old Node gets as far as saying that it is too old.
var childProcess = require("child_process");
var crypto = require("crypto");
var fs = require("fs");
var manifest = JSON.parse(fs.readFileSync("package.json", "utf8"));

/** Holds the fingerprint of the source that dist/ was built from. */
var BUILT_FROM = "dist/built-from.tsbuildinfo";

/** Plain words for the compiler's errors that beginners meet most, by their numbers. */
var HINTS = {
  2304: "Check the spelling of that name, or import it.",
  2339: "Check the spelling, and that this kind of value has such a field or method.",
  2355: "The method must return a value.",
  2366: "Every way through the method must end in a return.",
  2663: 'A field or a method needs "this." in front.',
  7006: 'Give the parameter a type, as in "depth: number".',
  7030: "Every way through the method must end in a return.",
  7034: 'Say what an empty array will hold, as in "const list: string[] = [];".',
};

/** The same, for errors that are told by their words. These come first. */
var HINTS_BY_WORDS = [
  [
    /possibly 'null'|'[^']*\| null' is not assignable|'null' is not assignable/,
    'That value may be null. A test of one child tells the compiler nothing about the other, so test both: "if (tree.left !== null && tree.right !== null)" for a question, or "if (tree.left === null || tree.right === null)" for a guess.',
  ],
  [
    /possibly 'undefined'|'[^']*\| undefined' is not assignable/,
    'That value may be missing. Test for that first, as in "if (value === undefined) ...".',
  ],
  [
    /on type 'never'/,
    "The tests above that line have ruled out every kind of value, so it could never run. Check their conditions. To tell the nodes apart, test for QuestionNode first.",
  ],
  [
    /'(yes|no)' does not exist on type 'TreeNode'/,
    'Only a question has sides. Use them inside "if (node instanceof QuestionNode)". To rule out a leaf is not enough.',
  ],
  [/'String(\[\])?' is not assignable/, 'Write the type "string" with a small s.'],
  [/'equals' does not exist/, 'Compare with "===", even two strings.'],
  [
    /Cannot find name 'System'/,
    'Print with "terminal.say", or with "console.log" while you debug.',
  ],
  [
    /only refers to a type/,
    'An interface has no "new". Write its fields in braces, as in "{ text: "owl" }".',
  ],
];

/** A line that declares a variable as Java does, with its type first: "String[] list = ...". */
var JAVA_DECLARATION =
  /^\s*(for\s*\(\s*)?(final\s+)?(int|long|double|boolean|string|number|char|[A-Z]\w*(<.*>)?)(\[\])*\s+\w+\s*[=;:]/;

/** Runs a script with this Node. It gets no input, which is the game's, and reports to stderr. */
function runOrStop(args) {
  var result = childProcess.spawnSync(process.execPath, args, { stdio: ["ignore", 2, 2] });
  if (result.status !== 0) process.exit(1);
}

/** The same versions as "engines" in package.json. */
function isSupported(version) {
  var major = Number(version.split(".")[0]);
  var minor = Number(version.split(".")[1]);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major >= 24;
}

/** Whether every package that package.json names is there, at the version that it names. */
function isInstalled() {
  var wanted = Object.assign({}, manifest.dependencies, manifest.devDependencies);
  return Object.keys(wanted).every(function (name) {
    var file = "node_modules/" + name + "/package.json";
    if (!fs.existsSync(file)) return false;
    var isExact = /^\d/.test(wanted[name]);
    return !isExact || JSON.parse(fs.readFileSync(file, "utf8")).version === wanted[name];
  });
}

/** The compiler never deletes. So this removes what it once built from a file that has gone. */
function removeStale(built, source) {
  fs.readdirSync(built).forEach(function (name) {
    var output = built + "/" + name;
    var input = source + "/" + name.replace(/\.(js|js\.map|d\.ts)$/, ".ts");
    if (/\.tsbuildinfo$/.test(name)) return;
    if (!fs.existsSync(input)) fs.rmSync(output, { recursive: true, force: true });
    else if (fs.statSync(output).isDirectory()) removeStale(output, input);
  });
}

/** Adds the name and the contents of `file` to `hash`, or those of every file beneath it. */
function addContents(hash, file) {
  if (!fs.existsSync(file)) return;
  if (fs.statSync(file).isFile()) hash.update(file + "\0").update(fs.readFileSync(file));
  if (!fs.statSync(file).isDirectory()) return;
  fs.readdirSync(file).forEach(function (name) {
    addContents(hash, file + "/" + name);
  });
}

/** Changes whenever the source does. Dates would not do: an older copy that is put back has an old one. */
function fingerprint() {
  var hash = crypto.createHash("sha256");
  ["src", "tsconfig.json", "package.json"].forEach(function (file) {
    addContents(hash, file);
  });
  return hash.digest("hex");
}

/** Compiles one project, or says what to mend and stops. The compiler redoes only what has changed. */
function compile(project) {
  var tsc = ["node_modules/typescript/bin/tsc", "--project", project, "--pretty", "false"];
  var built = childProcess.spawnSync(process.execPath, tsc, { encoding: "utf8" });
  if (built.status === 0) return;
  console.error((built.stdout + built.stderr).trim() + "\n\n" + adviceFor(built.stdout));
  process.exit(1);
}

/** What to do about the compiler's first error. Later ones often follow from it. */
function adviceFor(errors) {
  var first = /^(.+)\((\d+),\d+\): error TS(\d+): (.*)/m.exec(errors);
  if (!first) return "Next: mend the error above.";
  var next = "Next: mend line " + first[2] + " of " + first[1] + ".";
  var code = fs.readFileSync(first[1], "utf8").split("\n")[first[2] - 1];
  var hint = hintFor(code, first[4]) || HINTS[first[3]];
  return hint ? next + " " + hint : next;
}

/** A hint that goes by the line of `code`, or by the compiler's `message` about it. */
function hintFor(code, message) {
  if (/[\w)]\s*->/.test(code)) return 'Write the arrow of a function as "=>".';
  var java = JAVA_DECLARATION.exec(code);
  if (java && java[1]) {
    return 'Write a loop as "for (const item of list)" or "for (let i = 0; ...)".';
  }
  if (java) {
    return 'In TypeScript the type comes after the name, as in "const list: string[] = [];".';
  }
  var found = HINTS_BY_WORDS.filter(function (pair) {
    return pair[0].test(message);
  });
  return found.length > 0 ? found[0][1] : undefined;
}

if (!isSupported(process.versions.node)) {
  var needed = "This project needs Node 24 or later, from nodejs.org (22.13 and 20.19 also work)";
  console.error(needed + ", but this is Node " + process.versions.node + ".");
  process.exit(1);
}
// The test runner cannot start in such a folder, and would only print a long error.
var badFolder = /[^\\/]*[#%?][^\\/]*/.exec(process.cwd());
if (process.argv[2] === "test" && badFolder) {
  console.error(
    'Rename the folder "' + badFolder[0] + '" without #, % or ?, and the tests will run.',
  );
  process.exit(1);
}
// A starter's game is started with its tracer, which a copy that skips hidden folders leaves behind.
if (/ \.\/\.tools\//.test(process.env.npm_lifecycle_script) && !fs.existsSync(".tools")) {
  console.error(
    'The hidden folder ".tools" is missing. Copy it here from the starter that you were given.',
  );
  process.exit(1);
}
// npm itself asks for a build as the last step of an install, which must not start another.
if (process.argv[2] !== "build" && !isInstalled()) {
  console.error("Installing the packages. This happens only once.");
  runOrStop([process.env.npm_execpath, "install", "--include=dev", "--no-audit", "--no-fund"]);
}
var source = fingerprint();
if (!fs.existsSync(BUILT_FROM) || fs.readFileSync(BUILT_FROM, "utf8") !== source) {
  fs.rmSync(BUILT_FROM, { force: true });
  if (fs.existsSync("dist")) removeStale("dist", "src");
  // The trace page's script is built with settings of its own. A starter project has no such page.
  [".", "src/support/trace/page"].filter(fs.existsSync).forEach(compile);
  fs.writeFileSync(BUILT_FROM, source);
}
