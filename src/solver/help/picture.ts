import { isOpen } from '../../rules/attacks.ts';
import { type Cell, NO_CELL } from '../../rules/cell.ts';
import { areNeighbours, liesBetween } from '../../rules/geometry.ts';
import { EMPTY, PAWN } from '../../rules/piece.ts';
import type { Draft } from './draft.ts';
import { mayJustHaveChecked } from './last-move.ts';
import { FREE, HUNTERS, type Man, type Men, manOn, PREY } from './men.ts';
import { cellOf, type Place, roleAt } from './places.ts';

/** Why a picture is not the goal, given as all that could make a difference. */
export interface Flaw {
  /** Those who might be elsewhere. */
  readonly culprits: Man[];
  /** A move or an attack that a man might block, by standing between or on `to`. */
  readonly from: Cell;
  readonly to: Cell;
  /** A cell that one more hunter might attack. */
  readonly exposed: Cell;
}

const NOBODY = -1;

/** Whether a man might cure a flaw by going to a place. */
export function mayCure(men: Men, man: Man, place: Place, { from, to, exposed }: Flaw): boolean {
  const cell = cellOf(place);
  if (cell === to || (to !== NO_CELL && liesBetween(from, cell, to))) return true;
  const isHunter = man >= men.firstHunter;
  return isHunter && exposed !== NO_CELL && men.travels[HUNTERS].attackOn(place, exposed) !== 0;
}

/** The position at the end of a draft, if the free men stay at home. Those who are away are left out. */
export class Picture {
  /** One more than the team, for each man. */
  private readonly board: Uint8Array;
  private readonly places: Place[];
  private readonly men: Men;

  constructor(
    private readonly draft: Draft,
    private readonly needsCheck: boolean,
  ) {
    this.men = draft.men;
    this.board = this.men.tables.emptyBoard.slice();
    this.places = this.men.homes.slice();
  }

  findFlaw(): Flaw | undefined {
    const { board, places, men } = this;
    const { goals } = this.draft;
    let flaw: Flaw | undefined;
    for (let man = 0; man < places.length; man++) {
      places[man] = goals[man] === FREE ? men.homes[man] : goals[man];
      if (places[man] < 0) continue;
      const cell = cellOf(places[man]);
      if (board[cell] !== EMPTY) flaw ??= this.clash(man, manOn(places, cell));
      board[cell] = men.teamOf(man) + 1;
    }
    flaw ??= this.inspect();
    for (const place of places) if (place >= 0) board[cellOf(place)] = EMPTY;
    return flaw;
  }

  /** Of several flaws it prefers one by a man who is not free, as that has few cures. */
  private inspect(): Flaw | undefined {
    const { places, draft } = this;
    const { goals } = draft;
    const { firstHunter } = this.men;
    const king = cellOf(places[0]);
    const otherKing = cellOf(places[firstHunter]);
    if (areNeighbours(king, otherKing)) return this.clash(0, firstHunter);
    let checker = NOBODY;
    for (let man = firstHunter + 1; man < places.length; man++) {
      if (!this.attacks(man, king)) continue;
      if (!this.needsCheck || !mayJustHaveChecked(draft, man, places[man]))
        return this.attack([man], king);
      checker = man;
    }
    if (checker === NOBODY && this.needsCheck) return this.exposure([], NO_CELL, NO_CELL, king);
    let flaw: Flaw | undefined;
    for (let man = 1; man < firstHunter && !flaw; man++)
      if (goals[man] >= 0) flaw = this.moveOf(man, checker);
    flaw ??= this.moveOf(0, NOBODY);
    for (let man = 1; man < firstHunter && !flaw; man++)
      if (goals[man] === FREE) flaw = this.moveOf(man, checker);
    for (let man = 1; man < firstHunter && !flaw; man++)
      if (this.attacks(man, otherKing)) flaw = this.attack([man, firstHunter], otherKing);
    return flaw;
  }

  /** A legal move of one of the prey. Castling, double steps and en passant are left to the search. */
  private moveOf(man: Man, checker: Man): Flaw | undefined {
    const { board, places, men } = this;
    const travel = men.travels[PREY];
    const place = places[man];
    const from = cellOf(place);
    const king = cellOf(places[0]);
    const check = checker === NOBODY ? NO_CELL : cellOf(places[checker]);
    const isPawn = roleAt(place) === PAWN;
    for (const step of travel.stepsFrom(place)) {
      const to = cellOf(step);
      if (check !== NO_CELL && to !== check && !liesBetween(king, to, check)) continue;
      const victim = board[to];
      const canGo =
        isPawn && victim === EMPTY
          ? men.tables.pawns[travel.side].moves.includes(to - from)
          : victim !== PREY + 1 && isOpen(board, travel.attackOn(place, to), from, to);
      if (!canGo) continue;
      const exposed = man === 0 ? to : king;
      board[to] = PREY + 1;
      board[from] = EMPTY;
      const isLegal = this.isSafe(exposed, to);
      board[from] = PREY + 1;
      board[to] = victim;
      if (!isLegal) continue;
      const culprits = isPawn && victim !== EMPTY ? [man, manOn(places, to)] : [man];
      return this.exposure(culprits, from, to, exposed);
    }
    return undefined;
  }

  /** From every hunter but one who is taken on `taken`. */
  private isSafe(cell: Cell, taken: Cell): boolean {
    for (let man = this.men.firstHunter; man < this.places.length; man++)
      if (this.attacks(man, cell) && cellOf(this.places[man]) !== taken) return false;
    return true;
  }

  private attacks(man: Man, cell: Cell): boolean {
    const place = this.places[man];
    if (place < 0) return false;
    return isOpen(this.board, this.men.travelOf(man).attackOn(place, cell), cellOf(place), cell);
  }

  private clash(one: Man, other: Man): Flaw {
    return { culprits: [one, other], from: NO_CELL, to: NO_CELL, exposed: NO_CELL };
  }

  private attack(culprits: Man[], to: Cell): Flaw {
    return { culprits, from: cellOf(this.places[culprits[0]]), to, exposed: NO_CELL };
  }

  /** Whoever shields the cell from a hunter is a culprit too. */
  private exposure(culprits: Man[], from: Cell, to: Cell, exposed: Cell): Flaw {
    const { places, men } = this;
    for (let hunter = men.firstHunter; hunter < places.length; hunter++) {
      const place = places[hunter];
      if (place < 0 || !men.travels[HUNTERS].attackOn(place, exposed)) continue;
      for (let man = 1; man < places.length; man++)
        if (places[man] >= 0 && liesBetween(cellOf(place), cellOf(places[man]), exposed))
          culprits.push(man);
    }
    return { culprits, from, to, exposed };
  }
}
