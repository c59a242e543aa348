import { type Cell, NO_CELL } from '../../rules/cell.ts';
import { KING, roleOf, type SideCode } from '../../rules/piece.ts';
import { listStart, officerList, pawnList } from '../../rules/placement.ts';
import type { Position } from '../../rules/position.ts';
import type { Tables } from '../../rules/tables.ts';
import { cellOf, type Place, placeOf, type Reach, UNREACHABLE } from './places.ts';
import { type Travel, travelOf } from './travel.ts';

/** A man's number. The hunted king is 0 and his men follow, then the hunters' king and the hunters. */
export type Man = number;

export type Team = number;
export const PREY = 0;
export const HUNTERS = 1;

/** A number of moves for each team. */
export type Moves = readonly number[];

/** By man: his place at the end of the line, or one of the three below. */
export type Goals = readonly Place[];
/** He is captured. */
export const TAKEN = -1;
/** He may end anywhere, or be captured. */
export const FREE = -2;
/** He ends somewhere other than at home. */
export const AWAY = -3;

/** The men of a position, numbered so that they can be followed through a line. */
export class Men {
  readonly tables: Tables;
  /** By man: his place when the line begins. */
  readonly homes: Place[] = [];
  readonly firstHunter: Man;
  /** By team. */
  readonly travels: readonly Travel[];
  readonly hasEnPassant: boolean;

  constructor(position: Position, hunter: SideCode) {
    this.tables = position.tables;
    this.travels = [travelOf(position, hunter ^ 1), travelOf(position, hunter)];
    this.enlist(position, hunter ^ 1);
    this.firstHunter = this.homes.length;
    this.enlist(position, hunter);
    this.hasEnPassant = position.enPassant !== NO_CELL;
  }

  teamOf(man: Man): Team {
    return man < this.firstHunter ? PREY : HUNTERS;
  }

  travelOf(man: Man): Travel {
    return this.travels[this.teamOf(man)];
  }

  /** From his home. */
  reachOf(man: Man): Reach {
    return this.travelOf(man).reachOf(this.homes[man]);
  }

  /** The fewest moves that take a team from its places to its goals. */
  distance(team: Team, places: readonly Place[], goals: Goals): number {
    const end = team === PREY ? this.firstHunter : goals.length;
    let moves = 0;
    for (let man = team === PREY ? 0 : this.firstHunter; man < end; man++) {
      if (goals[man] < 0) continue;
      if (places[man] === TAKEN) return UNREACHABLE;
      moves += this.travels[team].distance(places[man], goals[man]);
    }
    return moves;
  }

  private enlist(position: Position, side: SideCode): void {
    const { board, lists, listEnds } = position;
    this.homes.push(placeOf(KING, position.king(side)));
    for (const list of [officerList(side), pawnList(side)])
      for (let slot = listStart(list); slot < listEnds[list]; slot++)
        this.homes.push(placeOf(roleOf(board[lists[slot]]), lists[slot]));
  }
}

export function manOn(places: readonly Place[], cell: Cell): Man {
  return places.findIndex((place) => place >= 0 && cellOf(place) === cell);
}
