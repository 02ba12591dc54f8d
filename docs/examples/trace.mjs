// Plays the real game, and prints each call and return of the core, indented by stack depth.
import * as core from "twenty-questions";

let depth = 0;
const print = (text) => console.log(`${"| ".repeat(depth)}${text}`);
const show = (node) => `${node.constructor.name} "${node.text}"`;

function trace(Class, name) {
  const method = Class.prototype[name];
  Class.prototype[name] = function (...args) {
    print(this instanceof core.TreeNode ? `${name} on ${show(this)}` : `${Class.name}.${name}`);
    depth++;
    const result = method.apply(this, args);
    if (result) print(`${this.text ? `"${this.text}"` : name} returns ${show(result)}`);
    depth--;
    return result;
  };
}

trace(core.GuessingGame, "playRound");
trace(core.QuestionNode, "ask");
trace(core.LeafNode, "ask");
trace(core.UnrestrictedGuessingGame, "onWrongGuess");

function said(words, answer) {
  print(`(the player ${words})`);
  return answer;
}

const lesson = { thing: "lion", question: "Do you roar?", answer: true };
const player = {
  startRound() {},
  askQuestion: () => said("says yes", true),
  guess: () => said("says no", false),
  askLesson: () => said(`teaches ${lesson.thing}`, lesson),
};
const tree = new core.GameTreeReader("data/csc236.dat").getTree();
new core.UnrestrictedGuessingGame(tree, player).playRound();
