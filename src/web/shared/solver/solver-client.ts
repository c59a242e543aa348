import { proxy, type Remote, wrap } from 'comlink';
import type { Judgement } from '../../../solver/judge.ts';
import type { Problem } from '../../../solver/problem/problem.ts';
import type { ProblemProgress, ProblemSolution } from '../../../solver/problem/solution.ts';
import type { MateProblem, Variations } from '../../../solver/types.ts';
import type { SolverService } from './solver.worker.ts';

interface Connection {
  readonly worker: Worker;
  readonly service: Remote<SolverService>;
  /** Rejects if the worker cannot be loaded or dies, which would leave its calls unanswered. */
  readonly failure: Promise<never>;
}

function connect(): Connection {
  const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) =>
      reject(new Error(message ?? 'The solver could not be loaded'));
  });
  return { worker, service: wrap<SolverService>(worker), failure };
}

/** The solver in a worker that starts when first asked. A new question rejects the one before. */
export class SolverClient {
  #connection: Connection | undefined;

  solve(
    problem: Problem,
    onProgress: (progress: ProblemProgress) => void,
  ): Promise<ProblemSolution[]> {
    return this.#ask((service) => service.solve(problem, proxy(onProgress)));
  }

  /** Has `solve` answer now, with what is known so far. */
  stop(): void {
    void this.#connection?.service.stop();
  }

  /** A branch of forced play. */
  expand(part: Problem, line: readonly string[]): Promise<Variations> {
    return this.#ask((service) => service.expand(part, line));
  }

  judge(part: Problem, line: readonly string[]): Promise<Judgement> {
    return this.#ask((service) => service.judge(part, line));
  }

  /** One solution from its first move to its last, if there is any. */
  reveal(part: Problem): Promise<string[] | undefined> {
    return this.#ask((service) => service.reveal(part));
  }

  refute(problem: MateProblem, line: readonly string[]): Promise<string | undefined> {
    return this.#ask((service) => service.refute(problem, line));
  }

  /** Stops the worker and frees its memory. Open questions stay unanswered. */
  close(): void {
    this.#connection?.worker.terminate();
    this.#connection = undefined;
  }

  #ask<Answer>(question: (service: Remote<SolverService>) => Promise<Answer>): Promise<Answer> {
    if (!this.#connection) {
      this.#connection = connect();
      this.#connection.failure.catch(() => this.close());
    }
    return Promise.race([question(this.#connection.service), this.#connection.failure]);
  }
}
