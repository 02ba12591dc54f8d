/** A terminal for tests: it types a list of answers and keeps a transcript. */
export class ScriptedTerminal {
  width = 80;
  transcript = "";
  unused;

  constructor(answers) {
    this.unused = [...answers];
  }

  say(text) {
    this.transcript += `${text}\n`;
  }

  askLine(prompt) {
    if (this.unused.length === 0) {
      throw new Error(`The game asked for more than expected:\n${this.transcript}${prompt}`);
    }
    const answer = this.unused.shift();
    this.say(prompt + answer);
    return answer;
  }

  askText(prompt) {
    return this.askLine(prompt);
  }

  askYesNo(prompt) {
    const answer = this.askLine(prompt);
    if (!/^(y|yes|n|no)$/.test(answer)) {
      throw new Error(`The game asked for yes or no at the wrong moment:\n${this.transcript}`);
    }
    return answer.startsWith("y");
  }
}

/** Runs `play` on a scripted terminal and returns the transcript. Every answer must be used. */
export function transcriptOf(answers, play) {
  const terminal = new ScriptedTerminal(answers);
  play(terminal);
  if (terminal.unused.length > 0) {
    throw new Error(`The game ended before "${terminal.unused[0]}":\n${terminal.transcript}`);
  }
  return terminal.transcript;
}

/** Text with all white space made alike, for comparing with a handout. */
export function words(text) {
  return text.trim().split(/\s+/).join(" ");
}
