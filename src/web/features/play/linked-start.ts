import { Game } from '../../../game/game.ts';
import { isLinkQuery, parseLinkQuery } from '../../../game/link.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { describeOutcome } from '../../shared/game/outcome.ts';
import { text } from './texts/en.ts';

/** The position that a link asks to play from, or why it cannot be used. */
export function linkedStart(query: string): { snapshot?: Snapshot; problem?: string } {
  if (!isLinkQuery(query)) return {};
  try {
    const linked = parseLinkQuery(query);
    // Afresh, so that a resignation or a repetition in the linked game does not count.
    const game = new Game(linked.rules, { fen: linked.fen() });
    const outcome = game.outcome();
    return outcome
      ? { problem: text('positionOver', { reason: describeOutcome(outcome).reason }) }
      : { snapshot: game.snapshot() };
  } catch (error) {
    return { problem: describeError(error) };
  }
}
