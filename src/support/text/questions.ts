/** @file Spots a question that cannot be answered with yes or no. */

const OPEN_QUESTION = /^(?:how|what|which|who|whom|whose|where|when|why)\b/i;

/** "When it is angry, does it hiss?" starts like an open question, but is not one. */
const CLAUSE_FIRST = /^when\s+(?!(?:is|are|was|were|do|does|did|can|will)\b)/i;

/** An "or" that offers no choice: "two legs or more", "either red or blue", "like a cat or a dog". */
const HARMLESS_OR =
  /\b(?:either|any|ever|like|such as)\b.* or |\bor (?:not|so|more|less|fewer|other|something|above|below|over|under|bigger|larger|smaller|longer|older|taller)\b(?! than)/i;

/** Returns why `question` is not a yes/no question and how to fix it, or undefined if it is one. */
export function whyNotYesNo(question: string): string | undefined {
  if (OPEN_QUESTION.test(question) && !CLAUSE_FIRST.test(question)) {
    return 'is not a yes/no question. Reword it to start with "Is", "Does" or "Can".';
  }
  if (/\sor\s/i.test(question) && !HARMLESS_OR.test(question)) {
    return 'is not a yes/no question, as it offers a choice. Ask about one side, or add "either".';
  }
  return undefined;
}
