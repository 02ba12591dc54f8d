/** @file What a leaf is called, and when two leaves are the same thing. */

const ARTICLE = /^(?:an?|the)\s+(?=\S)/i;

/** Some files write a leaf as "Is it an owl?". This matches the part before the name. */
const GUESS_OPENING =
  /^(?:is\s(?:it|he|she|this|that|your\s(?:animal|thing|object))|are\s(?:you\sthinking\sof|you|they)|am\si)\s+(?=[^\s?])/i;

/** The start of a question whose "?" was left off. "Will Smith" and "can opener" do not match. */
const QUESTION_OPENING =
  /^(?:is|are|was|were|do|does|did|has|have|can|could|will|would)\s(?:it|he|she|you|they|this|that|your)\s/i;

const QUESTION_MARK = /[?？؟]["'”’)]?$/;

/** Whether a leaf is a whole question, like "Is it a chicken", rather than a name. */
export function isWholeQuestion(leaf: string): boolean {
  return QUESTION_MARK.test(leaf) || GUESS_OPENING.test(leaf) || QUESTION_OPENING.test(leaf);
}

/** Whether a leaf is a question that names no thing, like "Does it bark?". */
export function isNameless(leaf: string): boolean {
  return isWholeQuestion(leaf) && !GUESS_OPENING.test(leaf);
}

/** `question`, ending in a question mark whether or not it had one. */
export function withQuestionMark(question: string): string {
  return QUESTION_MARK.test(question) ? question : `${question}?`;
}

/** Returns the "Is it " of a leaf like "Is it an owl?", or undefined if it has no such opening. */
export function guessOpeningOf(leaf: string): string | undefined {
  return GUESS_OPENING.exec(leaf)?.[0];
}

/** Removes the question from around a name: "Is it an owl?" gives "an owl". */
export function phraseOf(leaf: string): string {
  return GUESS_OPENING.test(leaf) ? leaf.replace(GUESS_OPENING, "").replace(/\s*\?+$/, "") : leaf;
}

/** A leaf as a list shows it: "Is it an owl?" gives "owl", and a plain name stays as it is. */
export function nameOf(leaf: string): string {
  return GUESS_OPENING.test(leaf) ? phraseOf(leaf).replace(/^an?\s+/i, "") : leaf;
}

/** Returns `text` in a form for comparing, which ignores case, spacing and Unicode variants. */
export function folded(text: string): string {
  return text.normalize("NFKC").replace(/\s+/g, " ").toLowerCase();
}

/** Returns `text` with the accents taken off its letters: "éclair" gives "eclair". */
export function withoutAccents(text: string): string {
  const letters = text.normalize("NFD").replace(/\p{Mark}/gu, "");
  return letters.normalize("NFC"); // Korean syllables also came apart, and must be joined again.
}

/** Returns a key that is the same for leaves that name one thing, such as "The Ox" and "ox". */
export function keyOf(leaf: string): string {
  return phraseOf(folded(leaf)).replace(ARTICLE, "");
}

/** Maps each thing's key to its first leaf. O(n), but it stops once it has more than `most`. */
export function distinctThings(
  leaves: readonly string[],
  most: number = Infinity,
): Map<string, string> {
  const things = new Map<string, string>();
  for (const leaf of leaves) {
    const key = keyOf(leaf);
    if (!things.has(key)) things.set(key, leaf);
    if (things.size > most) break;
  }
  return things;
}

/** The names of `things` in dictionary order, taking no notice of articles. O(n log n). */
export function sortedNames(things: ReadonlyMap<string, string>): string[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return [...things].sort(([a], [b]) => compare(a, b)).map(([, leaf]) => nameOf(leaf));
}
