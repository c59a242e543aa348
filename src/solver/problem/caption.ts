import type { DiagramOptions } from '../../diagram/diagram.ts';
import { diagramOf, type Problem, twinLines } from './problem.ts';
import { customaryTurn, parseStipulation } from './stipulation.ts';
import { partLabel } from './twins.ts';
import { ENGLISH, type SolutionWords } from './words.ts';

export function creditLines({ author, source }: Problem): string[] {
  return [author ?? '', source ?? ''].filter(Boolean);
}

/** Such as `h#2, 2 solutions`. It says who begins only where that goes against custom. */
export function stipulationLine(problem: Problem, words: SolutionWords): string {
  const { stipulation, intended = 1 } = problem;
  const { turn } = diagramOf(problem);
  const terms = [stipulation];
  if (intended > 1) terms.push(`${intended} ${words.intended}`);
  if (turn !== customaryTurn(parseStipulation(stipulation))) terms.push(words[`${turn}Begins`]);
  return terms.join(', ');
}

/** The name of each part: `a) diagram`, then the twins. */
export function partLines(problem: Problem, words: SolutionWords): string[] {
  return [`${partLabel(0)} ${words.diagram}`, ...twinLines(problem)];
}

/** What is printed around a problem's diagram. */
export function problemCaptions(problem: Problem, words: SolutionWords = ENGLISH): DiagramOptions {
  return {
    title: creditLines(problem).join('\n'),
    stipulation: stipulationLine(problem, words),
    notes: twinLines(problem),
  };
}
