import type { Engine } from '../../../engine/browser.ts';
import type { SearchRequest } from '../../../engine/types.ts';
import { type Clock, stopClock } from '../../../game/clock.ts';
import type { Move } from '../../../game/move.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import type { Side } from '../../../rules/piece.ts';
import type { Warning } from './coach/warning.ts';

type Adviser = Pick<Engine, 'search' | 'acceptsDraw' | 'newGame'>;
export type LoadEngine = () => Promise<Adviser>;
type Task = 'move' | 'hint' | 'draw' | 'coach';

/** A reply that came at once would be missed while the eye is still on one's own move. */
const SHORTEST_REPLY_MS = 450;
const HINT_MS = 1000;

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

  findMove(request: SearchRequest, clock: Clock | undefined): Promise<string | undefined> {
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
      const { bestMove } = await engine.search({ ...request, ...limits }, { signal });
      await pause;
      return bestMove;
    });
  }

  findHint(request: SearchRequest): Promise<string | undefined> {
    return this.#ask(
      'hint',
      async (engine, signal) =>
        (await engine.search({ ...request, moveTimeMs: HINT_MS }, { signal })).bestMove,
    );
  }

  considerDraw(request: SearchRequest, side: Side): Promise<boolean | undefined> {
    return this.#ask('draw', (engine, signal) => engine.acceptsDraw(request, side, { signal }));
  }

  coach(before: Snapshot, move: Move): Promise<{ warning?: Warning } | undefined> {
    return this.#ask('coach', async (engine, signal) => {
      const { findWarning } = await import('./coach/warning.ts');
      return { warning: await findWarning(before, move, engine.search.bind(engine), signal) };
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
      // What it has seen for the player must not make a weak opponent stronger.
      if (task !== 'move') await engine.newGame();
    } catch (error) {
      if (!signal.aborted) this.failure = error;
    }
    if (signal.aborted) return undefined;
    this.task = undefined;
    this.#onChange();
    return answer;
  }
}
