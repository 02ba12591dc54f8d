/**
 * @file English that hints at what a prompt wants. A clue only says what to try first, so a new
 * wording needs no new clue. Each is matched against text in small letters.
 */

/** What a prompt between the questions may be for. */
export const CLUES = {
  file: /\bfile|\bpath\b/,
  pause: /\b(press|hit)\W+(the\W+)?(enter|return|any)|\.\.\.\s*$/,
  count: /how many|number of/,
  gate: /\b(ready|begin|start)\b/,
  confirm: /\b(sure|really|confirm|overwrite|you (said|typed|entered))\b/,
  save: /\b(sav(e|ing)|store|write|export|update)\b/,
  again: /\b(again|another (round|game)|once more|replay|keep playing)\b/,
  stop: /\b(quit|exit|stop)\b/,
  thing: /\b(what|who|name|animal|object|thing|item|thinking)\b/,
  // "Your animal, in the form of a question" asks for the thing.
  question: /(?<!\b(my|of a|as a) )\bques(?!tions)|distinguish|differen|\bapart\b|\bask(ed)?\b/,
  /** Words that may turn a yes round, as in "Am I wrong?" or "Quit instead of playing again?". */
  negation: /\b(no|not|never|don'?t|wrong|incorrect|else|instead|or|without)\b/,
  /** A request for more than a yes or a no. */
  open: /\b(what|which|who|how|where|give|tell|enter|type|press)\b/,
  /** A question that starts with its verb, such as "Shall we go on?". */
  closed: /(^\W*|[,:;-] +)(do|does|did|is|are|was|am|shall|should|will|would|can|may|have|want)\b/,
  english: /\b(you|your|the|what|that|for)\b/,
};

/** What a menu's choice may do, by its label. */
export const LABELS = {
  load: /load|read|open|graded/,
  teach: /unrestricted|teach|learn|expand/,
  play: /^(?!.*(sav|load|quit|exit|stop|\bend\b)).*(play|again|start|begin|continue|game|round)/,
  save: /save|write|store/,
  quit: /quit|exit|leave|stop|\bend\b/,
};
