import { moveCount, type Puzzle } from '../../../exercise/puzzles/puzzle.ts';
import { Game } from '../../../game/game.ts';
import type { Move } from '../../../game/move.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import type { GameNode, MoveNode } from '../../../game/tree.ts';
import type { Side } from '../../../rules/piece.ts';
import type { VariantId } from '../../../rules/variant.ts';
import type { Refutation } from '../../shared/teaching/training/refutation.ts';

export type Phase =
  | { readonly name: 'solving'; readonly hints: number }
  /** A right move has been played, and the reply is to come. */
  | { readonly name: 'replying' }
  /** It has its refutation once that is on the board. */
  | {
      readonly name: 'wrong';
      readonly move: Move;
      readonly refutation?: Refutation;
      readonly isStalemate: boolean;
    }
  | { readonly name: 'solved'; readonly isUnaided: boolean }
  | { readonly name: 'revealed' };

/** The piece, the level that it goes to, the move. */
export const HINT_COUNT = 3;

export interface AttemptHost {
  refute(before: Snapshot, wrong: Move, movesLeft: number): Promise<Refutation | undefined>;
  /** Resolves when a reply has been waited for long enough to be seen as one. */
  pause(): Promise<void>;
  onMove(move: Move): void;
  /** A hint, a mistake or the solution. */
  onHelp(): void;
  /** Whether it counts as unaided, which the host knows across reloads and tabs. */
  onSolved(): boolean;
  onChange(): void;
}

/** One go at one puzzle. The game's main line is what the player has been shown. */
export class Attempt {
  readonly game: Game;
  readonly side: Side;
  readonly puzzle: Puzzle;
  readonly #host: AttemptHost;
  #phase: Phase = { name: 'solving', hints: 0 };
  /** The end of the right moves so far. */
  #reached: GameNode;

  constructor(variant: VariantId, puzzle: Puzzle, host: AttemptHost) {
    this.game = new Game(variant, { fen: puzzle.fen });
    this.side = this.game.turn();
    this.#reached = this.game.root;
    this.puzzle = puzzle;
    this.#host = host;
  }

  get phase(): Phase {
    return this.#phase;
  }

  get isOver(): boolean {
    return this.#phase.name === 'solved' || this.#phase.name === 'revealed';
  }

  get canMove(): boolean {
    return this.#phase.name === 'solving' && this.game.current === this.#reached;
  }

  /** The player's moves still to come, the next one included. */
  get movesLeft(): number {
    return moveCount(this.puzzle) - Math.floor(this.#reached.ply / 2);
  }

  /** The move that is looked for, while the player can move. */
  get wanted(): Move | undefined {
    return this.canMove ? this.game.parseMove(this.puzzle.line[this.#reached.ply]) : undefined;
  }

  async play(input: Move): Promise<void> {
    const { wanted } = this;
    if (!wanted) return;
    const before = this.game.snapshot();
    const move = this.#show(input.uci);
    if (this.game.outcome()?.reason === 'checkmate') await this.#finish();
    else if (move.uci !== wanted.uci) await this.#refute(before, move);
    else if (this.movesLeft === 1) await this.#finish(this.puzzle.payoff);
    else await this.#reply();
  }

  /** Takes a wrong move back. */
  retry(): void {
    if (this.#phase.name !== 'wrong') return;
    this.#dropWrongLine();
    this.#enter({ name: 'solving', hints: 0 });
  }

  hint(): void {
    if (this.#phase.name !== 'solving') return;
    this.#host.onHelp();
    this.game.goTo(this.#reached);
    this.#enter({ name: 'solving', hints: Math.min(HINT_COUNT, this.#phase.hints + 1) });
  }

  /** Lays out the rest of the solution, and shows its next move. */
  reveal(): void {
    if (this.isOver) return;
    this.#dropWrongLine();
    const { line, payoff = [] } = this.puzzle;
    const [next, ...rest] = [...line, ...payoff].slice(this.#reached.ply);
    this.#show(next);
    const shown = this.game.current;
    for (const move of rest) this.game.play(move);
    this.game.goTo(shown);
    this.#host.onHelp();
    this.#enter({ name: 'revealed' });
  }

  /** Drops any reply that is still to come. */
  abandon(): void {
    this.#phase = { ...this.#phase };
  }

  /** Then plays out the payoff, so that the point is seen. */
  async #finish(payoff: readonly string[] = []): Promise<void> {
    const solved = this.#enter({ name: 'solved', isUnaided: this.#host.onSolved() });
    let end = this.game.current;
    for (const move of payoff) {
      await this.#host.pause();
      if (this.#phase !== solved) return;
      this.game.goTo(end);
      this.#show(move);
      end = this.game.current;
      this.#host.onChange();
    }
  }

  async #reply(): Promise<void> {
    this.#reached = this.game.current;
    const waiting = this.#enter({ name: 'replying' });
    await this.#host.pause();
    if (this.#phase !== waiting) return;
    this.game.goTo(this.#reached);
    this.#show(this.puzzle.line[this.#reached.ply]);
    this.#reached = this.game.current;
    this.#enter({ name: 'solving', hints: 0 });
  }

  async #refute(before: Snapshot, move: Move): Promise<void> {
    const { game } = this;
    const afterMove = game.current;
    const wrong = { name: 'wrong', move, isStalemate: game.legalMoves().length === 0 } as const;
    this.#host.onHelp();
    this.#enter(wrong);
    try {
      const [refutation] = await Promise.all([
        this.#host.refute(before, move, this.movesLeft),
        this.#host.pause(),
      ]);
      if (this.#phase !== wrong || !refutation) return;
      game.goTo(afterMove);
      this.#enter({
        ...wrong,
        refutation: { ...refutation, reply: this.#show(refutation.reply.uci) },
      });
    } catch (error) {
      if (this.#phase === wrong) throw error;
    }
  }

  #dropWrongLine(): void {
    this.game.goTo(this.#reached);
    const [wrong]: readonly MoveNode[] = this.#reached.children;
    if (wrong) this.game.remove(wrong);
  }

  #show(uci: string): Move {
    const move = this.game.play(uci);
    this.#host.onMove(move);
    return move;
  }

  #enter(phase: Phase): Phase {
    this.#phase = phase;
    this.#host.onChange();
    return phase;
  }
}
