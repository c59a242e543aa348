import type { Snapshot } from '../game/snapshot.ts';
import { groupDefences } from './defence-groups.ts';
import type { Mate, MateSolution } from './types.ts';

/** A move of the mating side. Below the depth asked for, and after mate, it has only `move`. */
export interface Branch {
  readonly move: string;
  readonly threat?: Mate;
  readonly defences?: readonly DefenceBranch[];
}

export interface DefenceBranch {
  readonly move: string;
  readonly mateIn: number | null;
  readonly answers: readonly Branch[];
}

/** Every key with its defences, their answers and so on, for `depth` moves of the defender. */
export function growTree(solution: MateSolution, depth: number): Promise<Branch[]> {
  const grow = async (line: readonly string[], { mateIn, keys }: Mate): Promise<Branch[]> => {
    if (mateIn === 1 || line.length >= 2 * depth) return keys.map((move) => ({ move }));
    const branches: Branch[] = [];
    for (const move of keys) {
      const variations = await solution.expand([...line, move]);
      const defences: DefenceBranch[] = [];
      for (const defence of variations.defences) {
        const answers = await grow([...line, move, defence.move], defence);
        defences.push({ move: defence.move, mateIn: defence.mateIn, answers });
      }
      branches.push({ move, threat: variations.threat, defences });
    }
    return branches;
  };
  return grow([], solution);
}

function written(position: Snapshot, moves: readonly string[]): string {
  return moves.map((move) => position.parseMove(move).san).join(', ');
}

function writeThreat(position: Snapshot, threat: Mate | undefined, number: number): string {
  if (!threat || position.checkers().length > 0) return '';
  if (threat.mateIn === null) return ' (zugzwang)';
  const passed = position.with({ turn: position.turn === 'white' ? 'black' : 'white' });
  return ` (threat: ${number + 1}. ${written(passed, threat.keys)})`;
}

function* writeDefences(
  position: Snapshot,
  defences: readonly DefenceBranch[],
  number: number,
): Generator<string> {
  const keyed = defences.map((defence) => ({
    ...defence,
    keys: defence.answers.map(({ move }) => move),
  }));
  const goesDeeper = keyed.filter(({ answers }) => answers.some((answer) => answer.defences));
  for (const { move, answers } of goesDeeper) {
    yield `${number}... ${written(position, [move])}`;
    for (const line of writeTree(position.after(move), answers, number + 1)) yield `  ${line}`;
  }
  for (const group of groupDefences(
    position,
    keyed.filter((defence) => !goesDeeper.includes(defence)),
  )) {
    const [{ move, mateIn, keys }] = group;
    const moves = group.map((defence) => defence.move);
    const length = mateIn !== null && mateIn > 1 ? ` (mate on move ${number + mateIn})` : '';
    yield `${number}... ${written(position, moves)}`;
    yield `  ${number + 1}. ${written(position.after(move), keys)}${length}`;
  }
}

/** The tree as indented lines. As in problems, the mating side's moves are numbered from 1. */
export function* writeTree(
  position: Snapshot,
  branches: readonly Branch[],
  number = 1,
): Generator<string> {
  for (const { move, threat, defences = [] } of branches) {
    const after = position.after(move);
    yield `${number}. ${written(position, [move])}${writeThreat(after, threat, number)}`;
    for (const line of writeDefences(after, defences, number)) yield `  ${line}`;
  }
}
