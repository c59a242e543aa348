import type { SideCode } from '../rules/piece.ts';
import type { SpotMap } from './grid.ts';
import type { Layout } from './layout.ts';
import { type Rays, routesOf } from './routes.ts';

/** Each direction, under every symmetry of a cube. */
const MOST_STEPS = 26 * 48;

/**
 * Where a king's steps lead in a table. Positions that follow each other differ in the last man
 * alone, so the rest is worked out once for them. Kings on an axis leave a position in the table several times, and
 * a step to it is listed for each copy.
 */
export class KingSteps {
  /** By step: the king's spot after it. */
  readonly targets = new Int32Array(MOST_STEPS);
  private readonly classes = new Int32Array(MOST_STEPS);
  private readonly turns = new Int32Array(MOST_STEPS);
  /** By step: its index, less the last man's digit. */
  private readonly rows = new Int32Array(MOST_STEPS);
  private readonly maps: SpotMap;
  private readonly rays: Rays;
  private count = 0;
  private side = -1;
  private pair = -1;
  private row = -1;

  constructor(private readonly layout: Layout) {
    this.maps = layout.pairs.maps;
    this.rays = routesOf(layout.variant, layout.pieces[0]).onward;
  }

  /** Lists the steps of the side's king, and tells how many they are. */
  from(side: SideCode, index: number, spots: Int32Array): number {
    const { layout } = this;
    const last = spots[spots.length - 1];
    if (side !== this.side || layout.pairOf(spots) !== this.pair) this.list(side, spots);
    else if (index - last === this.row) return this.count;
    this.row = index - last;
    for (let step = 0; step < this.count; step++) {
      const turn = this.turns[step];
      this.rows[step] = layout.indexUnder(turn, this.classes[step], spots) - this.maps[turn + last];
    }
    return this.count;
  }

  indexAfter(step: number, spots: Int32Array): number {
    return this.rows[step] + this.maps[this.turns[step] + spots[spots.length - 1]];
  }

  private list(side: SideCode, spots: Int32Array): void {
    const { starts, targets } = this.rays;
    const { classes, turnStarts, turns } = this.layout.pairs;
    const here = spots[side];
    this.side = side;
    this.pair = this.layout.pairOf(spots);
    this.count = 0;
    for (let step = starts[here]; step < starts[here + 1]; step++) {
      spots[side] = targets[step];
      const pair = this.layout.pairOf(spots);
      for (let entry = turnStarts[pair]; entry < turnStarts[pair + 1]; entry++) {
        this.targets[this.count] = targets[step];
        this.classes[this.count] = classes[pair];
        this.turns[this.count++] = turns[entry];
      }
    }
    spots[side] = here;
  }
}
