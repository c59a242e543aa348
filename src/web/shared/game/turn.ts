import type { Side } from '../../../rules/piece.ts';
import { commonText } from '../../kit/i18n/texts/en.ts';
import { text } from './texts/en.ts';

/** Whose turn it is, as told to the player of `own`, or to someone with no side of their own. */
export function describeTurn(turn: Side, own: Side | undefined): string {
  return turn === own ? text('yourTurn') : text('sideToMove', { side: commonText(`side.${turn}`) });
}
