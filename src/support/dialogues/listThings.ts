/** @file Shows the player what a tree knows, in a way that suits the screen. */
import type { BinaryTree } from "../../BinaryTree.js";
import { inColumns } from "../text/columns.js";
import { distinctThings, nameOf, sortedNames } from "../text/names.js";
import { counted, withCommas } from "../text/plainText.js";
import { remembered, type Terminal } from "./Terminal.js";

const MOST_LISTED = 200;
const EXAMPLES = 5;

/** How many lines the first screen needs besides the list, for the greeting and a question. */
const OTHER_LINES = 8;

/** The terminals that have had a list already. Each game has a terminal of its own. */
const hasHadList = new WeakSet<Terminal>();

/** Says what the player can type on this terminal. */
export function sayHowToAnswer(terminal: Terminal): void {
  const more = terminal.commands === undefined ? "" : ` You can also type ${terminal.commands}.`;
  terminal.say(`Answer yes or no.${more}`, "quiet");
}

/**
 * Says `invitation`, and lists the things. A list that fills the screen is shown only once. After
 * that, the player is told how to ask for it.
 */
export function listThings(terminal: Terminal, invitation: string, tree: BinaryTree): void {
  const mayLeaveOut = hasHadList.has(terminal) && terminal.commands !== undefined;
  hasHadList.add(terminal);
  remembered(terminal, () => {
    const { heading, rows } = listOf(tree, terminal.width);
    const fillsScreen = rows.length + OTHER_LINES > (terminal.height ?? Infinity);
    if (fillsScreen && mayLeaveOut) {
      return terminal.say(`\n${invitation} ${heading}. Type list to see them.\n`);
    }
    terminal.say(`\n${invitation} ${heading}:\n${rows.join("\n")}\n`);
    if (!fillsScreen) return;
    terminal.say(invitation, "quiet");
    sayHowToAnswer(terminal);
  });
}

/** The things in columns or, if that would be too long, a few from all over the tree. O(n). */
export function listOf(tree: BinaryTree, width: number): { heading: string; rows: string[] } {
  const leaves = tree.things();
  const things = distinctThings(leaves, MOST_LISTED);
  if (things.size <= MOST_LISTED) {
    const rows = inColumns(sortedNames(things), width);
    return { heading: `I know ${counted(things.size, "thing")}`, rows };
  }
  const spacing = Math.ceil(leaves.length / EXAMPLES);
  const names = leaves.filter((_leaf, index) => index % spacing === 0).map(nameOf);
  const rows = inColumns(names, width);
  rows.push('The "things" command of the game-tree tool lists them all.');
  return { heading: `I have ${withCommas(leaves.length)} guesses ready, such as`, rows };
}
