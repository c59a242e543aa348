import { Game } from '../../../game/game.ts';
import type { Move } from '../../../game/move.ts';
import type { GameNode, MoveNode } from '../../../game/tree.ts';
import type { Side } from '../../../rules/piece.ts';
import type { VariantId } from '../../../rules/variant.ts';
import type { MateProblem } from '../../../solver/types.ts';
import type { Result } from './progress.ts';
import { mateLength, type Puzzle } from './puzzle.ts';

export type Phase =
  | { readonly name: 'solving'; readonly hints: number }
  /** A right move has been played, and the reply is to come. */
  | { readonly name: 'replying' }
  /** `reply` is the refutation, once it is on the board. */
  | {
      readonly name: 'wrong';
      readonly move: Move;
      readonly reply?: Move;
      readonly isStalemate: boolean;
    }
  | { readonly name: 'solved'; readonly result: Result }
  | { readonly name: 'revealed' };

/** The piece, the level that it goes to, the move. */
export const HINT_COUNT = 3;

export interface AttemptHost {
  refute(problem: MateProblem, line: readonly string[]): Promise<string | undefined>;
  /** Resolves when a reply has been waited for long enough to be seen as one. */
  pause(): Promise<void>;
  onMove(move: Move): void;
  onResult(result: Result): void;
  onChange(): void;
}

/** One go at one puzzle. The game's main line is what the player has been shown. */
export class Attempt {
  readonly game: Game;
  readonly side: Side;
  readonly #puzzle: Puzzle;
  readonly #host: AttemptHost;
  #phase: Phase = { name: 'solving', hints: 0 };
  /** The end of the right moves so far. */
  #reached: GameNode;
  #wasHelped = false;

  constructor(variant: VariantId, puzzle: Puzzle, host: AttemptHost) {
    this.game = new Game(variant, { fen: puzzle.fen });
    this.side = this.game.turn();
    this.#reached = this.game.root;
    this.#puzzle = puzzle;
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

  /** The player's moves up to the mate, the next one included. */
  get movesLeft(): number {
    return mateLength(this.#puzzle) - Math.floor(this.#reached.ply / 2);
  }

  /** The move that is looked for, while the player can move. */
  get wanted(): Move | undefined {
    return this.canMove ? this.game.parseMove(this.#puzzle.line[this.#reached.ply]) : undefined;
  }

  async play(input: Move): Promise<void> {
    const { wanted } = this;
    if (!wanted) return;
    const move = this.#show(input.uci);
    if (this.game.outcome()?.reason === 'checkmate') this.#finish();
    else if (move.uci === wanted.uci) await this.#reply();
    else await this.#refute(move);
  }

  /** Takes a wrong move back. */
  retry(): void {
    if (this.#phase.name !== 'wrong') return;
    this.#dropWrongLine();
    this.#enter({ name: 'solving', hints: 0 });
  }

  hint(): void {
    if (this.#phase.name !== 'solving') return;
    this.#wasHelped = true;
    this.game.goTo(this.#reached);
    this.#enter({ name: 'solving', hints: Math.min(HINT_COUNT, this.#phase.hints + 1) });
  }

  /** Lays out the rest of the solution, and shows its next move. */
  reveal(): void {
    if (this.isOver) return;
    this.#dropWrongLine();
    const [next, ...rest] = this.#puzzle.line.slice(this.#reached.ply);
    this.#show(next);
    const shown = this.game.current;
    for (const move of rest) this.game.play(move);
    this.game.goTo(shown);
    this.#host.onResult('missed');
    this.#enter({ name: 'revealed' });
  }

  /** Drops any reply that is still to come. */
  abandon(): void {
    this.#phase = { ...this.#phase };
  }

  #finish(): void {
    const result = this.#wasHelped ? 'helped' : 'solved';
    this.#host.onResult(result);
    this.#enter({ name: 'solved', result });
  }

  async #reply(): Promise<void> {
    this.#reached = this.game.current;
    const waiting = this.#enter({ name: 'replying' });
    await this.#host.pause();
    if (this.#phase !== waiting) return;
    this.game.goTo(this.#reached);
    this.#show(this.#puzzle.line[this.#reached.ply]);
    this.#reached = this.game.current;
    this.#enter({ name: 'solving', hints: 0 });
  }

  async #refute(move: Move): Promise<void> {
    const { game } = this;
    const afterMove = game.current;
    const wrong = { name: 'wrong', move, isStalemate: game.legalMoves().length === 0 } as const;
    this.#wasHelped = true;
    this.#host.onResult('missed');
    this.#enter(wrong);

    const { variant } = game;
    const problem = { variant, fen: this.#puzzle.fen, maxMoves: mateLength(this.#puzzle) };
    const line = game.history().map(({ uci }) => uci);
    try {
      const [reply] = await Promise.all([this.#host.refute(problem, line), this.#host.pause()]);
      if (this.#phase !== wrong || reply === undefined) return;
      game.goTo(afterMove);
      this.#enter({ ...wrong, reply: this.#show(reply) });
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
