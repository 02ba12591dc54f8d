/**
 * @file The English by which the grader recognises a prompt. To teach it a new wording, add a word
 * here and an example to test/grader/prompts.test.ts.
 */

/** "(y/n)" or "'yes' or 'no'", but not "a yes/no question". */
export const HINT =
  /\b(yes|y|true)\W{0,2}(?:[/|,]|\bor\b)\W{0,3}(no|n|false)\b(?!\W*(?:type |style )?questions?\b)/gi;

/** A sentence that says nothing but how to answer, once its hint is gone: "Please type ... =>". */
export const FILLER =
  /^(\W|\d|_|\b(please|just|only|type|enter|answer|reply|with|either|must|be)\b)*$/;

/** A longer sentence of that kind: "Enter yes, no, or q to quit". */
export const INSTRUCTION =
  /^(?=.*\b(yes|y)\b.*\b(no|n)\b)([^\w?]|\d|\b(please|type|enter|press|your|answer|with|or|and|to|for|yes|no|[ynq]|quit|exit|stop)\b)*$/;

/** A label that only shows where to type, on the line after a question. */
export const LABEL =
  /(?<=\?[^\n]{0,20}\n)\W*(please |enter |type )*(your )?(answer|choice|response|input)\W*$/;

/** An example in brackets, which may itself look like a prompt: "(e.g. Does it fly?)". */
export const EXAMPLE = /\((e\.?g|ex|for example|such as)\b[^)]*\)/g;

/** A remark that may follow a question without replacing it: "Anything else will exit". */
export const ASIDE = anyOf(
  /^\s*\([^?]*\)\W*$/,
  /^\W*(please )?(type|enter|press|say)\W+(yes|no|y|n)\b[^?]*$/,
  /^\s*(if|i|no|\w+ \w+ will) [^?:]*$/,
);

/** Ways to offer a choice: "1) Play", "(P)lay", "'q' to quit" and "play/quit". */
export const CHOICES = [
  /(?<=^|[\s,])[[(]?(?<key>\d|[a-z])(?:[\]).:]| *[-=]+>?) +(?<label>[a-z]+(?: [a-z]{2,}| a(?= ))*)/gim,
  /[[(](?<key>[a-z])[\])](?<label>[a-z]+)/gi,
  /(?<key>(?<=['"])\w+(?=['"])|\b(?:\d|[a-z]|enter|return|yes|no|quit|exit|stop)\b)['"]? (?:to|for) (?:the )?(?<label>[a-z]+)/gi,
  /(?<=[(['"/]|, |: | or |enter |type )(?<key>play|again|save|load|quit|exit)(?=[)\]'"/,:?]| or )/gi,
];

/** What a menu's choice does, by its label. The first match counts. */
export const ACTIONS = {
  yes: /^yes\b/,
  no: /^no\b/,
  quit: /quit|exit|leave|stop|\bend\b/,
  save: /save|write|store/,
  load: /load|read|open/,
  teach: /unrestricted|teach|learn|expand/,
  play: /play|again|start|begin|continue|keep|game|round|guess/,
};

/** What a prompt is for, by the words of its last sentence. The first match counts. */
export const PURPOSES = {
  // An offer that the grader always declines.
  shortcut:
    /^(?!.*(again|unrestricted)).*\b(from scratch|default (tree|file)|without saving|discard|skip|restricted)\b/,
  confirm: anyOf(
    /^(?!.*(again|another)).*\b(sure|really|truly|confirm|did you (mean|say)|overwrite|replace it)\b/,
    /(\bis (that|this|it) |that's |^\W*)(right|correct|ok|okay)\b(?! (for|of|answer))/,
    /^\W*(am|did|was) i\b(?!.*(again|another))/,
  ),
  // "The animal to save in the file" asks for no file.
  file: /^(?!.*\b(animal|object|thing|question) to ).*(\bfile|\bpath\b|which tree)/,
  // "Type your animal and press enter" is no pause.
  pause:
    /^(?!.*\b(type|input|enter|give|tell) (an?|the|your|in|it|me)\b).*(\b(press|hit)\W+(the\W+)?(enter|return|any)|\.\.\.\s*$)/,
  save: /\b(save|store|remember|write|export|update|keep(?! (play|go)))\b/,
  again: anyOf(
    /again|another|(once|one|play|some) more|replay|rematch/,
    /continue|keep (play|go)|new (game|round)|restart|start over/,
  ),
  stop: /\b(quit|exit|stop|leave|end|done|finished)\b/,
  load: /\b(load|read|import|recall|restore|previous|saved|existing)\b/,
  name: /your (first )?name|who are you|call you|player.*name/,
  count: /how many/,
  gate: /\b(ready|play|begin|start|started|try it|instructions|rules|list)\b/,
};

/** A request for more than a yes or a no: "And what was it?" or "Can you tell me its name?". */
export const OPEN = anyOf(
  /(^\W*|[,:;-] +|\b(and|so|then|now|but|to|for|in|from|of) )(what|which|who|how|where)\b/,
  /\b(what|who)('?s| is| was| were)\b|\bask (what|who)\b/,
  /\b(can|could|would|will) you (please )?(give|tell|provide|enter|type|name|suggest)/,
  /^\W*(please |now )*(give|tell|enter|type|write) (me|an?|what)\b/,
);

/** An offer of another round that is plain even with no question mark. */
export const BARE_AGAIN = /(play|go) again|^\W*(again|continue|replay|another \w+)\W*$/;

/** Words that may turn a yes round, as in "Am I wrong?" or "Quit instead of playing again?". */
export const NEGATION = /\b(no|not|dont|don't|wrong|incorrect|else|instead)\b/;

/** Signs that a prompt wants other answers than yes and no: "(1/0)" or "Left or right?". */
export const OTHER_ANSWERS = /\bor\b|\w\/\w|\b[01]\b|\b(type|enter|press) \W?(?!y)\w+\W? to\b/;

/** A question that starts with its verb, such as "Shall we go on?", and so takes a yes or a no. */
export const CLOSED = anyOf(
  /(^\W*|[,:;-] +)(do|does|did|is|are|was|were|am|shall|should|will|would|can|could|may|have|want|wanna|care)\b/,
  /^\W*(save|load|read|update|use|add)\b(?!.*\b(name|as|where|filename)\b).*\?/,
);

/** A request that repeats what was typed, to have it confirmed. */
export const ECHO = /\byou (said|typed|entered|answered|chose|sure)\b/;

/** Numbered rules look like a menu, until a request such as one of these follows them. */
export const AFTER_RULES = anyOf(
  PURPOSES.file,
  PURPOSES.pause,
  PURPOSES.name,
  PURPOSES.load,
  /ready/,
);

/** One pattern that matches wherever any of `patterns` does. */
function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}
