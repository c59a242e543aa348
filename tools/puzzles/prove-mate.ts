import { Snapshot } from '../../src/game/snapshot.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import { groupDefences } from '../../src/solver/defence-groups.ts';
import { Solver } from '../../src/solver/solver.ts';
import { runToEnd } from '../../src/solver/task.ts';
import type { Defence } from '../../src/solver/types.ts';

/** A reply that has an answer of its own is a real defence; most others just ignore the threat. */
function mostTesting(position: Snapshot, defences: readonly Defence[]): Defence[] {
  const captures = ({ move }: Defence): number => (position.parseMove(move).captured ? 1 : 0);
  return groupDefences(position, defences)
    .sort((a, b) => a[0].keys.length - b[0].keys.length || a.length - b.length)
    .map((group) => group.toSorted((a, b) => captures(b) - captures(a))[0]);
}

/**
 * The solution of a position as a puzzle, if it is one: the shortest mate takes exactly `length`
 * moves, each reply holds out longest, and only one move mates in time at every step but the last.
 */
export function proveMate(variant: VariantId, fen: string, length: number): string[] | undefined {
  const solver = new Solver({ variant, fen, maxMoves: length });

  const finish = (
    line: string[],
    position: Snapshot,
    keys: readonly string[],
  ): string[] | undefined => {
    const movesLeft = length - line.length / 2;
    const [key] = keys;
    if (movesLeft === 1) return [...line, key];
    if (keys.length > 1) return undefined;
    const after = position.after(key);
    const longest = runToEnd(solver.expand([...line, key], length)).defences.filter(
      ({ mateIn }) => mateIn === movesLeft - 1,
    );
    for (const defence of mostTesting(after, longest)) {
      const solution = finish(
        [...line, key, defence.move],
        after.after(defence.move),
        defence.keys,
      );
      if (solution) return solution;
    }
    return undefined;
  };

  const { mateIn, keys } = runToEnd(solver.solve());
  return mateIn === length ? finish([], Snapshot.fromFen(variant, fen), keys) : undefined;
}
