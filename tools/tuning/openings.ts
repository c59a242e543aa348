import { parseFen, writeFen } from '../../src/notation/fen.ts';
import { coordinatesOf } from '../../src/rules/cell.ts';
import { legalMoves } from '../../src/rules/movegen.ts';
import { outcomeOf } from '../../src/rules/outcome.ts';
import { BLACK, SIDES, type Side } from '../../src/rules/piece.ts';
import { Position } from '../../src/rules/position.ts';
import type { Setup } from '../../src/rules/setup.ts';
import { cellFor, tablesOf } from '../../src/rules/tables.ts';
import type { Variant } from '../../src/rules/variant.ts';

const THINNED_SHARE = 0.5;
const MOST_THINNING = 0.85;
const MOST_ODDS = 2;
const MOST_RANDOM_PLIES = 8;

/**
 * The start with pieces taken off: pairs of them, to reach endings early, and a few single ones,
 * since games between equal armies say little about what each piece is worth.
 */
function thinnedStart(variant: Variant, random: () => number): Setup {
  const start = parseFen(variant, variant.start);
  const pieces = new Map(start.pieces);
  const thinning = random() < THINNED_SHARE ? random() * MOST_THINNING : 0;
  for (const [cell, { side, role }] of start.pieces) {
    if (side === 'black' || role === 'king' || random() >= thinning) continue;
    pieces.delete(cell);
    pieces.delete(cellFor(variant, BLACK, coordinatesOf(cell)));
  }
  const takeOff = (side: Side): void => {
    const role = pick(
      variant.roles.filter((role) => role !== 'king'),
      random,
    );
    const cells = [...pieces].filter(([, piece]) => piece.side === side && piece.role === role);
    if (cells.length > 0) pieces.delete(pick(cells, random)[0]);
  };
  for (const side of SIDES) {
    for (let odds = Math.floor(random() ** 3 * (MOST_ODDS + 1)); odds > 0; odds--) takeOff(side);
  }
  const kept = tablesOf(variant).castlings.filter(({ rook }) => pieces.has(rook));
  return { ...start, pieces, castlingRights: kept.reduce((rights, { bit }) => rights | bit, 0) };
}

function pick<Item>(items: readonly Item[], random: () => number): Item {
  return items[Math.floor(random() * items.length)];
}

export function trainingOpening(variant: Variant, random: () => number): string {
  for (;;) {
    const position = Position.fromSetup(thinnedStart(variant, random));
    if (!(position instanceof Position)) continue;
    const plies = 1 + Math.floor(random() * MOST_RANDOM_PLIES);
    while (position.ply < plies && !outcomeOf(position))
      position.make(pick(legalMoves(position), random));
    if (!outcomeOf(position)) return writeFen(position.toSetup());
  }
}
