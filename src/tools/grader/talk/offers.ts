/**
 * @file Finds the replies that a prompt itself offers, in any language. A spelling is a way to
 * type yes and a way to type no, written as "y/n".
 */

/** The spellings to try when no prompt gives one that works. */
export const SPELLINGS =
  "yes/no y/n si/no s/n Y/N Yes/No sí/no YES/NO 1/0 oui/non o/n ja/nein j/n sim/não true/false".split(
    " ",
  );

const NO = /^(n|no|non|nein|nee|nej|nie|não|nao|нет|н|0|false)$/i;

/** Words with slashes between, in brackets or not, and "'yes' or 'no'" in the commoner languages. */
export const HINT = new RegExp(
  [
    String.raw`(?<![\p{L}\p{M}\d./])([\p{L}\p{M}\d]{1,6})['"]? ?[/|] ?['"]?([\p{L}\p{M}\d]{1,6})(?:(?<=/n\p{L}*)/\p{L}+)?(?![\p{L}\d/]|\.\w)`,
    String.raw`\b(y|yes|s|s[ií]|sim|o|oui|j|ja)[^\p{L}\n]{0,2}(?:,|\b(?:or|o|ou|oder|of)\b)\W{1,3}(n|no|non|nein|nee|n[aã]o)\b`,
  ].join("|"),
  "giu",
);

/** One key that a prompt offers, and the words beside it in small letters. */
export interface Choice {
  readonly key: string;
  readonly label: string;
}

/** Ways to offer a key: "1) Play", "(P)lay", "'q' to quit", "2 to save" and "play/save/quit". */
const CHOICES = [
  /(?<=^|[\s,])[[(]?(?<key>\d|[a-z])(?:[\]).:]| *[-=]+>?) *(?=(?<label>\p{L}[\p{L} ]*))/gimu,
  /[[(](?<key>\p{L})[\])](?=(?<label>\p{L}+))/gu,
  /(?<!\p{L})['"](?<key>[\p{L}\d]{1,12})['"](?=(?<label>[\p{L} ]*))/gu,
  /\b(?<key>\d|[b-z]|enter|return|quit|exit)(?= (?:to|for|para|pour|für) (?<label>\p{L}+))/giu,
  /(?<=\/)(?<key>\p{L}+)(?=[)\]/])|(?<=[([])(?<first>\p{L}+)(?=\/)/gu,
];

/** The keys that `text` offers. A key that two styles find is kept once. */
export function choicesIn(text: string): Choice[] {
  const all = CHOICES.flatMap((style) => [...text.matchAll(style)]).map(({ groups = {} }) => {
    const key = groups.key ?? groups.first ?? "";
    // In "(P)lay" and in "play/quit", the key is a part of its label.
    const label = `${groups.label ?? ""} ${key}${groups.label ?? ""}`.trim().toLowerCase();
    return { key: /^(enter|return)$/i.test(key) ? "" : key, label };
  });
  return all.filter(({ key }, i) => all.findIndex((other) => other.key === key) === i);
}

/** The spellings that `text` suggests, the last first. Two choices are one, if either means no. */
export function spellingsIn(text: string, choices: readonly Choice[]): string[] {
  const pairs = [...text.matchAll(HINT)].map((match) => match.slice(1).filter(Boolean)).reverse();
  const no = choices.find(({ key, label }) => NO.test(/^(for )?(\S*)/.exec(label)?.[2] ?? key));
  const yes = choices.find((choice) => choice !== no);
  if (yes && no && choices.length === 2) pairs.unshift([yes.key, no.key]);
  return pairs.map(([first = "", second = ""]) => {
    const spelling = NO.test(first) ? `${second}/${first}` : `${first}/${second}`;
    // In "[Y/n]" the capital only marks the default.
    return /^\p{Lu}.*\/\p{Lu}/u.test(spelling) ? spelling : spelling.toLowerCase();
  });
}

/** Whether a reply is a whole spelling, as "y/n" is, and so types whichever answer is due. */
export function isSpelling(reply: string): boolean {
  return reply.includes("/");
}

/** What to type for a yes, or for a no. */
export function spell(spelling: string, isYes: boolean): string {
  return spelling.split("/")[isYes ? 0 : 1] ?? spelling;
}

/** `spelling` with its yes and its no exchanged. */
export function reversed(spelling: string): string {
  return `${spell(spelling, false)}/${spell(spelling, true)}`;
}
