import { countMen, writeMen } from '../../game/men.ts';
import { checkArgument, listOf, OBJECT, withFields } from '../../notation/arguments.ts';
import { creditLines, partLines, stipulationLine } from './caption.ts';
import { diagramOf, type Problem, partsOf, tidyProblem } from './problem.ts';
import { layOutSolution, textOf, verdictSentences } from './sheet.ts';
import type { ProblemSolution } from './solution.ts';
import { ENGLISH, type SolutionWords } from './words.ts';

/** Of each kind. No page has room for more. */
const MOST_LINES_WRITTEN = 1000;

const LIST = listOf(OBJECT);
const SOLUTION = withFields('as solveProblem gives it', {
  solutions: LIST,
  shorter: LIST,
  keys: LIST,
  tries: LIST,
  setPlay: LIST,
  setLines: LIST,
});

function writeHeading(problem: Problem, words: SolutionWords): string[] {
  const diagram = diagramOf(problem);
  const terms = `${stipulationLine(problem, words)} (${countMen(diagram)}) ${diagram.variant.name}`;
  return [...creditLines(problem), writeMen(diagram, words), terms];
}

/** A problem with what `solveProblem` found, laid out as problem magazines do. */
export function writeSolution(
  given: Problem,
  solutions: readonly ProblemSolution[],
  words: SolutionWords = ENGLISH,
): string {
  const problem = tidyProblem(given);
  for (let part = 0; part <= (problem.twins?.length ?? 0); part++)
    checkArgument('The solution of each part', solutions?.[part], SOLUTION);
  checkArgument('The words', words, withFields('complete', { verdict: OBJECT }));
  const labels = partLines(problem, words);
  const parts = partsOf(problem).map((part, index) => [
    ...(labels.length > 1 ? [labels[index]] : []),
    ...layOutSolution(part, solutions[index], words, MOST_LINES_WRITTEN).flatMap(
      ({ heading, rows }) => [
        `${heading}:`,
        ...rows.map(({ indent, spans }) => '  '.repeat(indent + 1) + textOf(spans)),
      ],
    ),
    verdictSentences(solutions[index], words).join(' '),
  ]);
  return [writeHeading(problem, words), ...parts].map((lines) => lines.join('\n')).join('\n\n');
}
