import type { Facts } from '../facts.ts';
import { facts as raumschach } from '../raumschach/facts.ts';

/** Without pawns the two Raumschachs are one game, so they share their endings. */
export const facts: Facts = {
  ...raumschach,
  values: { queen: 9.5, rook: 3, bishop: 3.5, knight: 3.5, unicorn: 1.5, pawn: 1 },
};
