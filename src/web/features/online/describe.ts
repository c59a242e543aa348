import type { Challenge, Timing } from '../../../protocol/events.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { MINUTE_MS, SECOND_MS } from '../../../protocol/terms.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { currentLanguage } from '../../kit/i18n/language.ts';
import { toast } from '../../kit/ui/toast.tsx';
import { text } from './texts/index.ts';

export function describeTiming(timing: Timing): string {
  if (timing.kind === 'none') return text('timing.none');
  if (timing.kind === 'days') return text('timing.daysPerMove', { count: timing.days });
  const minutes = (timing.baseMs / MINUTE_MS).toLocaleString(currentLanguage(), {
    maximumFractionDigits: 2,
  });
  return `${minutes}+${timing.incrementMs / SECOND_MS}`;
}

export function describeTerms(
  { variant, timing }: Pick<Challenge, 'variant' | 'timing'>,
  customStart: boolean,
): string {
  const parts = [VARIANTS[variant].name, describeTiming(timing)];
  return [...parts, ...(customStart ? [text('customStart')] : [])].join(' · ');
}

/** The side that whoever accepts the challenge would get. */
export function describeOpenSide(creatorSide: Challenge['side']): string {
  return text(
    `youGet.${creatorSide === 'random' ? 'random' : creatorSide === 'white' ? 'black' : 'white'}`,
  );
}

export function reportFailure(error: unknown): void {
  toast(text(error instanceof Refusal ? `refusal.${error.code}` : 'link.notSent'), 'danger');
}
