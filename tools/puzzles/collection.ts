import { createHash } from 'node:crypto';
import { Snapshot } from '../../src/game/snapshot.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import type { Puzzle } from '../../src/web/features/puzzles/puzzle.ts';
import type { Candidate, Demand, Kind } from './candidates.ts';
import { difficultyOf } from './difficulty.ts';
import { areNearDuplicates, type Likeness, likenessOf } from './likeness.ts';
import { provePuzzle } from './prove.ts';

/** How many mates in 1, 2 and 3 to collect. */
export interface Quotas {
  readonly checking: readonly number[];
  /** Quiet keys are rare, and would be crowded out without places of their own. */
  readonly quiet: readonly number[];
}

/** By length: the share of the puzzles with a checking key that one kind of piece may finish. */
const MOST_BY_ONE_ROLE = [0.4, 0.55, 0.7];
/** Proofs are dear, and a game's candidates of one length are mostly the same idea. */
const MOST_ATTEMPTS_PER_GAME = 3;

/** The move counters are left out: they do not change the puzzle. */
export function puzzleId(variant: VariantId, fen: string): string {
  const position = fen.split(' ').slice(0, 4).join(' ');
  return createHash('sha256').update(`${variant} ${position}`).digest('hex').slice(0, 8);
}

export function totalOf({ checking, quiet }: Quotas): number {
  return [...checking, ...quiet].reduce((sum, quota) => sum + quota, 0);
}

/** Takes proved puzzles until its quotas are met, so long as they add variety. */
export class Collection implements Demand {
  private readonly kept: { puzzle: Puzzle; kind: Kind; likeness: Likeness }[] = [];
  private attempts: number[] = [];
  private keptOfGame: Kind[] = [];

  constructor(
    private readonly variant: VariantId,
    private readonly quotas: Quotas,
  ) {}

  /** Easiest first. */
  get puzzles(): Puzzle[] {
    return this.kept.map(({ puzzle }) => puzzle).sort((a, b) => a.difficulty - b.difficulty);
  }

  get isFull(): boolean {
    return this.kept.length >= totalOf(this.quotas);
  }

  get wantsQuietKeys(): boolean {
    return this.quotas.quiet.some((quota, index) => this.peers(index + 1, true).length < quota);
  }

  startGame(): void {
    this.attempts = this.quotas.checking.map(() => 0);
    this.keptOfGame = [];
  }

  wants(kind: Kind): boolean {
    return this.attempts[kind.length - 1] < MOST_ATTEMPTS_PER_GAME && this.hasRoomFor(kind);
  }

  offer({ fen, lastMove, length }: Candidate): void {
    const { variant } = this;
    this.attempts[length - 1]++;
    const line = provePuzzle(variant, fen, length);
    if (!line) return;
    const start = Snapshot.fromFen(variant, fen);
    const likeness = likenessOf(variant, { fen, line });
    const isQuiet = start.after(line[0]).checkers().length === 0;
    const kind = { length, isQuiet, matingRole: likeness.matingRole };
    if (!this.hasRoomFor(kind)) return;
    if (this.kept.some((other) => areNearDuplicates(likeness, other.likeness))) return;
    const difficulty = difficultyOf(start, line);
    const puzzle = { id: puzzleId(variant, fen), fen, lastMove, line, difficulty };
    this.kept.push({ puzzle, kind, likeness });
    this.keptOfGame.push(kind);
  }

  private hasRoomFor({ length, matingRole, isQuiet = false }: Kind): boolean {
    const isAlike = (kind: Kind): boolean =>
      kind.length === length && kind.matingRole === matingRole;
    if (this.keptOfGame.some(isAlike)) return false;
    const peers = this.peers(length, isQuiet);
    const quota = this.quotas[isQuiet ? 'quiet' : 'checking'][length - 1];
    if (peers.length >= quota) return false;
    return isQuiet || peers.filter(isAlike).length < quota * MOST_BY_ONE_ROLE[length - 1];
  }

  private peers(length: number, isQuiet: boolean): Kind[] {
    return this.kept
      .map(({ kind }) => kind)
      .filter((kind) => kind.length === length && kind.isQuiet === isQuiet);
  }
}
