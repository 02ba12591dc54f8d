/** @file Whether two platforms' spellings of a name could be the same person or team. */

/** The letters and digits of a name, in small letters and without accents. */
export function lettersOf(name: string): string {
  return name
    .replace(/amp;|quot;|#039;|[lg]t;/g, "") // Moodle names the folder of "A & B" as "A amp; B".
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

/**
 * Whether two names that came with the same ID agree. A file's name may have the parts in another
 * order, and may have lost its spaces and its letters beyond ASCII: "Dalí, Zoë" may be "dalzo".
 */
export function namesAgree(a: string, b: string): boolean {
  const sorted = (name: string): string => Array.from(lettersOf(name)).sort().join("");
  const ascii = (name: string): string => sorted(name.normalize().replace(/[^ -~]/g, ""));
  if (sorted(a) === "" || sorted(b) === "" || sorted(a) === sorted(b)) return true;
  return ascii(a) !== "" && ascii(a) === ascii(b);
}
