import type { Side } from '../../../rules/piece.ts';
import { diagramOf, type Problem } from '../../../solver/problem/problem.ts';
import { customaryTurn, parseStipulation } from '../../../solver/problem/stipulation.ts';

/** Undefined where the other side is in check, and so has to begin. */
export function withBeginner(problem: Problem, turn: Side): Problem | undefined {
  const diagram = diagramOf(problem);
  if (diagram.turn === turn) return problem;
  const turned = diagram.with({ turn });
  return turned.error() ? undefined : { ...problem, fen: turned.fen() };
}

/** Between forced and helped play the turn goes with custom: White begins one, Black the other. */
export function withStipulation(problem: Problem, stipulation: string): Problem {
  const [before, after] = [problem.stipulation, stipulation].map((text) =>
    customaryTurn(parseStipulation(text)),
  );
  const restated = { ...problem, stipulation };
  return before === after ? restated : (withBeginner(restated, after) ?? restated);
}
