/**
 * @file What rewritten code calls as it runs. It keeps the call stack, and passes each event on to a
 * listener. Every method hands back the value that it is given, so the code does what it did before.
 */

/** Hears what the running code does. `call` is always the one on top of the stack. */
export interface Listener {
  /** A function has started. */
  entered(call: Call): void;
  /** The statement on `call.line` is over, and the one on `line` is next. */
  reached(call: Call, line: number): void;
  /** A `new` expression has given `value`. */
  made(call: Call, value: unknown): void;
  /** A field of `holder` is about to be assigned. */
  willStore(call: Call, holder: unknown): void;
  /** `value` has been assigned to a field of `holder`. `field` is as written, such as "this.yes". */
  stored(call: Call, value: unknown, field: string, holder: unknown): void;
  /** `value` has been assigned to a variable, which held `old`. */
  kept(call: Call, value: unknown, variable: string, old: unknown): void;
  /** A statement has worked out `value`, and done nothing with it. */
  dropped(call: Call, value: unknown): void;
  /** A `return` statement has worked out `value`. */
  returned(call: Call, value: unknown): void;
  /** `error` has come to a `catch` on `line`. */
  caught(call: Call, error: unknown, line: number): void;
  /** `error` is on its way out of the function. */
  threw(call: Call, error: unknown): void;
  /** The function is over, by a return or by an error. */
  left(call: Call): void;
}

const NO_ARGUMENTS: readonly never[] = [];

let listener: Listener | undefined;
let running: Call | undefined;
let isHushed = false;

/** One call of a rewritten function. Lines are those of the source that a person wrote. */
export class Call {
  readonly caller: Call | undefined = running;
  /** How many calls are beneath this one. */
  readonly depth: number;
  /** True in a constructor, within `hushed`, and in whatever those call. */
  readonly isQuiet: boolean;
  /** The line that is running, and the first line of its statement. */
  line: number | undefined;
  statementLine: number | undefined;
  result: unknown;
  hasThrown = false;
  /** The objects whose assignments have begun. There may be several, as in `a.x = b.y = c`. */
  private readonly holders: unknown[] = [];

  /** `code` is the function's `Excerpt` as JSON. `values` are its `this`, and then its parameters. */
  constructor(
    readonly code: string,
    readonly values: readonly unknown[],
    isConstructor: boolean,
  ) {
    this.depth = running === undefined ? 0 : running.depth + 1;
    this.isQuiet = isConstructor || isHushed || running?.isQuiet === true;
  }

  /** Runs before each statement, and before each test of a loop. */
  at(line: number): void {
    listener?.reached(this, line);
    this.line = this.statementLine = line;
  }

  /** Spread after a call's last argument, so it runs just before the call and adds nothing to it. */
  calling(line: number): readonly never[] {
    this.line = line;
    return NO_ARGUMENTS;
  }

  /** Wraps a `new` expression. */
  makes(line: number, value: unknown): unknown {
    this.line = line;
    listener?.made(this, value);
    return value;
  }

  /** Wraps the `a` of `a.b = c`. */
  into(holder: unknown): unknown {
    this.holders.push(holder);
    listener?.willStore(this, holder);
    return holder;
  }

  /** Wraps the whole of `a.b = c`. */
  stores(line: number, field: string, value: unknown): unknown {
    const holder = this.holders.pop();
    this.line = line;
    listener?.stored(this, value, field, holder);
    return value;
  }

  /** Wraps the value that a variable is given. */
  keeps(line: number, variable: string, value: unknown, old?: unknown): unknown {
    this.line = line;
    listener?.kept(this, value, variable, old);
    return value;
  }

  /** Wraps an expression that is a statement by itself. */
  drops(value: unknown): void {
    listener?.dropped(this, value);
  }

  /** Wraps what follows `return`. */
  returns(line: number, value: unknown): unknown {
    this.line = line;
    this.result = value;
    listener?.returned(this, value);
    return value;
  }

  /** Runs first in each `catch` block. */
  catches(line: number, error: unknown): void {
    listener?.caught(this, error, line);
  }

  /** Wraps an error that the function does not catch. */
  throws(error: unknown): unknown {
    this.hasThrown = true;
    listener?.threw(this, error);
    return error;
  }

  /** Runs last, however the function ends. */
  leave(): void {
    running = this.caller;
    listener?.left(this);
  }
}

/** Runs first in each function, and puts its call on top of the stack. */
export function enter(code: string, values: readonly unknown[], isConstructor: boolean): Call {
  const call = new Call(code, values, isConstructor);
  listener?.entered(call);
  running = call;
  return call;
}

/** The call on top of the stack, if any rewritten code is running. */
export function runningCall(): Call | undefined {
  return running;
}

/** `top` and the calls beneath it, with the oldest first. */
export function stackOf(top: Call | undefined): Call[] {
  const stack: Call[] = [];
  for (let call = top; call !== undefined; call = call.caller) stack.push(call);
  return stack.reverse();
}

/** Sends all events to `next` from now on. Returns the listener that had them before. */
export function listen(next: Listener | undefined): Listener | undefined {
  const previous = listener;
  listener = next;
  return previous;
}

/** Runs `action`, and marks each call that it makes as quiet. */
export function hushed<Result>(action: () => Result): Result {
  const before = isHushed;
  isHushed = true;
  try {
    return action();
  } finally {
    isHushed = before;
  }
}
