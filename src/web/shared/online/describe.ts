import type { Badge, Challenge, Timing } from '../../../protocol/events.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { allowsAids } from '../../../protocol/rights.ts';
import type { GameSummary } from '../../../protocol/summary.ts';
import { MINUTE_MS, SECOND_MS } from '../../../protocol/terms.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { currentLanguage } from '../../kit/i18n/language.ts';
import { toast } from '../../kit/ui/toast.tsx';
import { text } from './texts/en.ts';

export function describeTiming(timing: Timing): string {
  if (timing.kind === 'none') return text('timing.none');
  if (timing.kind === 'days') return text('timing.daysPerMove', { count: timing.days });
  const minutes = (timing.baseMs / MINUTE_MS).toLocaleString(currentLanguage(), {
    maximumFractionDigits: 2,
  });
  return `${minutes}+${timing.incrementMs / SECOND_MS}`;
}

export function describeTerms(
  terms: Pick<GameSummary, 'variant' | 'timing' | 'rated' | 'aids'>,
  customStart: boolean,
): string {
  const { variant, timing, rated } = terms;
  const aids = allowsAids(terms);
  return [
    (typeof variant === 'string' ? VARIANTS[variant] : variant).name,
    describeTiming(timing),
    rated && text('rated'),
    // Named only where they differ from what is usual.
    aids === !!rated && text(aids ? 'withAids' : 'noAids'),
    customStart && text('customStart'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The mark comes first, so that no name is long enough to push it out of sight. */
export function describePlayer(name: string, badge: Badge | undefined): string {
  const rating = badge?.rating === undefined ? '' : ` (${Math.round(badge.rating)})`;
  return `${badge?.bot ? 'BOT ' : ''}${name}${rating}`;
}

/** The side that whoever accepts the challenge would get. */
export function describeOpenSide(creatorSide: Challenge['side']): string {
  return text(
    `youGet.${creatorSide === 'random' ? 'random' : creatorSide === 'white' ? 'black' : 'white'}`,
  );
}

export function describeFailure(error: unknown): string {
  return text(error instanceof Refusal ? `refusal.${error.code}` : 'link.notSent');
}

export function reportFailure(error: unknown): void {
  toast(describeFailure(error), 'danger');
}
