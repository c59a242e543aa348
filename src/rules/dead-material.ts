import { coordinatesOf } from './cell.ts';
import { BLACK, decodeRole, type Role, roleOf, type SideCode, WHITE } from './piece.ts';
import { listStart, officerList, type Placement, pawnList } from './placement.ts';
import { CAN_STILL_PROMOTE } from './tables.ts';
import { isDark, type KnownDraws } from './variant.ts';

export function hasBareKing(placement: Placement, side: SideCode): boolean {
  return placement.officerCount(side) + placement.pawnCount(side) === 0;
}

function cannotMateBareKing(placement: Placement, side: SideCode, known: KnownDraws): boolean {
  const { lists, board, variant } = placement;
  const officers = placement.officerCount(side);
  if (placement.pawnCount(side) > 0) {
    const traits = placement.tables.pawns[side].cellTraits[lists[listStart(pawnList(side))]];
    return officers === 0 && placement.pawnCount(side) === 1 && (traits & CAN_STILL_PROMOTE) === 0;
  }
  if (!variant.harmlessArmies.some((army) => army.length === officers)) return false;
  const start = listStart(officerList(side));
  const cells = [...lists.subarray(start, start + officers)];
  const army = cells
    .map((cell) => decodeRole(roleOf(board[cell])))
    .sort()
    .join();
  if (known.twoBishopsOfOneColour && army === 'bishop,bishop')
    return isDark(variant, coordinatesOf(cells[0])) === isDark(variant, coordinatesOf(cells[1]));
  return variant.harmlessArmies.some((harmless) => harmless.toSorted().join() === army);
}

function hasOnlyOneOf(placement: Placement, side: SideCode, roles: readonly Role[]): boolean {
  if (placement.officerCount(side) !== 1 || placement.pawnCount(side) !== 0) return false;
  const cell = placement.lists[listStart(officerList(side))];
  return roles.includes(decodeRole(roleOf(placement.board[cell])));
}

/** Whether `side` is known to have no mate by any series of moves. */
export function cannotMate(placement: Placement, side: SideCode): boolean {
  if (hasBareKing(placement, side)) return true;
  const known = placement.variant.knownDraws;
  if (!known) return false;
  if (hasBareKing(placement, side ^ 1)) return cannotMateBareKing(placement, side, known);
  return (
    hasOnlyOneOf(placement, side, known.lonePiece.helpless) &&
    hasOnlyOneOf(placement, side ^ 1, known.lonePiece.against)
  );
}

export function isDeadPosition(placement: Placement): boolean {
  return cannotMate(placement, WHITE) && cannotMate(placement, BLACK);
}
