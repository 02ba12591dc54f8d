/** @file Where an error began. It passes through many calls on its way out, but only one threw it. */
import { stackOf, type Call } from "./watch/calls.js";
import { isOverflow } from "./words.js";

/** An error, with the call and the line that threw it. */
export interface Thrown {
  readonly error: unknown;
  readonly call: Call;
  readonly line: number | undefined;
  /** True if it came out of the terminal. That means that the player left or went back. */
  readonly isDeparture: boolean;
}

/** The record of an `error` that has just been seen in `call`, for the first time. */
export function thrownIn(call: Call, error: unknown): Thrown {
  const again = isOverflow(error) ? recursiveCallUnder(call) : undefined;
  return {
    error,
    call: again ?? call,
    line: again?.line ?? call.statementLine,
    isDeparture: false,
  };
}

/** Any line may be the one that fills the stack. The one to blame is waiting there many times over. */
function recursiveCallUnder(top: Call): Call | undefined {
  const stack = stackOf(top.caller);
  return stack.findLast((call, index) =>
    stack.slice(0, index).some(({ code, line }) => code === call.code && line === call.line),
  );
}
