/** @file Whether two platforms' spellings of a name could be the same person or team. */

/** In anonymous marking, Moodle has "Participant", "Participant 101" or "Participant 101 (Ann Lee)". */
const PARTICIPANT = /^Participant(?: \d+)?(?: \((.*)\))?$/;

/** The letters and digits of a name, in small letters and without accents. */
export function lettersOf(name: string): string {
  return name
    .replace(/amp;|quot;|#039;|[lg]t;/g, "") // Moodle names the folder of "A & B" as "A amp; B".
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

/**
 * What stays of a name however it is spelt, or nothing if it is hidden. A file's name may have the
 * parts in another order, and may have lost its spaces and its letters beyond ASCII: "Dalí, Zoë" may
 * be "dalzo".
 */
export function keysOf(name: string): string[] {
  const sorted = (text: string): string => Array.from(lettersOf(text)).sort().join("");
  const own = name.replace(PARTICIPANT, "$1");
  const all = sorted(own);
  const ascii = sorted(own.normalize().replace(/[^ -~]/g, ""));
  if (all === "") return [];
  return ascii === "" ? [`all ${all}`] : [`all ${all}`, `ASCII ${ascii}`];
}

/** Whether two names that came with the same ID agree. A hidden name agrees with any. */
export function namesAgree(a: string, b: string): boolean {
  const [ours, theirs] = [keysOf(a), keysOf(b)];
  return ours.length === 0 || theirs.length === 0 || ours.some((key) => theirs.includes(key));
}

/** Whether `name` is "Team A-Ann Lee", as an older Moodle calls the folder of a `member` of a `team`. */
export function isMembersFolder(name: string, team: string, member: string): boolean {
  return Array.from(name.matchAll(/-/g)).some(
    ({ index }) =>
      lettersOf(name.slice(0, index)) === lettersOf(team) &&
      namesAgree(name.slice(index + 1), member),
  );
}
