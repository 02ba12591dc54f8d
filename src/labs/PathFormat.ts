/**
 * @file Lab 3's program. Run it: `node dist/labs/PathFormat.js docs/labs/pets.txt`
 * The lab's class is formats/PathFormat.ts, because every game uses it for `yn-paths` files.
 */
import { runIfMain, UnrestrictedGuessingGame } from "../index.js";

runIfMain(import.meta.url, UnrestrictedGuessingGame);
