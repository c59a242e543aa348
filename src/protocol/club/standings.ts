import type { Side } from '../../rules/piece.ts';
import { isPlayed, type Round, type Score, type System, type Tournament } from './tournament.ts';

const POINTS: Readonly<Record<Score, Readonly<Record<Side, number>>>> = {
  '1-0': { white: 1, black: 0 },
  '1/2-1/2': { white: 0.5, black: 0.5 },
  '0-1': { white: 0, black: 1 },
  '+/-': { white: 1, black: 0 },
  '-/+': { white: 0, black: 1 },
  '-/-': { white: 0, black: 0 },
};

/** In the order in which they apply. */
export const TIE_BREAKS = {
  swiss: ['buchholz', 'sonnebornBerger', 'wins'],
  'round-robin': ['sonnebornBerger', 'direct', 'wins'],
} as const;
export type TieBreak = (typeof TIE_BREAKS)[System][number];

/** What one round held for one player. */
export interface Outing {
  readonly kind: 'played' | 'forfeit' | 'playing' | 'bye' | 'out';
  readonly points: number;
  readonly opponent?: number;
  readonly side?: Side;
  readonly gameId?: string;
}

export interface Standing extends Readonly<Record<TieBreak, number>> {
  readonly entrant: number;
  /** Shared by those whom no tie-break parts. */
  readonly rank: number;
  readonly points: number;
  readonly outings: readonly Outing[];
}

type Results = Pick<Tournament, 'entrants' | 'rounds'> & { readonly settings: { system: System } };

function kindOf(score: Score | undefined): Outing['kind'] {
  if (!score) return 'playing';
  return isPlayed(score) ? 'played' : 'forfeit';
}

function outingsIn({ pairings, bye }: Round, system: System): Map<number, Outing> {
  const outings = new Map<number, Outing>();
  for (const { white, black, score, gameId } of pairings) {
    const kind = kindOf(score);
    const points = POINTS[score ?? '-/-'];
    outings.set(white, { kind, gameId, side: 'white', opponent: black, points: points.white });
    outings.set(black, { kind, gameId, side: 'black', opponent: white, points: points.black });
  }
  // In a round robin everyone rests once, so a point for it would change nothing.
  if (bye !== undefined) outings.set(bye, { kind: 'bye', points: system === 'swiss' ? 1 : 0 });
  return outings;
}

/** For each entrant, one for each round. */
export function outingsOf({ entrants, rounds, settings }: Results): Outing[][] {
  const byRound = rounds.map((round) => outingsIn(round, settings.system));
  return entrants.map((_, entrant) =>
    byRound.map((outings) => outings.get(entrant) ?? { kind: 'out', points: 0 }),
  );
}

function sum(outings: readonly Outing[], worthOf: (outing: Outing) => number): number {
  return outings.reduce((total, outing) => total + worthOf(outing), 0);
}

export function pointsOf(outings: readonly Outing[]): number {
  return sum(outings, ({ points }) => points);
}

/** Best first, and the removed last. Whoever left without ever being paired is not in it. */
export function standingsOf(results: Results): Standing[] {
  const { system } = results.settings;
  const everyone = outingsOf(results);
  const totals = everyone.map(pointsOf);
  const rows = everyone.map((outings, entrant) => {
    const points = totals[entrant];
    // In Swiss, a round without play counts as one against someone with the player's own score.
    const strengthOf = ({ kind, opponent }: Outing): number =>
      opponent === undefined || (kind === 'forfeit' && system === 'swiss')
        ? points
        : totals[opponent];
    const isLevel = ({ opponent }: Outing): boolean =>
      opponent !== undefined && totals[opponent] === points;
    return {
      entrant,
      outings,
      points,
      buchholz: sum(outings, (outing) => (outing.kind === 'playing' ? 0 : strengthOf(outing))),
      sonnebornBerger: sum(outings, (outing) => outing.points * strengthOf(outing)),
      direct: pointsOf(outings.filter(isLevel)),
      wins: outings.filter((outing) => outing.kind === 'played' && outing.points === 1).length,
    };
  });
  type Row = (typeof rows)[number];
  const isOut = ({ entrant }: Row): number =>
    Number(results.entrants[entrant].status === 'removed');
  const compare = (a: Row, b: Row): number =>
    isOut(a) - isOut(b) ||
    TIE_BREAKS[system].reduce((order, key) => order || b[key] - a[key], b.points - a.points);
  const tookPart = ({ entrant, outings }: Row): boolean =>
    results.entrants[entrant].status === 'active' || outings.some(({ kind }) => kind !== 'out');
  const sorted = rows.filter(tookPart).sort(compare);
  return sorted.map((row) => ({
    ...row,
    rank: sorted.findIndex((other) => compare(other, row) === 0) + 1,
  }));
}
