/** A check passes or fails only on what was seen. Each case is one edit to a plain, correct program. */
import { describe, expect, test } from "vitest";
import { withMistake } from "../exercise/project.js";
import { FULL_MARKS, grade, program } from "./support.js";

const GAME = program("dutch.py");
const LEAVES = "reaches every leaf, with yes on the left";
const ASKS = "asks whether the guess was right";
const NEW_THING = ["learns on the yes side", "learns on the no side", "learns a second time"];
const KEEPS_REST = "keeps the rest of the tree";
const CHECKS = [LEAVES, ASKS, "plays again", "quits", ...NEW_THING, KEEPS_REST];
const COURSE = { format: "qa", points: Object.fromEntries(CHECKS.map((check) => [check, 1])) };

function marked(source, flags = []) {
  return grade({ "game.py": source }, COURSE, ["--run", "python3 -S game.py {}", ...flags]);
}

const edited = (right, wrong, flags = []) => marked(withMistake(GAME, right, wrong), flags);

test("the program itself gets full marks", () => {
  expect(marked(GAME)).toMatchObject(FULL_MARKS);
});

describe("a round counts as won only if the win was seen", () => {
  test("a win that ends the program costs only playing again, though any other word is a no", () => {
    const result = edited('if not says_yes("Nog een keer?"):', "if has_won:");
    expect(result).toMatchObject({ lost: ["plays again"], looks: [] });
  });

  test("a program that wants a lesson after every guess has won no round", () => {
    const { lost, looks } = edited("        return True\n", "        pass\n");
    expect([lost, looks]).toEqual([[], expect.arrayContaining([ASKS, "plays again"])]);
  });
});

describe("a check needs a look", () => {
  test("when the round goes on after a lesson, so that the grader has lost its place", () => {
    const goesBack = "play(node.yes if says_yes(node.text) else node.no) or play(node)";
    const result = edited("play(node.yes if says_yes(node.text) else node.no)", goesBack);
    expect(result).toMatchObject({
      lost: [],
      looks: ["plays again", "quits", ...NEW_THING, KEEPS_REST],
    });
  });

  test("when a thing is out of reach, so that its loss in a lesson would not show", () => {
    const skips = "node.yes if says_yes(node.text) and 'fepmox' not in node.text else";
    const result = edited("node.yes if says_yes(node.text) else", skips);
    expect(result).toMatchObject({ lost: [LEAVES], looks: [KEEPS_REST] });
  });

  test("when only later rounds go astray, though each first round is right", () => {
    const result = edited("    has_won = play(root)\n", "    play(root)\n    root.no = root.yes\n");
    expect(result.looks).toContain(LEAVES);
  });

  test("when a game ran out of time, even just after a guess", () => {
    const stalls = `    if node.text == "jomquel":
        print("Ik denk aan", node.text, flush=True)
        __import__("time").sleep(600)
    if says_yes(f"Bedoel`;
    const result = edited('    if says_yes(f"Bedoel', stalls, ["--timeout", "2"]);
    expect([result.lost, result.looks]).toEqual([[], expect.arrayContaining([ASKS])]);
  });
});

test("a program that is stopped as a line arrives, as by swapping, loses nothing", () => {
  // A helper stops the game just as it begins to read, and lets it go on a moment later.
  const stopper = `import os, signal, time
def stop_at_each_read(game):
    while True:
        if open(f"/proc/{game}/stat").read().split()[2] == "S":
            os.kill(game, signal.SIGSTOP)
            time.sleep(0.01)
            os.kill(game, signal.SIGCONT)
            time.sleep(0.002)
if os.fork() == 0:
    stop_at_each_read(os.getppid())
`;
  const course = { format: "qa", points: { [LEAVES]: 1, [ASKS]: 1 } };
  const flags = ["--run", "python3 -S game.py {}"];
  expect(grade({ "game.py": stopper + GAME }, course, flags)).toMatchObject(FULL_MARKS);
});
