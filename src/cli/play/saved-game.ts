import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Game } from '../../game/game.ts';
import { writePgn } from '../../game/pgn/write.ts';
import { explainFileError, USER_FOLDERS, writeFileAtomically } from '../files.ts';
import { InputError } from '../input-error.ts';

function rescueFolder(): string {
  return join(USER_FOLDERS.data, 'games');
}

function unusedPath(folder: string): string {
  const day = new Date().toISOString().slice(0, 10);
  for (let count = 1; ; count++) {
    const path = join(folder, `game-${day}-${count}.pgn`);
    if (!existsSync(path)) return path;
  }
}

/** As a shell would take it: without quotes, and with `~` for the home folder. */
function typedPath(text: string): string {
  return resolve(text.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[\\/])/, () => homedir()));
}

/** Where a game is saved, and whether it has changed since. */
export class SavedGame {
  readonly #game: Game;
  /** A file that holds this game and nothing else, and so may be overwritten. */
  #ownPath: string | undefined;
  #savedText: string;

  constructor(game: Game, loadedFrom?: string) {
    this.#game = game;
    this.#savedText = writePgn(game);
    if (loadedFrom && dirname(resolve(loadedFrom)) === rescueFolder())
      this.#ownPath = resolve(loadedFrom);
  }

  get hasChanges(): boolean {
    return writePgn(this.#game) !== this.#savedText;
  }

  /** Returns the path. Without a name, it is the last one used, or a new file in this folder. */
  async save(name: string, overwrite: boolean): Promise<string> {
    const path = name ? typedPath(name) : (this.#ownPath ?? unusedPath(process.cwd()));
    if (!overwrite && path !== this.#ownPath && existsSync(path))
      throw new InputError(`${name} exists. To replace it, type: save! ${name}`);
    return this.#write(path);
  }

  /** Saves without being asked, into the user's data folder if the game has no file yet. */
  async rescue(): Promise<string> {
    if (this.#ownPath) return this.#write(this.#ownPath);
    const folder = rescueFolder();
    await mkdir(folder, { recursive: true }).catch((error) => {
      throw explainFileError(error, `create ${folder}`);
    });
    return this.#write(unusedPath(folder));
  }

  async #write(path: string): Promise<string> {
    const text = writePgn(this.#game);
    await writeFileAtomically(path, text);
    this.#ownPath = path;
    this.#savedText = text;
    return path;
  }
}
