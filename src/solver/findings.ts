import { hasLegalMove } from '../rules/movegen.ts';
import { playLine } from './problem/line.ts';
import type { Problem } from './problem/problem.ts';
import type {
  Key,
  ProblemProgress,
  ProblemSolution,
  Try,
  Variation,
  Verdict,
} from './problem/solution.ts';
import { parseStipulation } from './problem/stipulation.ts';

type Step = Pick<ProblemProgress, 'length' | 'tried' | 'total'>;

/** What is known of one part of a problem. A search adds to it, and may be given up at any time. */
export class Findings {
  readonly solutions: string[][] = [];
  readonly shorter: string[][] = [];
  readonly keys: Key[] = [];
  readonly tries: Try[] = [];
  readonly setPlay: Variation[] = [];
  readonly setLines: string[][] = [];
  hasAllSolutions = false;
  isComplete = false;
  step: () => Step = () => ({ length: 1, tried: 0, total: 1 });

  constructor(readonly part: Problem) {}

  get found(): number {
    return this.solutions.length + this.shorter.length;
  }

  toSolution(): ProblemSolution {
    const { solutions, shorter, keys, tries, setPlay, setLines, isComplete: complete } = this;
    const verdict = this.verdict();
    const { moves } = parseStipulation(this.part.stipulation);
    return {
      fen: this.part.fen,
      verdict,
      solutions,
      shorter,
      complete,
      searched: this.hasAllSolutions ? moves : Math.max(0, this.step().length - 1),
      keys,
      tries,
      setPlay,
      setLines,
    };
  }

  /** A fault that has been found stays one, however much is still unknown. */
  private verdict(): Verdict {
    const { stipulation, intended = 1 } = this.part;
    const { solutions, shorter, keys } = this;
    const { moves } = parseStipulation(stipulation);
    const { position } = playLine(this.part, []);
    if (!hasLegalMove(position)) return position.inCheck() ? 'checkmate' : 'stalemate';
    if (shorter.length > 0 || keys.some(({ length }) => length < moves)) return 'short';
    if (new Set(solutions.map(([first]) => first)).size > intended) return 'cooked';
    if (!this.hasAllSolutions) return 'unfinished';
    if (solutions.length > intended) return 'dual';
    if (solutions.length === 0) return 'no-solution';
    return solutions.length < intended ? 'too-few' : 'sound';
  }
}
