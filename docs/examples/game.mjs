import { runIfMain, UnrestrictedGuessingGame } from "twenty-questions";

class PoliteGame extends UnrestrictedGuessingGame {
  onWrongGuess(leaf) {
    const mayLearn = this.dialogue.terminal.askYesNo("May I learn from this? ");
    return mayLearn ? super.onWrongGuess(leaf) : leaf;
  }
}

runIfMain(import.meta.url, PoliteGame);
