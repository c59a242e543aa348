import type { Cell } from '../../rules/cell.ts';
import { areNeighbours, DIRECTIONS, firstOf } from '../../rules/geometry.ts';
import type { Draft } from './draft.ts';
import { HUNTERS, type Man, type Men, PREY } from './men.ts';
import { cellOf, type Place } from './places.ts';
import { CHECK, type Field } from './travel.ts';

function sizeOf(field: Field): number {
  const pairs = field - ((field >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** A place from which a hunter guards some of the king's field. */
interface Post {
  readonly place: Place;
  readonly moves: number;
  readonly guard: Field;
}

/** With the hunted king on one cell: what the hunters could guard around him, and his men fill. */
export class Guards {
  /** By hunter, the nearest first. */
  readonly posts: Post[][];
  /** Whether more moves of the king's men would not help, as they are too few. */
  readonly isHopeless: boolean;
  work = 0;
  /** By `row * man + moves`, for a hunter and those after him: all that they might guard, and how much at once. */
  private readonly unions: Field[];
  private readonly sizes: number[];
  private readonly row: number;
  /** The cells that the king's men could fill in time, and those that they fill at home. */
  private fillable: Field = 0;
  private filled: Field = 0;
  /** How many more they could fill. */
  private readonly room: number;

  constructor(
    { men, spare }: Draft,
    readonly king: Cell,
    readonly field: Field,
  ) {
    const count = men.homes.length;
    this.row = spare[HUNTERS] + 1;
    this.room = Math.min(spare[PREY], men.firstHunter - 1);
    this.posts = new Array(count);
    this.unions = new Array(this.row * (count + 1)).fill(0);
    this.sizes = this.unions.slice();
    for (let man = count - 1; man >= men.firstHunter; man--) this.addHunter(men, man);
    const most = this.sizes[this.row * men.firstHunter + spare[HUNTERS]];
    this.isHopeless = sizeOf(field) - most >= men.firstHunter;
    for (let man = 1; man < men.firstHunter; man++) this.addFiller(men, man, spare[PREY]);
  }

  /** Whether the hunters from `first` on might, in `moves`, guard what the king's men cannot fill. */
  mayClose(open: Field, first: Man, moves: number): boolean {
    const { fillable, filled, room } = this;
    const left = open & ~this.unions[this.row * first + moves];
    const size = this.sizes[this.row * first + moves];
    return (
      (left & ~fillable) === 0 &&
      sizeOf(left & ~filled) <= room &&
      sizeOf(open & ~filled) - size <= room &&
      sizeOf(open & ~fillable) <= size
    );
  }

  private addHunter(men: Men, man: Man): void {
    const { king, field, row, unions, sizes } = this;
    const { places, moves } = men.reachOf(man);
    const travel = men.travels[HUNTERS];
    const posts: Post[] = [];
    const here = row * man;
    let union = 0;
    let most = 0;
    let index = 0;
    for (let spent = 0; spent < row; spent++) {
      for (; index < places.length && moves[places[index]] === spent; index++) {
        const place = places[index];
        const guard = travel.guardOf(place, king) & field;
        if (guard === 0 || cellOf(place) === king) continue;
        if (man === men.firstHunter && areNeighbours(cellOf(place), king)) continue;
        posts.push({ place, moves: spent, guard });
        union |= guard;
        most = Math.max(most, sizeOf(guard));
      }
      unions[here + spent] = union | unions[here + row + spent];
      for (let all = spent; all < row; all++)
        sizes[here + all] = Math.max(sizes[here + all], most + sizes[here + row + all - spent]);
    }
    this.posts[man] = posts;
    this.work += index;
  }

  private addFiller(men: Men, man: Man, spare: number): void {
    const reach = men.reachOf(man);
    for (let rest = this.field & ~CHECK; rest !== 0; rest &= rest - 1) {
      const moves = reach.movesTo(this.king + DIRECTIONS[firstOf(rest)]);
      if (moves <= spare) this.fillable |= rest & -rest;
      if (moves === 0) this.filled |= rest & -rest;
    }
  }
}
