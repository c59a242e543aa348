import { writeUci } from '../notation/write-move.ts';
import type { Findings } from './findings.ts';
import { allowedMoves, GOALS } from './goal.ts';
import { PASS, playLine } from './problem/line.ts';
import type { Problem } from './problem/problem.ts';
import type { Attack, Variation } from './problem/solution.ts';
import { beginnerIsHunted, parseStipulation } from './problem/stipulation.ts';
import { Solver } from './solver.ts';
import type { Task } from './task.ts';
import type { Defence, Mate } from './types.ts';

/** A problem with more keys than this is no problem yet, and nobody reads their variations. */
const MOST_KEYS_FOLLOWED = 8;

export function solverFor({ variant, fen, stipulation }: Problem): Solver {
  const { goal, moves } = parseStipulation(stipulation);
  return new Solver({ variant, fen, maxMoves: moves }, GOALS[goal]);
}

/** Whether a defence stops at least one of the threats. */
export function parries({ mateIn, keys }: Defence, threat: Mate): boolean {
  if (threat.mateIn === null || mateIn === null || mateIn > threat.mateIn) return true;
  return mateIn === threat.mateIn && threat.keys.some((move) => !keys.includes(move));
}

/** Follows the play of one problem for as long as it is free of duals. */
class PlayFinder {
  constructor(
    private readonly part: Problem,
    private readonly solver: Solver,
    private readonly length: number,
  ) {}

  /** The last move of `line`, with what follows it for `depth` defences. */
  *attack(line: readonly string[], depth: number): Task<Attack> {
    const move = line[line.length - 1];
    if (depth === 0) return { move };
    const { defences, threat } = yield* this.solver.expand(line, this.length);
    if (defences.length === 0) return { move };
    const variations: Variation[] = [];
    for (const defence of defences) {
      if (defence.mateIn === null || !parries(defence, threat)) continue;
      const answers: Attack[] = [];
      const depthLeft = defence.keys.length === 1 ? depth - 1 : 0;
      for (const answer of defence.keys)
        answers.push(yield* this.attack([...line, defence.move, answer], depthLeft));
      variations.push({ defence: defence.move, answers });
    }
    const isCheck = playLine(this.part, line).position.inCheck();
    return isCheck ? { move, variations } : { move, threats: threat.keys, variations };
  }

  *setPlay(): Task<Variation[]> {
    const { defences } = yield* this.solver.expand([PASS], this.length);
    return defences
      .filter(({ mateIn }) => mateIn !== null)
      .map(({ move, keys }) => ({ defence: move, answers: keys.map((key) => ({ move: key })) }));
  }
}

/** Finds every key of a mate, stalemate or selfmate and, unless `depth` is 0, the play around it. */
export function* solveForced(findings: Findings, depth: number): Task<void> {
  const { part, keys } = findings;
  const stipulation = parseStipulation(part.stipulation);
  const solver = solverFor(part);
  yield* solver.findKeys(
    (move, needed) => {
      findings.solutions.push([move]);
      keys.push({ move, length: needed });
    },
    (step) => {
      findings.step = () => step;
    },
  );
  findings.hasAllSolutions = true;
  // A mate or stalemate in one has no defences, so it has no tries and no set play either.
  if (depth > 0 && (stipulation.moves > 1 || beginnerIsHunted(stipulation)))
    yield* findPlay(findings, solver, depth);
  findings.isComplete = true;
}

function* findPlay(findings: Findings, solver: Solver, depth: number): Task<void> {
  const { part, keys } = findings;
  const { moves: length, goal } = parseStipulation(part.stipulation);
  const finder = new PlayFinder(part, solver, length);
  if (keys.length <= MOST_KEYS_FOLLOWED) {
    for (const [index, key] of keys.entries())
      keys[index] = { ...key, ...(yield* finder.attack([key.move], depth)) };
  }
  const { position } = playLine(part, []);
  const others = allowedMoves(position, GOALS[goal])
    .map((move) => writeUci(position.variant, move))
    .filter((uci) => !keys.some(({ move }) => move === uci));
  for (const [tried, uci] of others.entries()) {
    findings.step = () => ({ length, tried, total: others.length });
    const refutations = yield* solver.refutations([uci], length, 2);
    if (refutations.length === 1)
      findings.tries.push({ ...(yield* finder.attack([uci], 1)), refutation: refutations[0] });
  }
  if (!position.inCheck()) findings.setPlay.push(...(yield* finder.setPlay()));
}
