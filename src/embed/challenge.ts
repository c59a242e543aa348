import { Game } from '../game/game.ts';
import type { Move } from '../game/move.ts';
import { judgeLine, solutionLine } from '../solver/judge.ts';
import { type Problem, partsOf } from '../solver/problem/problem.ts';

export type Standing = 'open' | 'thinking' | 'right' | 'wrong' | 'solved' | 'shown' | 'unsolvable';

/** A visitor's attempt at a problem. The answer is worked out when needed, so the page holds none. */
export class Challenge {
  readonly parts: readonly Problem[];
  part = 0;
  standing: Standing = 'open';
  game: Game;
  /** How many moves of the line are known to be right. */
  #sound = 0;
  #work = new AbortController();
  readonly #onChange: () => void;

  constructor(
    readonly problem: Problem,
    onChange: () => void,
  ) {
    this.parts = partsOf(problem);
    this.game = this.#gameAfter([]);
    this.#onChange = onChange;
  }

  get line(): string[] {
    return this.game.mainline().map(({ move }) => move.uci);
  }

  get awaitsMove(): boolean {
    return ['open', 'right'].includes(this.standing) && this.game.current.children.length === 0;
  }

  /** Resolves to whether the move solved the part. */
  async play(move: Move): Promise<boolean> {
    this.game.play(move);
    const judgement = await this.#think((signal) =>
      judgeLine(this.parts[this.part], this.line, { signal }),
    );
    if (!judgement) return false;
    const { verdict, reply } = judgement.result;
    this.game.goTo(this.game.mainline().at(-1) ?? this.game.root);
    if (reply) this.game.play(reply);
    if (verdict !== 'wrong') this.#sound = this.line.length;
    this.#become(verdict);
    return verdict === 'solved';
  }

  /** Takes back a wrong move. */
  retry(): void {
    this.game = this.#gameAfter(this.line.slice(0, this.#sound));
    this.#become('open');
  }

  begin(part = this.part): void {
    this.stop();
    this.part = part;
    this.#sound = 0;
    this.retry();
  }

  async reveal(): Promise<void> {
    this.begin();
    const found = await this.#think((signal) => solutionLine(this.parts[this.part], { signal }));
    if (!found) return;
    this.game = this.#gameAfter(found.result ?? []);
    this.game.goTo(this.game.mainline().at(0) ?? this.game.root);
    this.#become(found.result ? 'shown' : 'unsolvable');
  }

  stop(): void {
    this.#work.abort();
    if (this.standing === 'thinking') this.retry();
  }

  /** Nothing, if it was stopped. */
  async #think<T>(work: (signal: AbortSignal) => Promise<T>): Promise<{ result: T } | undefined> {
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.#become('thinking');
    try {
      const result = await work(signal);
      return signal.aborted ? undefined : { result };
    } catch (error) {
      if (!signal.aborted) throw error;
      return undefined;
    }
  }

  #gameAfter(line: readonly string[]): Game {
    const { variant, fen } = this.parts[this.part];
    const game = new Game(variant, { fen });
    for (const move of line) game.play(move);
    return game;
  }

  #become(standing: Standing): void {
    this.standing = standing;
    this.#onChange();
  }
}
