import { MAX_BOARD_SIZE } from '../../rules/cell.ts';
import { ROLE_SPAN } from '../../rules/piece.ts';

/**
 * The evaluation is a weighted sum of counts. Each constant here is where a group of weights
 * starts; its comment gives the indices within the group. `onMove` is 1 for the side to move.
 */
export interface FeatureGroup {
  readonly name: string;
  readonly start: number;
  readonly size: number;
}

const groups: FeatureGroup[] = [];
let featureCount = 0;

function group(name: string, size: number): number {
  groups.push({ name, start: featureCount, size });
  featureCount += size;
  return featureCount - size;
}

export const MAX_RUN = 4;
export const RUN_STATES = 4;
export const MAX_COUNTED = 7;
const COUNTS = MAX_COUNTED + 1;

export const TEMPO = group('tempo', 1);
/** role */
export const MATERIAL = group('material', ROLE_SPAN);
/** role; counts the steps in from the faces of the cube */
export const CENTRALITY = group('centrality', ROLE_SPAN);
/** role; counts the faces that the piece touches */
export const ON_FACES = group('onFaces', ROLE_SPAN);
/** role, rank from the piece's own side */
export const RANK = group('rank', ROLE_SPAN * MAX_BOARD_SIZE);
/** role, level from the piece's own side */
export const LEVEL = group('level', ROLE_SPAN * MAX_BOARD_SIZE);
/** role; counts the cells reached that no enemy pawn attacks */
export const MOBILITY = group('mobility', ROLE_SPAN);

/** role; counts the steps to the enemy king */
export const ENEMY_KING_DISTANCE = group('enemyKingDistance', ROLE_SPAN);

/** onMove, role: neither attacked nor defended */
export const LOOSE = group('loose', 2 * ROLE_SPAN);
/** onMove, role: attacked and not defended */
export const HANGING = group('hanging', 2 * ROLE_SPAN);
/** onMove, role: attacked by a cheaper piece */
export const OUTRANKED = group('outranked', 2 * ROLE_SPAN);
/** onMove, role: attacked, defended, and by no cheaper piece */
export const CONTESTED = group('contested', 2 * ROLE_SPAN);
/** onMove: more than one officer is hanging or outranked */
export const FORKED = group('forked', 2);

/** rank, level */
export const PAWN_CELL = group('pawnCell', MAX_BOARD_SIZE * MAX_BOARD_SIZE);
export const PAWN_CHAINED = group('pawnChained', 1);
/** onMove, steps to promotion - 1, how free the way is */
export const PAWN_RUN = group('pawnRun', 2 * MAX_RUN * RUN_STATES);

/** enemy has a queen, safe cells next to the king */
export const KING_FLIGHTS = group('kingFlights', 2 * COUNTS);
/** enemy has a queen, attacked cells next to the king that only it defends */
export const KING_WEAK_CELLS = group('kingWeakCells', 2 * COUNTS);
/** enemy has a queen; counts attacks on the cells next to the king */
export const KING_ZONE_ATTACKS = group('kingZoneAttacks', 2);
/** enemy has a queen; counts the empty cells on lines from the king */
export const KING_OPEN_LINES = group('kingOpenLines', 2);
/** enemy has a queen; counts own pieces next to the king */
export const KING_SHELTER = group('kingShelter', 2);
/** onMove, role of the enemy piece that can check from an undefended cell */
export const SAFE_CHECK = group('safeCheck', 2 * ROLE_SPAN);
/** onMove, number of undefended cells from which the enemy can check */
export const SAFE_CHECK_COUNT = group('safeCheckCount', 2 * COUNTS);
/** onMove, safe cells next to the king, while the enemy has a safe check */
export const CHECKABLE_FLIGHTS = group('checkableFlights', 2 * COUNTS);
/** onMove: a supported enemy queen can step next to the king */
export const CONTACT_CHECK = group('contactCheck', 2);

export const FEATURE_GROUPS: readonly FeatureGroup[] = groups;
export const FEATURE_COUNT = featureCount;
