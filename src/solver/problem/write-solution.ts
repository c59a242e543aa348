import { countMen, menOf } from '../../game/men.ts';
import { Snapshot } from '../../game/snapshot.ts';
import { opposite, SIDES } from '../../rules/piece.ts';
import { creditLines, stipulationLine } from './caption.ts';
import { PASS, playLine } from './line.ts';
import { diagramOf, type Problem, partsOf, tidyProblem, twinLines } from './problem.ts';
import type { Attack, ProblemSolution, Variation } from './solution.ts';
import { parseStipulation } from './stipulation.ts';
import { partLabel } from './twins.ts';
import { ENGLISH, type SolutionWords } from './words.ts';

/** Of each kind. No page has room for more. */
const MOST_LINES_WRITTEN = 1000;

const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`${heading}:`, ...indent(lines)] : [];
}

function turned(position: Snapshot): Snapshot {
  return position.with({ turn: opposite(position.turn) });
}

/** Defences with the same play after them share a line. */
function writeVariations(
  position: Snapshot,
  variations: readonly Variation[],
  number: number,
  words: SolutionWords,
): string[] {
  const groups = new Map<string, { defences: string[]; play: string[] }>();
  for (const { defence, answers } of variations) {
    const after = position.after(defence);
    const written = answers.map((answer) => writeAttack(after, answer, number + 1, '', words));
    const dual = `${written.map(([head]) => head).join(', ')} [${words.dual}]`;
    const play = written.length > 1 ? [dual] : (written[0] ?? ['']);
    const group = groups.get(play.join()) ?? { defences: [], play };
    group.defences.push(position.parseMove(defence).san);
    groups.set(play.join(), group);
  }
  return [...groups.values()].flatMap(({ defences, play: [head, ...rest] }) => [
    `${number}...${defences.join(', ')} ${head}`.trimEnd(),
    ...rest,
  ]);
}

function writeAttack(
  position: Snapshot,
  { move, threats, variations = [] }: Attack,
  number: number,
  mark: string,
  words: SolutionWords,
): string[] {
  const after = position.after(move);
  const threatened = threats?.map(
    (threat) => `${number + 1}.${turned(after).parseMove(threat).san}`,
  );
  let idea = threatened ? ` (${words.zugzwang})` : '';
  if (threatened?.length) idea = ` (${words.threat} ${threatened.join(', ')})`;
  return [
    `${number}.${position.parseMove(move).san}${mark}${idea}`,
    ...indent(writeVariations(after, variations, number, words)),
  ];
}

function writeForced(part: Problem, solution: ProblemSolution, words: SolutionWords): string[] {
  const position = Snapshot.fromFen(part.variant, part.fen);
  const { kind, moves } = parseStipulation(part.stipulation);
  const tries = solution.tries.flatMap((attempt) => [
    ...writeAttack(position, attempt, 1, '?', words),
    `  ${words.but} 1...${position.after(attempt.move).parseMove(attempt.refutation).san}!`,
  ]);
  const keys = solution.keys.flatMap((key) => {
    const short = key.length < moves ? ` [${words.short}: ${kind}${key.length}]` : '';
    return writeAttack(position, key, 1, `!${short}`, words);
  });
  return [
    ...section(words.setPlay, writeVariations(turned(position), solution.setPlay, 1, words)),
    ...section(words.tries, tries),
    ...section(solution.keys.length > 1 ? words.solutions : words.solution, keys),
  ];
}

/** The moves of a whole helped or series line, each with the number that goes before it, if any. */
export function numberLine(part: Problem, line: readonly string[]): string[] {
  const isSeries = parseStipulation(part.stipulation).play === 'series';
  const isSet = line[0] === PASS;
  const { moves } = playLine(part, line, isSet ? 0 : line.length - 1);
  return moves.map(({ san }, index) => {
    const ply = isSet ? index + 1 : index;
    if (isSet && index === 0) return `1...${san}`;
    if (isSeries) return index < moves.length - 1 ? `${index + 1}.${san}` : san;
    return ply % 2 === 0 ? `${ply / 2 + 1}.${san}` : san;
  });
}

/** For each solution, whether it is one too many and begins like the one before it. */
export function findDuals(
  { intended = 1 }: Problem,
  lines: ProblemSolution['solutions'],
): boolean[] {
  return lines.map(([first], index) => lines.length > intended && first === lines[index - 1]?.[0]);
}

function writeHelped(part: Problem, solution: ProblemSolution, words: SolutionWords): string[] {
  const list = (lines: ProblemSolution['solutions'], duals: boolean[] = []): string[] => [
    ...lines
      .slice(0, MOST_LINES_WRITTEN)
      .map(
        (line, index) =>
          numberLine(part, line).join(' ') + (duals[index] ? ` [${words.dual}]` : ''),
      ),
    ...(lines.length > MOST_LINES_WRITTEN
      ? [`… ${lines.length - MOST_LINES_WRITTEN} ${words.more}`]
      : []),
  ];
  const { solutions, shorter, setLines } = solution;
  return [
    ...section(words.setPlay, list(setLines.map((line) => [PASS, ...line]))),
    ...section(words.shorter, list(shorter)),
    ...section(
      solutions.length > 1 ? words.solutions : words.solution,
      list(solutions, findDuals(part, solutions)),
    ),
  ];
}

function writeHeading(problem: Problem, words: SolutionWords): string[] {
  const diagram = diagramOf(problem);
  const men = SIDES.map((side) => [words[side], ...menOf(diagram, side)].join(' '));
  const terms = `${stipulationLine(problem, words)} (${countMen(diagram)}) ${diagram.variant.name}`;
  return [...creditLines(problem), men.join(', '), terms];
}

/** A problem with what `solveProblem` found, laid out as problem magazines do. */
export function writeSolution(
  given: Problem,
  solutions: readonly ProblemSolution[],
  words: SolutionWords = ENGLISH,
): string {
  const problem = tidyProblem(given);
  const write = parseStipulation(problem.stipulation).play === 'forced' ? writeForced : writeHelped;
  const labels = [`${partLabel(0)} ${words.diagram}`, ...twinLines(problem)];
  const parts = partsOf(problem).map((part, index) => {
    const solution = solutions[index];
    const end = [words.verdict[solution.verdict], ...(solution.complete ? [] : [words.incomplete])];
    return [
      ...(labels.length > 1 ? [labels[index]] : []),
      ...write(part, solution, words),
      end.join(' '),
    ];
  });
  return [writeHeading(problem, words), ...parts].map((lines) => lines.join('\n')).join('\n\n');
}
