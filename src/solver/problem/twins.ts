import { castlingAtHome, parseMan, sideNamed, writeMan } from '../../game/men.ts';
import type { Snapshot } from '../../game/snapshot.ts';
import { excerpt, TriagonalError } from '../../notation/error.ts';
import type { Piece } from '../../rules/piece.ts';
import type { Variant } from '../../rules/variant.ts';

/** One difference between the diagram and a twin. */
export type Change =
  | { readonly kind: 'move'; readonly cell: string; readonly to: string }
  | { readonly kind: 'remove'; readonly cell: string }
  | { readonly kind: 'add' | 'replace'; readonly cell: string; readonly piece: Piece };

/** The diagram is a), and the twins run from b) to z). */
export const MAX_TWINS = 25;

export function partLabel(index: number): string {
  return `${String.fromCharCode(97 + index)})`;
}

function parseChange(variant: Variant, text: string): Change {
  const [kind, first = '', second = '', ...rest] = text.toLowerCase().match(/\S+/g) ?? [];
  const [cell, to] = [first, second].map((word) => parseMan(variant, word)?.cell);
  const side = sideNamed(first);
  const man = parseMan(variant, second);
  if (rest.length === 0) {
    if (kind === 'move' && cell && to) return { kind, cell, to };
    if (kind === 'remove' && cell && !second) return { kind, cell };
    if ((kind === 'add' || kind === 'replace') && side && man)
      return { kind, cell: man.cell, piece: { side, role: man.role } };
  }
  const input = excerpt(text.trim());
  throw new TriagonalError(
    'invalid-problem',
    `"${input}" is not a twin: write "move CELL CELL", "remove CELL", "add white MAN" or "replace black MAN"`,
    { reason: 'twin', input },
  );
}

/** Such as `move Ea2 Ea3, add black PCa2`. */
export function parseTwin(variant: Variant, text: string): Change[] {
  return String(text)
    .split(',')
    .map((change) => parseChange(variant, change));
}

export function writeTwin(variant: Variant, changes: readonly Change[]): string {
  const words = changes.map((change) => {
    if (change.kind === 'move') return `move ${change.cell} ${change.to}`;
    if (change.kind === 'remove') return `remove ${change.cell}`;
    return `${change.kind} ${change.piece.side} ${writeMan(variant, change.piece.role, change.cell)}`;
  });
  return words.join(', ');
}

function expectCell(pieces: ReadonlyMap<string, Piece>, cell: string, isFilled: boolean): void {
  if (pieces.has(cell) === isFilled) return;
  const reason = isFilled ? 'twin-cell-empty' : 'twin-cell-taken';
  const message = isFilled ? `No man stands on ${cell}` : `A man already stands on ${cell}`;
  throw new TriagonalError('invalid-problem', message, { reason, cells: [cell] });
}

/** The twin's position, legal or not. A king and rook at home may castle, unless the diagram denies it. */
export function applyTwin(diagram: Snapshot, changes: readonly Change[]): Snapshot {
  const pieces = new Map(diagram.pieces);
  for (const change of changes) {
    expectCell(pieces, change.cell, change.kind !== 'add');
    if (change.kind === 'move') {
      expectCell(pieces, change.to, false);
      pieces.set(change.to, pieces.get(change.cell) as Piece);
    }
    if (change.kind === 'move' || change.kind === 'remove') pieces.delete(change.cell);
    else pieces.set(change.cell, change.piece);
  }
  const twin = diagram.with({ pieces });
  const isDenied = (right: string): boolean =>
    castlingAtHome(diagram).includes(right) && !diagram.castling.includes(right);
  const castling = [...castlingAtHome(twin)].filter((right) => !isDenied(right)).join('') || '-';
  const withEnPassant = twin.with({ castling, enPassant: diagram.enPassant });
  return withEnPassant.error() ? twin.with({ castling }) : withEnPassant;
}

/** In the signs of problem magazines, which need no translation: `wREa2→Ea3, +bPCa2`. */
export function showTwin({ variant, pieces }: Snapshot, changes: readonly Change[]): string {
  const man = (cell: string, piece = pieces.get(cell)): string =>
    piece ? piece.side.charAt(0) + writeMan(variant, piece.role, cell) : cell;
  const signs = changes.map((change) => {
    if (change.kind === 'move') return `${man(change.cell)}→${change.to}`;
    if (change.kind === 'remove') return `−${man(change.cell)}`;
    return (change.kind === 'add' ? '+' : '') + man(change.cell, change.piece);
  });
  return signs.join(', ');
}
