/** @file Starts the learning game with the lab's format. */
import { PlainPathFormat } from "../../../formats/PlainPathFormat.js";
import { runIfMain, UnrestrictedGuessingGame } from "../../../index.js";

runIfMain(import.meta.url, UnrestrictedGuessingGame, { formats: [new PlainPathFormat()] });
