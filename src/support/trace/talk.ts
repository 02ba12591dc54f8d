/** @file Takes down the words that the player sees and types, as they pass through a terminal. */
import { yesOrNo } from "../drawing/paths.js";
import { shortened } from "../text/plainText.js";
import { around } from "../around.js";
import type { Remark } from "./Round.js";
import { hushed, runningCall, type Call } from "./watch/calls.js";

const LONGEST_REMARK = 4000;

/** The methods of `Terminal`. All but the first ask something. */
const METHODS = ["say", "askYesNo", "askText", "askLine", "askChoice"];

/** Hears what a terminal does for the rewritten code that is running, which is `call`. */
export interface Ear {
  talked(call: Call, remark: Remark): void;
  /** The latest prompt now has its `answer`. */
  answered(): void;
  departed(call: Call, error: unknown): void;
}

/** A terminal asks again by calling itself. Only the outer call has the answer that counts. */
let isInside = false;

/** Has `terminal` report to `ear`. Give it a class's prototype to hear every terminal of that class. */
export function listenTo(terminal: object, ear: Ear): void {
  for (const name of METHODS) {
    around(terminal, name, (action, [text]) => {
      const call = runningCall();
      if (isInside || call === undefined) return action();
      const remark: Remark = { text: forPage(text), isPrompt: name !== "say" };
      if (remark.isPrompt || remark.text !== "") ear.talked(call, remark);
      let answer;
      isInside = true;
      try {
        answer = hushed(action);
      } catch (error) {
        ear.departed(call, error);
        throw error;
      } finally {
        isInside = false;
      }
      if (remark.isPrompt) {
        remark.answer = forPage(answer);
        ear.answered();
      }
      return answer;
    });
  }
}

/** A text or an answer as the page will hold it. */
function forPage(said: unknown): string {
  const text = typeof said === "boolean" ? yesOrNo(said) : String(said);
  return shortened(text.trim(), LONGEST_REMARK);
}
