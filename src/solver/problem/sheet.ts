import type { Move } from '../../game/move.ts';
import { Snapshot } from '../../game/snapshot.ts';
import { opposite } from '../../rules/piece.ts';
import { PASS, playLine, seriesMovesOf } from './line.ts';
import type { Problem } from './problem.ts';
import type { Attack, ProblemSolution, Try, Variation } from './solution.ts';
import { parseStipulation } from './stipulation.ts';
import type { SolutionWords } from './words.ts';

/** A move as it is printed. It is the last of the first `ply` in `line`. */
export interface PrintedMove {
  readonly move: Move;
  /** The move with its number and its mark. */
  readonly text: string;
  readonly line: readonly string[];
  readonly ply: number;
}

export type Span = string | PrintedMove;

export interface Row {
  readonly indent: number;
  readonly spans: readonly Span[];
}

export interface Section {
  readonly heading: string;
  readonly rows: readonly Row[];
}

/** A position of forced play, with the way there. */
interface Place {
  readonly position: Snapshot;
  readonly line: readonly string[];
}

/** Moves that may share a row, and what follows them on it and below it. */
interface Branch {
  readonly moves: readonly PrintedMove[];
  readonly tail: readonly Span[];
  readonly below: readonly Row[];
}

export function textOf(spans: readonly Span[]): string {
  return spans.map((span) => (typeof span === 'string' ? span : span.text)).join('');
}

function joined(moves: readonly PrintedMove[], separator: string): Span[] {
  return moves.flatMap((move, index) => (index > 0 ? [separator, move] : [move]));
}

function indented(rows: readonly Row[]): Row[] {
  return rows.map(({ indent, spans }) => ({ indent: indent + 1, spans }));
}

function after({ position, line }: Place, move: string): Place {
  return {
    position:
      move === PASS ? position.with({ turn: opposite(position.turn) }) : position.after(move),
    line: [...line, move],
  };
}

function written({ position, line }: Place, uci: string, mark = ''): PrintedMove {
  const number = `${Math.floor(line.length / 2) + 1}${line.length % 2 === 0 ? '.' : '...'}`;
  const move = position.parseMove(uci);
  return { move, text: number + move.san + mark, line: [...line, uci], ply: line.length + 1 };
}

/** Moves with the same play after them share a row, and one number. */
function grouped(branches: readonly Branch[]): Row[] {
  const groups = new Map<string, Branch>();
  for (const branch of branches) {
    const play = [branch.tail, ...branch.below.map(({ spans }) => spans)].map(textOf).join('\n');
    const group = groups.get(play);
    const more = branch.moves.map((move) => ({ ...move, text: move.text.replace(/^\d+\.+/, '') }));
    groups.set(play, group ? { ...group, moves: [...group.moves, ...more] } : branch);
  }
  return [...groups.values()].flatMap(({ moves, tail, below }) => [
    { indent: 0, spans: [...joined(moves, ', '), ...tail] },
    ...below,
  ]);
}

function variationRows(
  place: Place,
  variations: readonly Variation[],
  words: SolutionWords,
): Row[] {
  return grouped(
    variations.map(({ defence, answers }) => {
      const moves = [written(place, defence)];
      const play = answers.map((answer) => attackBranch(after(place, defence), answer, '', words));
      if (play.length === 0) return { moves, tail: [], below: [] };
      const heads = joined(
        play.flatMap((branch) => branch.moves),
        ', ',
      );
      if (play.length > 1) return { moves, tail: [' ', ...heads, ` [${words.dual}]`], below: [] };
      return { moves, tail: [' ', ...heads, ...play[0].tail], below: play[0].below };
    }),
  );
}

function attackBranch(place: Place, attack: Attack, mark: string, words: SolutionWords): Branch {
  const { move, threats, variations = [] } = attack;
  const next = after(place, move);
  const threatened = threats?.map((threat) => written(after(next, PASS), threat));
  let tail: Span[] = threatened ? [` (${words.zugzwang})`] : [];
  if (threatened?.length) tail = [` (${words.threat} `, ...joined(threatened, ', '), ')'];
  const below = indented(variationRows(next, variations, words));
  return { moves: [written(place, move, mark)], tail, below };
}

function tryBranch(place: Place, attempt: Try, words: SolutionWords): Branch {
  const branch = attackBranch(place, attempt, '?', words);
  const refutation = written(after(place, attempt.move), attempt.refutation, '!');
  return {
    ...branch,
    below: [...branch.below, { indent: 1, spans: [`${words.but} `, refutation] }],
  };
}

function forcedSections(part: Problem, solution: ProblemSolution, words: SolutionWords): Section[] {
  const diagram: Place = { position: Snapshot.fromFen(part.variant, part.fen), line: [] };
  const { kind, moves } = parseStipulation(part.stipulation);
  const { setPlay, tries, keys } = solution;
  return [
    { heading: words.setPlay, rows: variationRows(after(diagram, PASS), setPlay, words) },
    { heading: words.tries, rows: grouped(tries.map((one) => tryBranch(diagram, one, words))) },
    {
      heading: keys.length > 1 ? words.solutions : words.solution,
      rows: keys.flatMap((key) => {
        const branch = attackBranch(diagram, key, '!', words);
        const short = key.length < moves ? [` [${words.short}: ${kind}${key.length}]`] : [];
        return grouped([{ ...branch, tail: [...short, ...branch.tail] }]);
      }),
    },
  ];
}

/** The moves of a line, whole or begun, each with the number that goes before it, if any. */
export function writeLine(
  part: Problem,
  line: readonly string[],
  seriesMoves?: number,
): PrintedMove[] {
  const stipulation = parseStipulation(part.stipulation);
  const { moves } = playLine(part, line, seriesMoves);
  const plies = [...line.keys()].filter((index) => line[index] !== PASS);
  // Half a move more is the second half of move 1, and set play goes without it.
  const skipped = stipulation.moves % 1 === 0 ? 0 : line[0] === PASS ? -1 : 1;
  return moves.map((move, index) => {
    const ply = plies[index];
    const counted = ply + skipped;
    let number = counted % 2 === 0 ? `${counted / 2 + 1}.` : '';
    if (stipulation.play === 'series') number = move.side === moves[0].side ? `${ply + 1}.` : '';
    if (index === 0 && counted === 1) number = '1...';
    return { move, text: number + move.san, line, ply: ply + 1 };
  });
}

function helpedSections(
  part: Problem,
  solution: ProblemSolution,
  words: SolutionWords,
  mostLines: number,
): Section[] {
  const { solutions, shorter, setLines } = solution;
  const isOverfull = solutions.length > (part.intended ?? 1);
  const rowsOf = (lines: ProblemSolution['solutions'], start: string[] = []): Row[] => {
    const rows = lines.slice(0, mostLines).map((moves, index) => {
      const line = [...start, ...moves];
      const spans = joined(writeLine(part, line, seriesMovesOf(line)), ' ');
      const isDual = lines === solutions && isOverfull && moves[0] === lines[index - 1]?.[0];
      return isDual ? [...spans, ` [${words.dual}]`] : spans;
    });
    if (lines.length > mostLines) rows.push([`… ${lines.length - mostLines} ${words.more}`]);
    return rows.map((spans) => ({ indent: 0, spans }));
  };
  return [
    { heading: words.setPlay, rows: rowsOf(setLines, [PASS]) },
    { heading: words.shorter, rows: rowsOf(shorter) },
    { heading: solutions.length > 1 ? words.solutions : words.solution, rows: rowsOf(solutions) },
  ];
}

/** What was found in one part, in the order of problem magazines, with `mostLines` of each kind. */
export function layOutSolution(
  part: Problem,
  solution: ProblemSolution,
  words: SolutionWords,
  mostLines: number,
): Section[] {
  const sections =
    parseStipulation(part.stipulation).play === 'forced'
      ? forcedSections(part, solution, words)
      : helpedSections(part, solution, words, mostLines);
  return sections.filter(({ rows }) => rows.length > 0);
}

function hasDuals({ variations = [] }: Attack): boolean {
  return variations.some(({ answers }) => answers.length > 1 || answers.some(hasDuals));
}

/** The verdict, then what qualifies it. */
export function verdictSentences(
  { verdict, keys, complete, searched }: ProblemSolution,
  words: SolutionWords,
): string[] {
  return [
    words.verdict[verdict],
    ...(verdict === 'sound' && keys.some(hasDuals) ? [words.withDuals] : []),
    ...(complete ? [] : [words.incomplete]),
    ...(complete || searched === 0 ? [] : [`${words.searched} ${searched}.`]),
  ];
}
