import { ANY_LINE, DIRECTIONS } from '../../rules/geometry.ts';
import { encodeRole, KING, PAWN, ROLE_SPAN, type RoleCode } from '../../rules/piece.ts';
import { tablesOf } from '../../rules/tables.ts';
import { isBuiltIn, type Variant } from '../../rules/variant.ts';
import { roleBit } from './attack-map.ts';

/** By role code, as the learned weights were fitted with them. */
const LEARNED_PHASE_POINTS = Uint8Array.of(0, 0, 2, 2, 2, 1, 4, 7, 0);
const MOST_PHASE_POINTS = 7;

/** What the evaluation needs to know of a rule set's officers, whichever roles they have. */
export class Army {
  /** The most valuable officer: what the features call the queen. */
  readonly strongest: RoleCode;
  readonly bestPromotion: RoleCode;
  readonly leapers: Uint8Array;
  /** By direction: the bits of the roles that slide along it. */
  readonly slidersAlong: Uint8Array;
  /** By role code: how much a piece on the board keeps the game from being an ending. */
  readonly phasePoints: Uint8Array;

  constructor(variant: Variant, values: Int16Array) {
    const { movement, slides, promotions } = tablesOf(variant);
    const officers = variant.roles.map(encodeRole).filter((role) => role !== PAWN && role !== KING);
    const bestOf = (roles: readonly RoleCode[]): RoleCode =>
      roles.toSorted((one, other) => values[other] - values[one])[0] ?? PAWN;
    this.strongest = bestOf(officers);
    this.bestPromotion = bestOf(promotions);
    this.leapers = Uint8Array.from(officers.filter((role) => movement[role] > ANY_LINE));
    this.slidersAlong = Uint8Array.from(DIRECTIONS, (_, direction) =>
      officers.reduce(
        (bits, role) => (slides[role] & (1 << direction) ? bits | roleBit(role) : bits),
        0,
      ),
    );
    this.phasePoints = isBuiltIn(variant)
      ? LEARNED_PHASE_POINTS
      : Uint8Array.from({ length: ROLE_SPAN }, (_, role) =>
          Math.ceil((MOST_PHASE_POINTS * values[role]) / values[this.strongest]),
        );
  }
}
