import type { Cell } from '../../rules/cell.ts';
import { ANY_LINE, cellsBetween, liesBetween } from '../../rules/geometry.ts';
import { PAWN } from '../../rules/piece.ts';
import type { Draft } from './draft.ts';
import { type Goals, HUNTERS, type Man, PREY, TAKEN } from './men.ts';
import { cellOf, type Place, roleAt } from './places.ts';

/** Whether the last move can have brought about the check that a hunter gives from a place. */
export function mayJustHaveChecked(draft: Draft, checker: Man, place: Place): boolean {
  return (
    draft.men.travels[HUNTERS].mayCastle ||
    mayJustHaveArrived(draft, checker, place) ||
    cellsBetween(cellOf(place), cellOf(draft.goals[0])).some((cell) =>
      mayJustHaveCleared(draft, checker, cell),
    )
  );
}

function mayJustHaveArrived(draft: Draft, man: Man, place: Place): boolean {
  const { men, goals } = draft;
  const moves = draft.movesFor(man);
  if (roleAt(men.homes[man]) === PAWN) return place !== men.homes[man] || moves >= 2;
  const travel = men.travels[HUNTERS];
  const reach = men.reachOf(man);
  const to = cellOf(place);
  for (const origin of travel.stepsFrom(place)) {
    if (reach.moves[origin] >= moves) continue;
    if (!isInTheWay(goals, cellOf(origin), to, travel.attackOn(origin, to) > ANY_LINE)) return true;
  }
  return false;
}

function isInTheWay(goals: Goals, from: Cell, to: Cell, isLeap: boolean): boolean {
  return goals.some(
    (goal) =>
      goal >= 0 && (cellOf(goal) === from || (!isLeap && liesBetween(from, cellOf(goal), to))),
  );
}

/** Another hunter has left the cell, or taken a pawn on it en passant. */
function mayJustHaveCleared(draft: Draft, checker: Man, cell: Cell): boolean {
  const { men, goals } = draft;
  const skipped = cell - men.tables.pawns[men.travels[PREY].side].moves[0];
  for (let man = men.firstHunter; man < goals.length; man++) {
    if (man === checker || goals[man] === TAKEN) continue;
    const reach = men.reachOf(man);
    const moves = draft.movesFor(man);
    if (reach.movesTo(cell) < moves) return true;
    // A pawn that begins on the skipped cell has to leave it and come back.
    if (roleAt(men.homes[man]) === PAWN && (reach.movesTo(skipped) || 2) <= moves) return true;
  }
  return false;
}
