import { liesBetween } from '../rules/geometry.ts';
import { BLACK, type SideCode, sideOf, WHITE } from '../rules/piece.ts';
import type { Spot } from './grid.ts';
import { KING_COUNT, type Layout } from './layout.ts';
import { BY_SLIDE, type Routes, routesOf } from './routes.ts';

/** The few men of an ending on the board: far lighter to set up than a `Position`. */
export class Arrangement {
  /** By man. */
  readonly routes: readonly Routes[];
  readonly spots: Int32Array;
  /** By spot: how many men are there. */
  readonly occupied: Uint8Array;
  /** By side: its men, the king last, since its moves are the dearest to look up. */
  readonly armies: readonly Int32Array[];

  constructor(private readonly layout: Layout) {
    const { variant, pieces } = layout;
    this.routes = pieces.map((piece) => routesOf(variant, piece));
    this.spots = new Int32Array(pieces.length);
    this.occupied = new Uint8Array(layout.spotCount);
    this.armies = [WHITE, BLACK].map((side) =>
      Int32Array.from(pieces.keys())
        .filter((man) => sideOf(pieces[man]) === side)
        .reverse(),
    );
  }

  setUp(index: number): void {
    const { spots, occupied } = this;
    for (let man = 0; man < spots.length; man++) occupied[spots[man]] = 0;
    this.layout.spotsAt(index, spots);
    for (let man = 0; man < spots.length; man++) occupied[spots[man]]++;
  }

  /** No two men share a cell, and no pawn stands where it would have promoted. */
  isPossible(): boolean {
    const { spots, occupied, routes } = this;
    for (let man = KING_COUNT; man < spots.length; man++)
      if (occupied[spots[man]] > 1 || routes[man].promotesAt[spots[man]] !== 0) return false;
    return true;
  }

  attacks(man: number, target: Spot): boolean {
    const { spots } = this;
    const way = this.routes[man].attacks[spots[man] * this.layout.spotCount + target];
    if (way !== BY_SLIDE) return way !== 0;
    const { cells } = this.layout.grid;
    for (let other = 0; other < spots.length; other++)
      if (liesBetween(cells[spots[man]], cells[spots[other]], cells[target])) return false;
    return true;
  }

  isInCheck(side: SideCode): boolean {
    const enemies = this.armies[side ^ 1];
    for (let slot = 0; slot < enemies.length - 1; slot++)
      if (this.attacks(enemies[slot], this.spots[side])) return true;
    return false;
  }
}
