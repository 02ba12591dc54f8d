/**
 * @file Lab 3's program. Run it: `node dist/labs/PathFormat.js docs/labs/pets.txt`
 * The lab's class is in formats/PlainPathFormat.ts, because every game reads `yn-paths` files.
 */
import { runIfMain, UnrestrictedGuessingGame } from "../index.js";

runIfMain(import.meta.url, UnrestrictedGuessingGame);
