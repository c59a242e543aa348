import type { Engine } from '../../../engine/browser.ts';
import type { GameSoFar, Strength } from '../../../engine/types.ts';
import { type Clock, stopClock } from '../../../game/clock.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import type { Side } from '../../../rules/piece.ts';
import type { Advice, Question } from './coach/advice.ts';

type Adviser = Pick<Engine, 'search' | 'acceptsDraw' | 'resigns'>;
export type LoadEngine = () => Promise<Adviser>;
/** A `tip` is thought about unasked, and holds nothing up. */
type Task = 'move' | 'draw' | 'coach' | 'tip';
export type Consultation = (
  coach: typeof import('./coach/advice.ts'),
  question: Question,
) => Promise<Advice | undefined>;

export const RESIGNS = Symbol();
/** A reply that came at once would be missed while the eye is still on one's own move. */
const SHORTEST_REPLY_MS = 450;

/** Puts one question at a time to the engine. An answer that is no longer wanted is `undefined`. */
export class Computer {
  task: Task | undefined;
  /** Why the last question went unanswered. */
  failure: unknown;
  #abort = new AbortController();
  readonly #loadEngine: LoadEngine;
  readonly #onChange: () => void;

  constructor(loadEngine: LoadEngine, onChange: () => void) {
    this.#loadEngine = loadEngine;
    this.#onChange = onChange;
  }

  get isBusy(): boolean {
    return this.task !== undefined && this.task !== 'tip';
  }

  findMove(
    game: GameSoFar,
    opponent: Strength & { readonly seed: number },
    clock: Clock | undefined,
  ): Promise<string | typeof RESIGNS | undefined> {
    const increment = clock?.control.incrementMs ?? 0;
    const remainingMs = clock && stopClock(clock, Date.now()).remainingMs;
    const limits = remainingMs && {
      clock: { remainingMs, incrementMs: { white: increment, black: increment } },
    };
    const affordableMs =
      remainingMs && clock.running ? remainingMs[clock.running.side] / 100 : Infinity;
    const pause = new Promise((resolve) =>
      setTimeout(resolve, Math.min(SHORTEST_REPLY_MS, affordableMs)),
    );
    return this.#ask('move', async (engine, signal) => {
      const answer = (await engine.resigns(game, { signal }))
        ? RESIGNS
        : (await engine.search({ ...game, ...opponent, ...limits }, { signal })).bestMove;
      await pause;
      return answer;
    });
  }

  considerDraw(game: GameSoFar, side: Side): Promise<boolean | undefined> {
    return this.#ask('draw', (engine, signal) => engine.acceptsDraw(game, side, { signal }));
  }

  /** Resolves to nothing if the question is dropped, and to no `advice` if there is none to give. */
  consult(
    task: 'coach' | 'tip',
    game: GameSoFar,
    position: Snapshot,
    consultation: Consultation,
  ): Promise<{ advice?: Advice } | undefined> {
    return this.#ask(task, async (engine, signal) => {
      const question = { game, position, signal, search: engine.search.bind(engine) };
      return { advice: await consultation(await import('./coach/advice.ts'), question) };
    });
  }

  stop(): void {
    this.#abort.abort();
    this.#abort = new AbortController();
    this.task = undefined;
    this.failure = undefined;
  }

  async #ask<Answer>(
    task: Task,
    question: (engine: Adviser, signal: AbortSignal) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    this.stop();
    const { signal } = this.#abort;
    this.task = task;
    this.#onChange();
    let answer: Answer | undefined;
    try {
      const engine = await this.#loadEngine();
      if (!signal.aborted) answer = await question(engine, signal);
    } catch (error) {
      if (!signal.aborted) this.failure = error;
    }
    if (signal.aborted) return undefined;
    this.task = undefined;
    this.#onChange();
    return answer;
  }
}
