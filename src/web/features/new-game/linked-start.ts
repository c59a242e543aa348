import { Game } from '../../../game/game.ts';
import { isLinkQuery, parseLinkQuery } from '../../../game/link.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import type { Variant } from '../../../rules/variant.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { describeOutcome } from '../../shared/game/outcome.ts';
import { presetVariants } from '../../shared/rule-sets/presets.ts';
import { choicesStore } from '../../shared/saved-games/choices-store.ts';
import { tidyPositionText } from '../../shared/share/position-text.ts';
import { text } from './texts/en.ts';

export interface Start {
  readonly rules: Variant;
  /** As typed. Empty for the usual start. */
  readonly position: string;
}

function shippedRules(id: string | null): Variant | undefined {
  return [...Object.values(VARIANTS), ...presetVariants()].find((rules) => rules.id === id);
}

/** What an address asks for: a linked position, or a rule set by its id. Else the last choice. */
export function linkedStart(query: string): Start & { readonly problem?: string } {
  const rules =
    shippedRules(new URLSearchParams(query).get('variant')) ??
    shippedRules(choicesStore.get().variant) ??
    VARIANTS.raumschach;
  if (!isLinkQuery(query)) return { rules, position: '' };
  try {
    const linked = parseLinkQuery(query);
    const fen = linked.fen();
    return { rules: linked.rules, position: fen === new Game(linked.rules).fen() ? '' : fen };
  } catch (error) {
    return { rules, position: '', problem: describeError(error) };
  }
}

/** The set position, if there is one, or why no game can start from it. */
export function readStart({ rules, position }: Start): { from?: Snapshot; problem?: string } {
  if (position.trim() === '') return {};
  try {
    const game = new Game(rules, { fen: tidyPositionText(position, rules) });
    const outcome = game.outcome();
    return outcome
      ? { problem: text('positionOver', { reason: describeOutcome(outcome).reason }) }
      : { from: game.snapshot() };
  } catch (error) {
    return { problem: describeError(error) };
  }
}
