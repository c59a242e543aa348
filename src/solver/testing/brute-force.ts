import { writeUci } from '../../notation/write-move.ts';
import { legalMoves } from '../../rules/movegen.ts';

// The definition of a forced mate, with no table, ordering or shortcut to share a bug with the solver.

function after(position, move, question) {
  position.make(move);
  const answer = question();
  position.unmake();
  return answer;
}

function isKey(position, key, moves) {
  return after(position, key, () => {
    const defences = legalMoves(position);
    if (defences.length === 0) return position.inCheck();
    const stillMates = () => legalMoves(position).some((next) => isKey(position, next, moves - 1));
    return moves > 1 && defences.every((defence) => after(position, defence, stillMates));
  });
}

export function bruteForce(position, maxMoves) {
  for (let mateIn = 1; mateIn <= maxMoves; mateIn++) {
    const keys = legalMoves(position).filter((move) => isKey(position, move, mateIn));
    if (keys.length > 0)
      return { mateIn, keys: keys.map((key) => writeUci(position.variant, key)).sort() };
  }
  return { mateIn: null, keys: [] };
}
