import { MISTAKE_KINDS, type MistakeKind } from '../../../review/mistake-kinds.ts';
import { VARIANT_IDS } from '../../../variants/built-in.ts';
import type { ReviewSummary } from '../../shared/coach/reviews-store.ts';

/** Habits change, so only the latest games speak of today's. */
export const RECENT_GAMES = 20;

/** The puzzle theme that trains against each kind of mistake. */
const REMEDIES: Readonly<Record<MistakeKind, string>> = {
  'hanging-piece': 'capture',
  fork: 'fork',
  pin: 'pin',
  skewer: 'skewer',
  'discovered-attack': 'discovered-attack',
  combination: 'win',
  'allowed-promotion': 'stop',
  'allowed-mate': 'defend',
  'missed-capture': 'capture',
  'missed-tactic': 'win',
  'missed-promotion': 'promote',
  'missed-mate': 'mate',
};

/** The kinds that occur, the most common first. */
export function countMistakes(
  reviews: readonly ReviewSummary[],
): { kind: MistakeKind; count: number }[] {
  const all = reviews.flatMap(({ mistakes }) => mistakes);
  return MISTAKE_KINDS.map((kind) => ({ kind, count: all.filter((it) => it === kind).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

/** The puzzles against a kind of mistake, in the rule set where it was made most often. */
export function remedyPath(reviews: readonly ReviewSummary[], kind: MistakeKind): string {
  const countIn = (id: string): number =>
    reviews.flatMap((it) => (it.variant === id ? it.mistakes : [])).filter((it) => it === kind)
      .length;
  const variant = VARIANT_IDS.reduce((most, id) => (countIn(id) > countIn(most) ? id : most));
  return `/puzzles?variant=${variant}&theme=${REMEDIES[kind]}`;
}
