/** @file Makes each call to the dialogue one step, and takes down the words that the player saw. */
import type { Dialogue, Lesson } from "../../Dialogue.js";
import { yesOrNo } from "../drawing/paths.js";
import { quoted, shortened } from "../text/plainText.js";
import { Recorder } from "./Recorder.js";
import type { Remark } from "./Round.js";
import { around, currentObserver, departures } from "./spies.js";

const LONGEST_REMARK = 4000;

/** The sentence for each method of a dialogue, from its first argument and its result. */
const SENTENCES: Record<string, (text: string, result: never) => string> = {
  startRound: () => "The dialogue is told that a round begins.",
  askQuestion: (text, isYes: boolean) => asked(text, yesOrNo(isYes)),
  askChoice: asked,
  guess: (text, isRight: boolean) =>
    `The guess is ${quoted(text)}, and it is ${isRight ? "right" : "wrong"}.`,
  celebrate: () => "The game says that it has won.",
  giveUp: () => "The game gives up.",
  askLesson: (_text, lesson: Lesson | undefined) =>
    lesson === undefined
      ? "The game asks for a lesson, but there is nothing to add."
      : `The player teaches ${quoted(lesson.thing)}, for which the answer to ${quoted(lesson.question)} is ${yesOrNo(lesson.answer)}.`,
};

const TERMINAL_METHODS = ["say", "askYesNo", "askText", "askLine", "askChoice"];

/** Has `dialogue` and its terminal report to whichever round `note` belongs to. */
export function listenTo(dialogue: Dialogue, note: (remark: Remark) => void): void {
  for (const [name, sentence] of Object.entries(SENTENCES)) {
    around(dialogue, name, (call, [text]) =>
      asStep(call, (result) => sentence(text as string, result as never)),
    );
  }
  // A terminal asks again by calling itself. Only the outer call has the answer that counts.
  let isInside = false;
  for (const name of TERMINAL_METHODS) {
    around(dialogue.terminal, name, (call, [text]) => {
      if (isInside) return call();
      const remark: Remark = { text: tidied(text), isPrompt: name !== "say" };
      const callAndNote = (): unknown => {
        if (remark.isPrompt || remark.text !== "") note(remark);
        isInside = true;
        try {
          const answer = call();
          if (remark.isPrompt) remark.answer = tidied(answer);
          return answer;
        } catch (error) {
          departures.add(error);
          throw error;
        } finally {
          isInside = false;
        }
      };
      return asStep(callAndNote, () =>
        remark.isPrompt
          ? `The player answers ${quoted(remark.answer ?? "")}.`
          : `The game says ${quoted(remark.text)}`,
      );
    });
  }
}

/** Runs `action`. It is a step if the round's own code called it, and not another such action. */
function asStep(action: () => unknown, describe: (result: unknown) => string): unknown {
  const observer = currentObserver();
  return observer instanceof Recorder ? observer.talk(action, describe) : action();
}

/** The sentence for a question and its answer. */
function asked(question: string, answer: string): string {
  return `The player is asked ${quoted(question)} and answers ${answer}.`;
}

/** A text or an answer as the page will hold it. A page has no columns, so dots keep names apart. */
function tidied(said: unknown): string {
  const text = typeof said === "boolean" ? yesOrNo(said) : String(said);
  return shortened(text.trim().replace(/(?<=\S) {2,}(?=\S)/g, " · "), LONGEST_REMARK);
}
