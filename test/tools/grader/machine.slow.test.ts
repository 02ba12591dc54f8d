/** Terminals, threads, limits, and stand-ins for other machines. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { under } from "../classroom/support.js";
import { folderWith } from "../../helpers/folder.js";
import { GAME_TREE, start } from "../../helpers/programs.js";
import { FULL_MARKS, gameTree, grade, nodeProject, program } from "./support.js";

const JAVA = { "Quiz.java": program("Quiz.java"), "Branch.java": program("Branch.java") };

/** The oracle, with some Python run before it. */
function oracleAfter(code, flags = [], variables = {}) {
  const files = { "game.py": `${code}\n${program("oracle.py")}`, quirks: "csc236" };
  return grade(files, "csc236", ["--run", "python3 -S game.py", ...flags], variables);
}

/** Variables that put a shell script first on the path, in place of the program `name`. */
function standIn(name, script) {
  const folder = folderWith({ [name]: `#!/bin/sh\n${script}\n` });
  fs.chmodSync(folder.path(name), 0o755);
  return { PATH: `${folder.dir}:${process.env.PATH}` };
}

const noProc = () => ({ GAME_TREE_PROC: folderWith().dir });
const realPath = (name) => String(spawnSync("sh", ["-c", `command -v ${name}`]).stdout).trim();
const isRunning = (pid) => /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout);

describe("a program gets a real terminal", () => {
  test("which it can open by name", () => {
    expect(oracleAfter('import sys\nsys.stdin = open("/dev/tty")')).toMatchObject(FULL_MARKS);
  });

  test("which says where its cursor is", () => {
    const code = `import os, termios, tty
usual = termios.tcgetattr(0)
tty.setcbreak(0)
for _ in range(2):
    os.write(1, b"\\x1b[6n")
    while os.read(0, 1) != b"R": pass
termios.tcsetattr(0, termios.TCSANOW, usual)`;
    expect(oracleAfter(code)).toMatchObject(FULL_MARKS);
  });

  test("and a locale for UTF-8, whatever the grader's own", () => {
    const code = "import locale\nassert locale.nl_langinfo(locale.CODESET) == 'UTF-8'";
    expect(oracleAfter(code, [], { LC_ALL: "C" })).toMatchObject(FULL_MARKS);
  });

  test("with no need for stdbuf or mkfifo", () => {
    const variables = standIn("stdbuf", "exit 1");
    const result = grade({ "plain.c": program("plain.c") }, "csc236", [], variables);
    expect(result).toMatchObject(FULL_MARKS);
  });

  test("and may read it in one thread while another takes its time", () => {
    const code = `import sys, threading, queue, time
lines = queue.Queue()
threading.Thread(target=lambda: [lines.put(line) for line in sys.stdin], daemon=True).start()
def input(prompt):
    time.sleep(0.01)
    sum(range(50000))
    print(prompt, end="", flush=True)
    return lines.get()`;
    expect(oracleAfter(code)).toMatchObject(FULL_MARKS);
  });
});

describe("on a machine like a Mac", () => {
  test("with no /proc, Java finishes in half its time, and the report says how", () => {
    const result = grade(JAVA, "cse143", ["--timeout", "7"], noProc());
    expect(result).toMatchObject(FULL_MARKS);
    expect(result.stdout).toContain("went by pauses in its output");
  });

  test("g++ is told to take more than C++98", () => {
    const variables = standIn("g++", `exec ${realPath("g++")} -std=c++98 "$@"`);
    const files = { "menu.cpp": `${program("menu.cpp")}\nauto modern = [] { return nullptr; };` };
    expect(grade(files, "csci262", [], variables)).toMatchObject(FULL_MARKS);
  });

  test("a javac that is only a stub is not the student's fault", () => {
    const variables = standIn("javac", "echo Unable to locate a Java Runtime.; exit 1");
    expect(grade(JAVA, "cse143", [], variables).stdout).toContain("not the student's fault");
  });

  test("in an emulated container, Node may be wrong about the processor", () => {
    const other = process.arch === "x64" ? "arm64" : "x64";
    const script = `Object.defineProperty(process, "arch", { get: () => new Error().stack.includes("grader/") && !new Error().stack.includes("node-pty") ? "${other}" : "${process.arch}" })`;
    const preload = folderWith({ "arch.cjs": script }).path("arch.cjs");
    const result = oracleAfter("", [], { NODE_OPTIONS: `-r ${preload}` });
    expect([result.status, result.stdout.includes("pauses")]).toEqual([0, false]);
  });
});

describe("an accident costs nobody else", () => {
  test.each([
    ["hoard = []\nwhile True: hoard.append(b'x' * 10**7)", "took more than 512 MB of memory"],
    ["n = 0\nwhile True: n += 1; open(f'f{n}', 'w').write('x' * 10**6)", "wrote more than 50 MB"],
    ["import time\ntime.sleep(600)", "It hangs"],
  ])("%j is cut off", (code, cause) => {
    const seconds = cause === "It hangs" ? "1" : "30";
    expect(oracleAfter(code, ["--timeout", seconds]).stdout).toContain(cause);
  });

  test.each([
    ["with /proc", () => ({})],
    ["without /proc", noProc],
  ])("%s, no process is left, even one in a session of its own", (_, variables) => {
    const outside = folderWith();
    const code = `import subprocess
child = subprocess.Popen(["sleep", "600"], start_new_session=True)
print(child.pid, file=open(${JSON.stringify(outside.path("pids"))}, "a"))`;
    expect(oracleAfter(code, [], variables())).toMatchObject(FULL_MARKS);
    expect(outside.read("pids").trim().split("\n").filter(isRunning)).toEqual([]);
  });

  test("after the disk has been full, whoever may have suffered is marked again", () => {
    const fullOnce = `const fs = require("fs"), real = fs.statfsSync; let calls = 0;
      fs.statfsSync = (name) => ({ ...real(name), ...(++calls < 3 && { bavail: 0 }) });`;
    const work = { ...under("a/", nodeProject()), ...under("b/", nodeProject()) };
    const folder = folderWith({ ...work, "full.cjs": fullOnce });
    const variables = { NODE_OPTIONS: `-r ${folder.path("full.cjs")}` };
    const { stdout } = gameTree(folder, ["grade", "a", "b", "--course", "csc236"], variables);
    expect(stdout).toMatch(/a: 10\/10.*\nb: 10\/10/);
  });
});

describe("a program gets nothing of the marker's", () => {
  test("neither their variables, nor their home, unless --run passes one", () => {
    const home = folderWith({ "animals.txt": "mine" });
    const code = `import os
assert os.environ["LEVEL"] == "2" and os.listdir(os.path.expanduser("~")) == []
assert os.listdir(os.environ["TMPDIR"]) == []
open(os.path.expanduser("~/animals.txt"), "w").write("theirs")
assert "plimquat" not in str(os.environ)`;
    const flags = ["--run", "LEVEL=2 python3 -S game.py"];
    const variables = { HOME: home.dir, TOKEN: "plimquat", OLDPWD: "/plimquat" };
    expect(oracleAfter(code, flags, variables)).toMatchObject(FULL_MARKS);
    expect(home.read("animals.txt")).toBe("mine");
  });

  test("even in Java, which does not go by HOME", () => {
    const main = `public class Main { public static void main(String[] args) {
      System.out.println("Home: " + System.getProperty("user.home").equals(System.getenv("HOME")));
      System.out.println("Temp: " + System.getProperty("java.io.tmpdir").equals(System.getenv("TMPDIR")));
    } }`;
    const { stdout } = grade({ "Main.java": main }, "csc236");
    expect(stdout).toMatch(/Home: true\s+(\| )?Temp: true/);
    expect(stdout).not.toContain("Picked up");
  });
});

describe("when the grader is interrupted", () => {
  /** Starts marking "a", which is correct, and "b", which is held up until the file "go" is there. */
  async function markingHeldUp(seconds) {
    const folder = folderWith(under("a/", nodeProject()));
    const held = `import fs from "node:fs";
      fs.writeFileSync(${JSON.stringify(folder.path("started"))}, "");
      while (!fs.existsSync(${JSON.stringify(folder.path("go"))}));
      ${program("learner.mjs")}`;
    fs.cpSync(folderWith({ ...nodeProject(), "learner.mjs": held }).dir, folder.path("b"), {
      recursive: true,
    });
    const flags = ["--course", "csc236", "--csv", "m.csv", "--timeout", seconds];
    const grader = start(folder, [GAME_TREE, "grade", "a", "b", ...flags]);
    while (!fs.existsSync(folder.path("started"))) await setTimeout(20);
    return { folder, grader };
  }

  test("by Ctrl-C, the marks are still written", async () => {
    const { folder, grader } = await markingHeldUp("600");
    grader.child.kill("SIGINT");
    expect(await grader.ended).toBe(130);
    expect(folder.read("m.csv")).toMatch(/\nb,,10,needs a look,.*interrupted/);
  });

  test("by Ctrl-Z, the time until it goes on is not counted", async () => {
    const { folder, grader } = await markingHeldUp("4");
    grader.child.kill("SIGSTOP");
    await setTimeout(5000);
    grader.child.kill("SIGCONT");
    await setTimeout(200);
    fs.writeFileSync(folder.path("go"), "");
    expect(await grader.ended).toBe(0);
  });
});
