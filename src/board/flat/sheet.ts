import type { Point } from '../../diagram/stack-projection.ts';
import { axisNames, cellCoordinates, cellName } from '../../notation/cells.ts';
import { extent, type Variant } from '../../rules/variant.ts';
import { coordinatesAt, type Slicing } from '../model/slicing.ts';
import type { Hit, Spot, Surface } from '../plane/surface.ts';
import type { Frame, Layout } from './layout.ts';

/** A slice where it lies on the screen. */
export interface Plate {
  /** Stays the same while other slices take the place. */
  readonly key: string;
  /** Its coordinate along the slicing's axis. */
  readonly index: number;
  readonly frame: Frame;
  /** A near plate is a second, larger thumbnail next to the enlarged slice. */
  readonly kind: 'playable' | 'near' | 'thumbnail';
}

/** In cells. A shadow ends in a corner, or it would seem to move the piece that stands there. */
const SHADOW_OFFSET = 0.32;

/** The cube as it is spread out in the flat view. */
export class Sheet implements Surface {
  /** Largest first. */
  readonly plates: readonly Plate[];
  /** One for each slice, all at one size. */
  readonly #overview: readonly Plate[];
  readonly #closeUps: readonly Plate[];

  /** `near` names the slices for the layout's near frames. */
  constructor(
    readonly variant: Variant,
    readonly slicing: Slicing,
    indices: readonly number[],
    layout: Layout,
    current: number,
    near: readonly (number | undefined)[] = [],
  ) {
    const { frames, enlarged } = layout;
    const kind = enlarged ? 'thumbnail' : 'playable';
    this.#overview = indices.map((index, at) => ({
      key: `${index}`,
      index,
      frame: frames[at],
      kind,
    }));
    const nearPlates = (layout.near ?? []).flatMap((frame, at): Plate[] => {
      const index = near[at];
      return index === undefined ? [] : [{ key: `near ${at}`, index, frame, kind: 'near' }];
    });
    this.#closeUps = enlarged
      ? [{ key: 'enlarged', index: current, frame: enlarged, kind: 'playable' }, ...nearPlates]
      : [];
    this.plates = [...this.#closeUps, ...this.#overview];
  }

  isOnBoard({ index }: Plate): boolean {
    return index >= 0 && index < extent(this.variant, this.slicing.slices.axis);
  }

  spotOf(cell: string): Spot | undefined {
    return this.#spotAmong(this.plates, cell);
  }

  cellAt({ x, y }: Point): Hit | undefined {
    const { rows, columns } = this.slicing;
    for (const { frame, index, kind } of this.plates.filter((it) => this.isOnBoard(it))) {
      const [row, column] = [y - frame.y, x - frame.x].map((it) => Math.floor(it / frame.cell));
      if (rows.indices[row] === undefined || columns.indices[column] === undefined) continue;
      const at = coordinatesAt(this.slicing, index, row, column);
      return { cell: cellName(this.variant, at), small: kind !== 'playable' };
    }
    return undefined;
  }

  /** Across slices of one size a straight line stays straight. Larger ones show its shadow. */
  routesOf(cells: readonly string[]): Spot[][] {
    const across = cells.map((cell) => this.#spotAmong(this.#overview, cell));
    const isWhole = across[0] && across.at(-1);
    const shadows = this.#closeUps
      .map((plate) => this.#shadowOn(plate, cells))
      .filter((spots) => spots.length > 0);
    return [...(isWhole ? [across.filter((spot) => spot !== undefined)] : []), ...shadows];
  }

  /** A line that merely passes through a slice leaves only its bead there. */
  #shadowOn(plate: Plate, cells: readonly string[]): Spot[] {
    const spots = cells.map((cell) => this.#spotOn(plate, cell));
    const ends = [spots[0], spots[spots.length - 1]];
    const here = spots.filter(({ elsewhere }) => !elsewhere);
    const leavesOrArrives = ends.filter(({ elsewhere }) => elsewhere).length === 1;
    return leavesOrArrives && plate.kind === 'playable' ? ends : here;
  }

  #indexOf(cell: string): number {
    return cellCoordinates(this.variant, cell)[this.slicing.slices.axis];
  }

  #spotAmong(plates: readonly Plate[], cell: string): Spot | undefined {
    const plate = plates.find(({ index }) => index === this.#indexOf(cell));
    return plate && this.#spotOn(plate, cell);
  }

  #spotOn({ frame, index, kind }: Plate, cell: string): Spot {
    const { slices, rows, columns } = this.slicing;
    const at = cellCoordinates(this.variant, cell);
    const own = at[slices.axis];
    const rise = Math.sign(own - index) * SHADOW_OFFSET;
    return {
      cell,
      size: frame.cell,
      small: kind !== 'playable',
      x: frame.x + (columns.indices.indexOf(at[columns.axis]) + 0.5 - Math.abs(rise)) * frame.cell,
      y: frame.y + (rows.indices.indexOf(at[rows.axis]) + 0.5 - rise) * frame.cell,
      elsewhere: own === index ? undefined : axisNames(this.variant, slices.axis)[own],
    };
  }
}
