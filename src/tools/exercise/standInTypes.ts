/**
 * @file Has the compiler hold each stand-in to the public type that it stands in for. If a public
 * type gains a member, this file stops compiling until the stand-in has it too, or until it is
 * listed here as one that a starter does without. Nothing in this file runs.
 */
import type * as real from "../../index.js";
import type { TreeFileError } from "./standIns/commandLine.js";
import type { GameTreeReader } from "./standIns/GameTreeReader.js";
import type { GameTreeWriter } from "./standIns/GameTreeWriter.js";
import type { FileStyle, Lines, TreeFormat } from "./standIns/Lines.js";
import type { PlainTerminal } from "./standIns/PlainTerminal.js";
import type { Extensions } from "./standIns/runIfMain.js";
import type { askChoice } from "./standIns/words.js";

/** Compiles only if a `StandIn` can be used wherever the `Public` type can. */
type Holds<Public, StandIn extends Public> = StandIn;

/** For a type that mentions other stand-ins, whose own types differ: it must have every member. */
type Members<Type> = Record<keyof Type, unknown>;

/** Members that are marked as internal, and so are missing from the package's declarations too. */
type InternalToLines = "source" | "trail" | "notes" | "copy";
type InternalToTerminal = "isKeyboard" | "askYesNoOr" | "askTextUnless";

/** A starter reads only UTF-8, and does not keep an owner's way of writing a file. */
type KeptHabits = "encoding" | "knownLetters" | "markers" | "oddMarkers" | "pathMarkers" | "strays";

/** One check for each stand-in that has a public name. */
export type StandInChecks = [
  Holds<Omit<real.Lines, InternalToLines>, Lines>,
  Holds<Omit<real.PlainTerminal, InternalToTerminal>, PlainTerminal>,
  Holds<real.Terminal, PlainTerminal>,
  Holds<real.TreeFileError, TreeFileError>,
  Holds<
    new (...args: ConstructorParameters<typeof real.TreeFileError>) => Error,
    typeof TreeFileError
  >,
  Holds<typeof real.askChoice, typeof askChoice>,
  Holds<Members<real.GameTreeReader>, Members<GameTreeReader>>,
  Holds<Members<real.GameTreeWriter>, Members<GameTreeWriter>>,
  Holds<Members<real.Extensions>, Members<Extensions>>,
  Holds<Members<real.TreeFormat>, Members<TreeFormat>>,
  Holds<Parameters<TreeFormat["write"]>["length"], Parameters<real.TreeFormat["write"]>["length"]>,
  Holds<Members<Omit<real.FileStyle, KeptHabits>>, Members<FileStyle>>,
];
