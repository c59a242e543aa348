import { KING, makePiece, WHITE } from '../../src/rules/piece.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { gridOf, type Spot, type SpotMap } from '../../src/tables/grid.ts';
import type { Material } from '../../src/tables/material.ts';
import { type Rays, routesOf } from '../../src/tables/routes.ts';

/** Numbers the placings of White's men: the king, man 0, on one spot of each symmetric class. */
export class Formations {
  readonly count: number;
  readonly spotCount: number;
  /** By man. */
  readonly rays: readonly Rays[];
  readonly strides: Int32Array;
  readonly spots: Int32Array;
  /** By spot: how many men are there. */
  readonly occupied: Uint8Array;
  /** By the king's spot: the symmetries that take it to its class's own. */
  readonly turns: readonly (readonly SpotMap[])[];
  private readonly kingSpots: readonly Spot[];
  private readonly kingClasses: Int32Array;
  private readonly symmetryCount: number;

  constructor(variant: Variant, army: Material) {
    const { cells, symmetries } = gridOf(variant);
    const men = [makePiece(WHITE, KING), ...army];
    const least = [...cells.keys()].map((spot) => Math.min(...symmetries.map((map) => map[spot])));
    this.spotCount = cells.length;
    this.symmetryCount = symmetries.length;
    this.kingSpots = [...new Set(least)];
    this.kingClasses = Int32Array.from(least, (spot) => this.kingSpots.indexOf(spot));
    this.turns = least.map((own, spot) => symmetries.filter((map) => map[spot] === own));
    this.rays = men.map((piece) => routesOf(variant, piece).onward);
    this.strides = Int32Array.from(men, (_, man) => cells.length ** (army.length - man));
    this.count = this.kingSpots.length * this.strides[0];
    this.spots = new Int32Array(men.length);
    this.occupied = new Uint8Array(cells.length);
  }

  setUp(formation: number): void {
    const { spots, occupied, strides, spotCount } = this;
    for (let man = 0; man < spots.length; man++) occupied[spots[man]] = 0;
    spots[0] = this.kingSpots[(formation / strides[0]) | 0];
    for (let man = 1; man < spots.length; man++)
      spots[man] = ((formation / strides[man]) | 0) % spotCount;
    for (let man = 0; man < spots.length; man++) occupied[spots[man]]++;
  }

  /** The number of the formation in hand, with the king on `king`, after one of its `turns`. */
  imageUnder(turn: SpotMap, king: Spot): number {
    let formation = this.kingClasses[king];
    for (let man = 1; man < this.spots.length; man++)
      formation = Math.imul(formation, this.spotCount) + turn[this.spots[man]];
    return formation;
  }

  /** Whether the one in hand comes first among its copies, which a king on an axis gives it. */
  isFirstCopy(formation: number): boolean {
    const king = this.spots[0];
    return this.turns[king].every((turn) => this.imageUnder(turn, king) >= formation);
  }

  /** How many spots of the king a formation stands for. */
  weightOf(formation: number): number {
    const king = this.kingSpots[(formation / this.strides[0]) | 0];
    return this.symmetryCount / this.turns[king].length;
  }
}
