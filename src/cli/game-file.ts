import type { Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Argument } from 'commander';
import type { Game } from '../game/game.ts';
import { type GoodReading, type ReadOptions, streamGames } from '../game/pgn/read.ts';
import { TriagonalError } from '../notation/error.ts';
import { readInput, STANDARD_STREAM, writeOutput } from './files.ts';
import { BAD_INPUT, InputError } from './input-error.ts';
import { Progress } from './progress.ts';

export function gameFileArgument(): Argument {
  return new Argument('<file>', 'PGN, .rgn or a list of moves; - for standard input');
}

async function statOf(path: string): Promise<Stats | undefined> {
  return path === STANDARD_STREAM ? undefined : stat(path).catch(() => undefined);
}

/** The readable games of a file. Notices, bad games and progress go to standard error. */
export class GameFile implements AsyncIterable<GoodReading> {
  readonly progress = new Progress();
  readonly #path: string;
  readonly #options: ReadOptions;
  #games = 0;
  #badGames = 0;
  #bytesRead = 0;

  constructor(path: string, options: ReadOptions = {}) {
    this.#path = path;
    this.#options = options;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<GoodReading> {
    const { progress } = this;
    const size = (await statOf(this.#path))?.size;
    try {
      for await (const reading of streamGames(this.#pieces(), this.#options)) {
        this.#games++;
        if (reading.error) {
          if (reading.error.code === 'no-game') throw reading.error;
          this.#skip(reading.error.message);
        } else {
          for (const { line, message } of reading.notices)
            progress.note(`notice: Game ${reading.number}, line ${line}: ${message}`);
          yield reading;
        }
        progress.update(`${this.#games} games read`, size ? this.#bytesRead / size : undefined);
      }
    } finally {
      progress.clear();
    }
    if (this.#badGames > 0 && this.#games > 1)
      progress.note(`error: ${this.#badGames} of ${this.#games} games could not be read`);
  }

  /** What `read` makes of each game. One that it refuses is a bad game like any other. */
  async *map<T>(read: (game: Game) => T): AsyncGenerator<T> {
    for await (const { game, number, line } of this) {
      try {
        yield read(game);
      } catch (error) {
        if (!(error instanceof TriagonalError || error instanceof InputError)) throw error;
        this.#skip(`Game ${number}, line ${line}: ${error.message}`);
      }
    }
  }

  /**
   * Writes a text for each game, to `output` or standard output. A file that exists is replaced
   * only if every game could be read, since it may be the only copy of the others.
   */
  async rewrite(
    output: string | undefined,
    write: (reading: GoodReading) => string | Promise<string>,
  ): Promise<void> {
    await writeOutput(output, this.#texts(output, write));
  }

  #skip(message: string): void {
    this.#badGames++;
    process.exitCode = BAD_INPUT;
    this.progress.note(`error: ${message}`);
  }

  async *#texts(
    output: string | undefined,
    write: (reading: GoodReading) => string | Promise<string>,
  ): AsyncGenerator<string> {
    const toScreen = (output ?? STANDARD_STREAM) === STANDARD_STREAM && process.stdout.isTTY;
    const replacesFile = output !== undefined && (await statOf(output))?.isFile();
    for await (const reading of this) {
      const text = await write(reading);
      if (toScreen) this.progress.clear();
      yield text;
    }
    if (replacesFile && this.#badGames > 0)
      throw new InputError(
        `${output} is left as it was; name a new file to get the readable games`,
      );
  }

  async *#pieces(): AsyncGenerator<Uint8Array> {
    for await (const bytes of readInput(this.#path)) {
      yield bytes;
      this.#bytesRead += bytes.length;
    }
  }
}
