// A csc236 solution that needs only Node, for the tests that must run anywhere.
// With the argument "forgets", it drops the old thing when it learns a new one.
import readline from "node:readline";

const lines = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function ask(prompt) {
  process.stdout.write(`${prompt} `);
  return (await lines.next()).value;
}

const agrees = async (prompt) => (await ask(`${prompt} (y/n)`)) === "y";

const root = { text: "Are you a mammal?", yes: { text: "hamster" }, no: { text: "snake" } };
do {
  let node = root;
  while (node.yes) node = (await agrees(node.text)) ? node.yes : node.no;
  if (await agrees(`Are you a ${node.text}?`)) continue;
  node.yes = { text: await ask("What are you?") };
  node.no = process.argv[2] === "forgets" ? { ...node.yes } : { text: node.text };
  node.text = await ask("What question is true for you?");
} while (await agrees("Play again?"));
process.exit(0);
