import type { Snapshot } from '../../../game/snapshot.ts';
import { parsePosition } from '../../../notation/position.ts';
import { MAX_MEN, whyNoTable } from '../../../tables/coverage.ts';

export function hasTable(snapshot: Snapshot): boolean {
  if (snapshot.pieces.size > MAX_MEN || snapshot.error()) return false;
  return !whyNoTable(parsePosition(snapshot.variant, snapshot.fen()));
}
