import type { Game } from '../../../../game/game.ts';
import { packGame } from '../../../../game/pack.ts';
import { gameResult } from '../../../../game/pgn/ending.ts';
import { writePgn } from '../../../../game/pgn/write.ts';
import { gameTitle, knownTag } from '../../../../game/title.ts';
import { TriagonalError } from '../../../../notation/error.ts';
import type { GameResult } from '../../../../notation/result.ts';
import { resolveVariant } from '../../../../notation/rule-file/define.ts';
import type { Continuation } from '../../../../openings/continuation.ts';
import { GameIndex, type IndexedGame } from '../../../../openings/game-index.ts';
import type { Side } from '../../../../rules/piece.ts';
import type { VariantRef } from '../../../../rules/variant.ts';
import { readFiles } from '../../../shared/share/open/read-files.ts';

/** As many as a phone's memory holds. */
const MOST_GAMES = 50_000;
const GAMES_LISTED = 6;
const REPORT_EVERY_MS = 250;

/** A game of this browser's own, which the page can name and open by its id. */
export interface OwnGame extends Omit<IndexedGame, 'variant'> {
  readonly id: string;
  readonly variant: VariantRef;
  readonly player?: Side;
}

type Card<Content> = { readonly result: GameResult; readonly player?: Side } & (
  | { readonly id: string }
  | { readonly pgn: Content; readonly title?: string; readonly date?: string }
);

/** A game that reached a position, and after how many moves. */
export type Sighting = Card<string> & { readonly number: number; readonly ply: number };

export interface Findings {
  readonly continuations: readonly Continuation[];
  readonly games: number;
  /** The last of those games. */
  readonly sightings: readonly Sighting[];
}

export interface Progress {
  readonly state: 'reading' | 'done' | 'stopped' | 'too-many';
  /** From 0 to 1. */
  readonly fraction: number;
  readonly games: number;
  readonly unreadable: number;
}

/** Games that can be looked up by position, also while more are being read. */
export class Collection {
  readonly #index = new GameIndex();
  readonly #cards: Card<() => Game>[] = [];
  readonly #stopper = new AbortController();
  #unreadable = 0;

  /** `fraction` is the share of all own games that has been added with these. */
  addOwnGames(games: readonly OwnGame[], fraction: number): Progress {
    for (const { id, player, variant, ...game } of games) {
      try {
        this.#index.add({ ...game, variant: resolveVariant(variant) });
        this.#cards.push({ id, player, result: game.result });
      } catch (error) {
        if (!(error instanceof TriagonalError)) throw error;
        this.#unreadable++;
      }
    }
    return this.#progress(fraction < 1 ? 'reading' : 'done', fraction);
  }

  async addFiles(files: readonly File[], report: (progress: Progress) => void): Promise<Progress> {
    const { signal } = this.#stopper;
    let reportedAt = 0;
    const onProgress = (fraction: number): void => {
      if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = performance.now();
      report(this.#progress('reading', fraction));
    };
    try {
      for await (const { reading } of readFiles(files, { signal, onProgress })) {
        if (this.#cards.length === MOST_GAMES) return this.#progress('too-many');
        const { game } = reading;
        if (!game) {
          this.#unreadable++;
          continue;
        }
        const result = gameResult(game);
        const moves = game.mainlineCodes();
        this.#index.add({ variant: game.rules, fen: game.startFen, moves, result });
        const [title, date] = [gameTitle(game), knownTag(game, 'Date')];
        this.#cards.push({ result, title, date, pgn: packGame(game) });
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    return this.#progress(signal.aborted ? 'stopped' : 'done');
  }

  /** Keeps the games that have been read. */
  stop(): void {
    this.#stopper.abort();
  }

  /** With `player`, only the games in which the user had that side. */
  lookUp(variant: VariantRef, fen: string, player?: Side): Findings {
    const counts = (game: number): boolean => !player || this.#cards[game].player === player;
    const { continuations, visits } = this.#index.lookUp(resolveVariant(variant), fen, counts);
    const sightings = visits.slice(0, GAMES_LISTED).map(({ game, ply }) => {
      const card = this.#cards[game];
      const written = 'id' in card ? card : { ...card, pgn: writePgn(card.pgn()) };
      return { ...written, number: game + 1, ply };
    });
    return { continuations, games: visits.length, sightings };
  }

  #progress(state: Progress['state'], fraction = 1): Progress {
    return { state, fraction, games: this.#cards.length, unreadable: this.#unreadable };
  }
}
