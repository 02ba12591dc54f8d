/** @file Remembers what a program said, so that it is started only for a game that goes a new way. */
import type { Launch } from "../programs/Launch.js";
import { RUNAWAYS } from "../programs/Program.js";
import { checkTool, type Files, type Workspace } from "../programs/Workspace.js";
import { Conversation, type Heard, type Speaker } from "./Conversation.js";
import type { Briefing, Game } from "./Game.js";
import { Player } from "./Player.js";
import { Screen } from "./Screen.js";

/** A game, with each small file that the program made or changed if it was asked to save. */
export type Recorded = Game & { readonly written: Files };

/** Thrown when a game leaves what has been recorded. */
class NotRecorded extends Error {}

/** The runs of one main program. The same lines from the same start bring the same replies. */
export class Recordings {
  /** The games that passed a limit, apart from those that a mere guess may have sent into a loop. */
  readonly runaways: Recorded[] = [];
  private readonly replies = new Map<string, Heard>();
  private readonly written = new Map<string, Files>();
  private readonly readers = new Set<string>();

  /** Starts with no recordings. They are all of one `launch`, since another main talks differently. */
  constructor(
    readonly workspace: Workspace,
    readonly launch: Launch,
  ) {}

  /** Plays a game from the recordings, or returns undefined if they do not hold it. */
  async replay(command: string, files: Files, briefing: Briefing): Promise<Recorded | undefined> {
    const keyFor = keysOf(command, files);
    const speaker: Speaker = (lines) => {
      const heard = this.replies.get(keyFor(lines));
      return heard ? Promise.resolve(heard) : Promise.reject(new NotRecorded());
    };
    try {
      const game = await playWith(speaker, briefing);
      const written = this.written.get(keyFor(game.turns.map(({ typed }) => typed)));
      return briefing.saveAs === undefined
        ? { ...game, written: {} }
        : written && { ...game, written };
    } catch (error) {
      if (error instanceof NotRecorded) return undefined;
      throw error;
    }
  }

  /** Whether any game that was started in this way was seen to read one of `files`. */
  hasRead(command: string, files: Files): boolean {
    return this.readers.has(keysOf(command, files)([]));
  }

  /** Starts the program, and records the game. */
  async record(command: string, files: Files, briefing: Briefing): Promise<Recorded> {
    const { workspace, launch } = this;
    const keyFor = keysOf(command, files);
    const program = workspace.start(command, launch.cwd, files);
    const speaker: Speaker = async (lines) => {
      if (lines.length > 0) program.type(lines.at(-1) ?? "");
      const text = await program.listen(workspace.secondsForReply());
      const heard = { screen: new Screen(text, briefing.vocabulary), end: program.end };
      this.replies.set(keyFor(lines), heard);
      return heard;
    };
    const played = await playWith(speaker, briefing).finally(() => workspace.stop(program));
    // This comes first, because the grader itself reads the files that were written.
    if (workspace.hasReadTree()) this.readers.add(keyFor([]));
    const game = { ...played, end: program.end, written: workspace.writtenFiles(launch.cwd) };
    this.written.set(keyFor(game.turns.map(({ typed }) => typed)), game.written);

    const isSure = game.turns.every((turn) => turn.isSure);
    const hasFailed = game.end === "failed" || game.end === "was not found";
    if (hasFailed && game.turns.length === 0) checkTool(command, program, game.lastWords);
    if (RUNAWAYS.some((end) => end === game.end) && (isSure || game.end !== RUNAWAYS[1])) {
      this.runaways.push(game);
    }
    return game;
  }
}

/** Plays one game with whoever speaks for the program. */
async function playWith(speaker: Speaker, briefing: Briefing): Promise<Game> {
  return new Player(new Conversation(await speaker([]), speaker, briefing.habits), briefing).play();
}

/** Gives each point of a game a key, from how the game was started and the lines typed since. */
function keysOf(command: string, files: Files): (lines: readonly string[]) => string {
  const start = JSON.stringify([command, files]);
  return (lines) => [start, ...lines].join("\n");
}
