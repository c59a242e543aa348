import { parseMove } from '../notation/parse-move.ts';
import { parsePosition, releasePosition } from '../notation/position.ts';
import type { GameResult } from '../notation/result.ts';
import { writeUci } from '../notation/write-move.ts';
import type { MoveCode } from '../rules/move.ts';
import type { Variant } from '../rules/variant.ts';
import { type Continuation, gamesIn, NO_RESULTS } from './continuation.ts';
import { positionKey } from './position-key.ts';

/** How far into each game the index reaches. */
export const INDEXED_PLIES = 40;
const NONE = -1;
const COLUMNS = { '1-0': 'white', '1/2-1/2': 'draw', '0-1': 'black', '*': 'open' } as const;

export interface IndexedGame {
  readonly variant: Variant;
  readonly fen?: string;
  /** In coordinate form, or as the codes of legal moves. */
  readonly moves: readonly (string | MoveCode)[];
  readonly result: GameResult;
}

export interface Lookup {
  /** The most played first. */
  readonly continuations: Continuation[];
  /** Each game that reached the position, by the number that `add` gave it, the last added first. */
  readonly visits: { readonly game: number; readonly ply: number }[];
}

/** The openings of many games, by position, so that move orders merge. */
export class GameIndex {
  readonly #results: GameResult[] = [];
  /** For each rule set and position, its last visit. Visits are chained, which spares an array each. */
  readonly #lastVisits = new Map<string, Map<number, number>>();
  readonly #earlier: number[] = [];
  readonly #games: number[] = [];
  readonly #plies: number[] = [];
  readonly #moves: (MoveCode | undefined)[] = [];

  /** Returns the game's number. Throws, and adds nothing, if a move is not legal. */
  add({ variant, fen, moves, result }: IndexedGame): number {
    const position = parsePosition(variant, fen);
    const keys = [positionKey(position)];
    const codes = moves.slice(0, INDEXED_PLIES).map((move) => {
      const code = typeof move === 'string' ? parseMove(position, move) : move;
      position.make(code);
      keys.push(positionKey(position));
      return code;
    });

    releasePosition(position, fen);
    const game = this.#results.push(result) - 1;
    const lastVisits = this.#lastVisits.get(variant.key) ?? new Map<number, number>();
    this.#lastVisits.set(variant.key, lastVisits);
    keys.forEach((key, ply) => {
      const earlier = lastVisits.get(key) ?? NONE;
      // A game that repeats a position counts once.
      if (earlier !== NONE && this.#games[earlier] === game) return;
      lastVisits.set(key, this.#earlier.push(earlier) - 1);
      this.#games.push(game);
      this.#plies.push(ply);
      this.#moves.push(codes[ply]);
    });
    return game;
  }

  lookUp(variant: Variant, fen: string, counts: (game: number) => boolean = () => true): Lookup {
    const key = positionKey(parsePosition(variant, fen));
    const tallies = new Map<MoveCode, Record<keyof typeof NO_RESULTS, number>>();
    const visits: Lookup['visits'] = [];
    const last = this.#lastVisits.get(variant.key)?.get(key) ?? NONE;
    for (let visit = last; visit !== NONE; visit = this.#earlier[visit]) {
      const [game, code] = [this.#games[visit], this.#moves[visit]];
      if (!counts(game)) continue;
      visits.push({ game, ply: this.#plies[visit] });
      if (code === undefined) continue;
      const tally = tallies.get(code) ?? { ...NO_RESULTS };
      tally[COLUMNS[this.#results[game]]]++;
      tallies.set(code, tally);
    }
    const continuations = [...tallies]
      .map(([code, tally]) => ({ move: writeUci(variant, code), ...tally }))
      .sort((a, b) => gamesIn(b) - gamesIn(a) || a.move.localeCompare(b.move));
    return { continuations, visits };
  }
}
