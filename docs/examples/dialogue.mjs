import { DialogueDecorator, runIfMain, UnrestrictedGuessingGame } from "twenty-questions";

class PirateDialogue extends DialogueDecorator {
  greet() {
    this.terminal.say("Ahoy! Think of a beast.");
  }

  celebrate() {
    this.terminal.say("Yo ho, I knew it!", "good");
  }
}

runIfMain(import.meta.url, UnrestrictedGuessingGame, {
  dialogue: (inner) => new PirateDialogue(inner),
});
