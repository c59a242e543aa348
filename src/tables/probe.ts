import { TriagonalError } from '../notation/error.ts';
import { writeSan, writeUci } from '../notation/write-move.ts';
import { legalMoves } from '../rules/movegen.ts';
import type { Position } from '../rules/position.ts';
import { type Code, DRAW, isWin, meritOf, movesOf } from './codes.ts';
import { MAX_MEN, type TableFault, whyNoTable } from './coverage.ts';
import { codeUnderFiftyMoves } from './fifty-moves.ts';
import { materialOf, nameOf } from './material.ts';
import { type ProvideOptions, provideTables } from './provide.ts';
import type { Tablebase } from './tablebase.ts';

/** For the side to move. A mate that the 50-move rule comes before is a draw. */
export interface ExactValue {
  readonly result: 'win' | 'draw' | 'loss';
  /** The winner's moves until mate; null in a draw. */
  readonly mateIn: number | null;
}

/** The value is the position's if this move were the only one. */
export interface ExactMove extends ExactValue {
  /** In coordinate form. */
  readonly move: string;
  readonly san: string;
}

export interface Probe extends ExactValue {
  /** Best first. */
  readonly moves: readonly ExactMove[];
}

const FAULTS: Readonly<Record<TableFault, string>> = {
  'table-men': `Tables hold at most ${MAX_MEN} men, kings included`,
  'table-size': 'The table of these men would be too large on this board',
  'table-castling': 'Tables hold no position in which a side may still castle',
  'table-en-passant': 'Tables hold no ending in which en passant can arise',
};

function exactValue(code: Code): ExactValue {
  if (code === DRAW) return { result: 'draw', mateIn: null };
  return { result: isWin(code) ? 'win' : 'loss', mateIn: movesOf(code) };
}

/** The exact value of a position and of each of its moves. Tables are built if they must be. */
export async function probe(
  tablebase: Tablebase,
  position: Position,
  options?: ProvideOptions,
): Promise<Probe> {
  const reason = whyNoTable(position);
  if (reason) throw new TriagonalError('limit-exceeded', FAULTS[reason]);
  const { layout } = await provideTables(tablebase, materialOf(position), options);
  const name = nameOf(position.variant, layout.material);
  const onProgress = (share: number): void => options?.onProgress?.({ name, share });
  const ranked = legalMoves(position)
    .map((move) => ({ move, code: codeUnderFiftyMoves(tablebase, position, move, onProgress) }))
    .sort((one, other) => meritOf(other.code) - meritOf(one.code));
  const moves = ranked.map(({ move, code }) => ({
    move: writeUci(position.variant, move),
    san: writeSan(position, move),
    ...exactValue(code),
  }));
  return { ...exactValue(ranked[0]?.code ?? (tablebase.codeOf(position) as Code)), moves };
}
