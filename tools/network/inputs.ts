import type { Network } from '../../src/engine/network/network.ts';
import { EMPTY, WHITE } from '../../src/rules/piece.ts';
import { PROMOTES, tablesOf } from '../../src/rules/tables.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { gridOf, type SpotMap } from '../../src/tables/grid.ts';
import type { Samples } from './samples.ts';

/** The turns and reflections of the board under which pawns move and promote as before. */
export function symmetriesOf(variant: Variant): SpotMap[] {
  const { emptyBoard, pawns } = tablesOf(variant);
  const { moves, captures, cellTraits } = pawns[WHITE];
  const { cells, spots, symmetries } = gridOf(variant);
  return symmetries.filter((map) =>
    cells.every((from) => {
      const imageOf = (cell: number): number => cells[map[spots[cell]]];
      const keeps = (steps: Int32Array): boolean =>
        steps.every(
          (step) =>
            emptyBoard[from + step] !== EMPTY ||
            steps.includes(imageOf(from + step) - imageOf(from)),
        );
      const promotesAlike = ((cellTraits[from] ^ cellTraits[imageOf(from)]) & PROMOTES) === 0;
      return promotesAlike && keeps(moves) && keeps(captures);
    }),
  );
}

/** Reads the inputs that the kernel lists, as the rows that the trainer learns. */
export class InputReader {
  /** By input. Symmetric cells share a row, so each position teaches its mirror images too. */
  readonly rowOf: Uint16Array;
  private readonly active: Int32Array;

  constructor(
    variant: Variant,
    private readonly network: Network,
    inputCount: number,
  ) {
    const { PLACED_INPUTS, SPOTS, ACTIVE } = network.kernel.constants;
    const symmetries = symmetriesOf(variant);
    const rows = new Map<number, number>();
    this.rowOf = Uint16Array.from({ length: inputCount }, (_, input) => {
      const spot = input % SPOTS;
      const twin =
        input < PLACED_INPUTS
          ? input - spot + Math.min(...symmetries.map((map) => map[spot] ?? 0))
          : input;
      rows.set(twin, rows.get(twin) ?? rows.size);
      return rows.get(twin) ?? 0;
    });
    this.active = new Int32Array(network.kernel.memory, ACTIVE);
  }

  addListed(samples: Samples): void {
    const count = this.network.kernel.calls.countInputs();
    for (let index = 0; index < count; index++) samples.addRow(this.rowOf[this.active[index]]);
  }
}
