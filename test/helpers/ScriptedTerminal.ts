/** The game asked for something that the test had not planned to type. */
export class OutOfStep extends Error {
  constructor(reason, screen) {
    super(`${reason}:\n${screen}`);
    this.reason = reason;
  }
}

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
    if (this.transcript.length > 10_000_000) throw new Error("it kept talking, and never stopped");
  }

  askLine(prompt) {
    if (this.unused.length === 0) {
      this.say(prompt);
      throw new OutOfStep("it asked for one more answer than the test types", this.transcript);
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
      throw new OutOfStep(
        `it asked for yes or no when the test typed "${answer}"`,
        this.transcript,
      );
    }
    return answer.startsWith("y");
  }
}

/** Runs `play` on a scripted terminal and returns the transcript. Every answer must be used. */
export function transcriptOf(answers, play) {
  const terminal = new ScriptedTerminal(answers);
  play(terminal);
  if (terminal.unused.length > 0) {
    throw new OutOfStep(
      `it ended before the test typed "${terminal.unused[0]}"`,
      terminal.transcript,
    );
  }
  return terminal.transcript;
}

/** Text with all white space made alike, for comparing with a handout. */
export function words(text) {
  return text.trim().split(/\s+/).join(" ");
}
