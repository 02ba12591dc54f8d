/** @file Notices a class that has been given as if it were one student. */
import { sourceFilesIn } from "./files.js";

/** Words of which one student makes the names of the parts and versions of their own work. */
const PROJECT_WORD =
  /unrestricted|restricted|assignment|assessment|project|proj|homework|solution|starter|skeleton|version|original|backup|final|draft|binary|decision|twenty|questions?|guess(?:ing|er)?|animals?|learn(?:ing|er)?|games?|trees?|nodes?|main|client|driver|runner|play(?:er)?|test(?:s|er)?|source|src|dist|build|bin|out|lib|app|labs?|hw|part|task|week|copy|old|new|code|java|python|extra|credit|demo|^[av](?=\d)/gi;

/** Source code that takes a player's answers, or one of our games. */
const PLAYS = /\binput\s*\(|System\s*\.\s*(?:in|console)\b|\bcin\b|\bstdin\b|\bscanf\b|runIfMain/;

/** Source code at which a program can start. In a script, any line can be the start. */
const STARTS = /\b(?:void|int)\s+main\s*\(|__main__|^(?!def |class )\w.*\(/m;

/**
 * The parts of `folder` that look like different people's work, or none. Each is a folder or a lone
 * file that holds a whole program, which no other part uses, under a name that could be a person's.
 */
export function peopleIn(folder: string): string[] {
  const parts = new Map<string, string>();
  for (const { file, text } of sourceFilesIn(folder)) {
    const [part = ""] = file.split("/");
    parts.set(part, `${parts.get(part) ?? ""}\n${text}`);
  }
  const stemOf = (part: string): string => part.replace(/\.\w+$/, "");
  const isUsed = (part: string): boolean =>
    [...parts].some(
      ([other, text]) =>
        other !== part &&
        text.match(/(?<=\b(?:import|from|new|extends) +)\w+/g)?.includes(stemOf(part)),
    );
  const isProjectName = (name: string): boolean =>
    /\p{L}/u.test(name) && !/\p{L}/u.test(name.replace(PROJECT_WORD, ""));
  const people = [...parts]
    .filter(([part, text]) => PLAYS.test(text) && STARTS.test(text) && !isProjectName(stemOf(part)))
    .map(([part]) => part)
    .filter((part) => !isUsed(part));
  // In a class nearly every part is somebody's, while one student may keep a few stray drafts.
  return people.length > 1 && people.length * 2 > parts.size ? people : [];
}
