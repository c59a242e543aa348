import type { PieceCode, RoleCode, SideCode } from '../../rules/piece.ts';
import type { Variant } from '../../rules/variant.ts';
import { gridOf, type Spot } from '../../tables/grid.ts';
import kernels from './kernels.generated.json' with { type: 'json' };

type Constant =
  | 'ACTIVE'
  | 'BLOCKERS'
  | 'COORDINATES'
  | 'DIRECTIONS'
  | 'HIDDEN_ONE'
  | 'INPUTS'
  | 'KEPT'
  | 'LANES'
  | 'MIRROR'
  | 'MOST_ROUTES'
  | 'MOST_RUN'
  | 'OUTPUT_ONE'
  | 'OUTPUT_ROWS'
  | 'PLACED_INPUTS'
  | 'POLICY_INPUTS'
  | 'POLICY_LANES'
  | 'RAYS'
  | 'REACH'
  | 'ROUTE_FACTS'
  | 'ROUTE_FACTS_SIZE'
  | 'ROUTES'
  | 'RUN_UPS'
  | 'SHAPES'
  | 'SPOTS';

/** The exports of `kernel/main.ts`, where they are described. */
export interface KernelCalls {
  clearLine(): void;
  repeat(ply: number): void;
  advance(ply: number, piece: PieceCode, from: Spot, becomes: PieceCode, to: Spot): void;
  put(ply: number, piece: PieceCode, spot: Spot): void;
  lift(ply: number, piece: PieceCode, spot: Spot): void;
  placedInput(viewer: SideCode, piece: PieceCode, spot: Spot): number;
  listInputs(ply: number, turn: SideCode): number;
  evaluate(ply: number, turn: SideCode, phase: number): number;
  surveyMoves(ply: number, turn: SideCode, phase: number): void;
  leave(role: RoleCode, spot: Spot): void;
  reach(spot: Spot): number;
  countInputs(): number;
}

export interface Kernel {
  readonly calls: KernelCalls;
  readonly constants: Readonly<Record<Constant, number>>;
  readonly memory: ArrayBuffer;
  /** The value's network, then the policy's. Each has two rows for its output, and one for each input. */
  readonly weights: Int16Array;
}

export const OUTPUT_ROW_COUNT = 2;
const PAGE_BYTES = 65_536;
const SMALL_SPOTS = 128;

function codeOf(size: keyof typeof kernels): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(kernels[size]), (character) => character.charCodeAt(0));
}

/** Throws without WebAssembly SIMD, where a page's security policy forbids it, or short of memory. */
export function startKernel(variant: Variant): Kernel {
  const code = codeOf(gridOf(variant).cells.length <= SMALL_SPOTS ? 'small' : 'large');
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code));
  const constants = Object.fromEntries(
    Object.entries(exports).flatMap(([name, global]) =>
      global instanceof WebAssembly.Global ? [[name, global.value]] : [],
    ),
  ) as Kernel['constants'];
  const weightCount =
    (OUTPUT_ROW_COUNT + constants.INPUTS) * constants.LANES +
    (OUTPUT_ROW_COUNT + constants.POLICY_INPUTS) * constants.POLICY_LANES;
  const memory = exports.memory as WebAssembly.Memory;
  memory.grow(Math.ceil((constants.OUTPUT_ROWS + 2 * weightCount) / PAGE_BYTES));
  return {
    calls: exports as unknown as KernelCalls,
    constants,
    memory: memory.buffer,
    weights: new Int16Array(memory.buffer, constants.OUTPUT_ROWS, weightCount),
  };
}
