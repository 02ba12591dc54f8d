import {
  Comsc205Dialogue,
  GameTreeReader,
  PlainTerminal,
  UnrestrictedGuessingGame,
} from "twenty-questions";

const tree = new GameTreeReader(process.argv[2]).getTree();
new UnrestrictedGuessingGame(tree, new Comsc205Dialogue(new PlainTerminal())).play();
