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

type Results = Pick<Tournament, 'entrants' | 'rounds' | 'plainTieBreaks'> & {
  readonly settings: { system: System };
};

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

/** As it counts for opponents: the rounds after a player has left are draws (FIDE C.07, 16.3). */
function adjustedPointsOf(outings: readonly Outing[]): number {
  const lastThere = outings.findLastIndex(
    ({ kind, points }) => kind !== 'out' && (kind !== 'forfeit' || points > 0),
  );
  const missed = outings.slice(lastThere + 1).filter(({ kind }) => kind === 'out');
  return pointsOf(outings) + missed.length / 2;
}

type Row = Omit<Standing, 'rank'>;

function rowsOf(results: Results): Row[] {
  const { settings, rounds, plainTieBreaks } = results;
  const isSwiss = settings.system === 'swiss';
  const everyone = outingsOf(results);
  const totals = everyone.map(isSwiss && !plainTieBreaks ? adjustedPointsOf : pointsOf);
  return everyone.map((outings, entrant) => {
    const points = pointsOf(outings);
    const strengthOf = ({ kind, opponent }: Outing): number => {
      const strength = opponent === undefined ? rounds.length / 2 : totals[opponent];
      if (kind === 'played' || !isSwiss) return strength;
      // A round without play counts as one against the player's own score, within a cap (16.4).
      return plainTieBreaks ? points : Math.min(points, strength);
    };
    return {
      entrant,
      outings,
      points,
      buchholz: sum(outings, (outing) => (outing.kind === 'playing' ? 0 : strengthOf(outing))),
      sonnebornBerger: sum(outings, (outing) => outing.points * strengthOf(outing)),
      direct: 0,
      wins: outings.filter((outing) => outing.kind === 'played' && outing.points === 1).length,
    };
  });
}

/** The rows in groups of equal value, the highest first. */
function splitBy(rows: readonly Row[], worthOf: (row: Row) => number): Row[][] {
  const worths = rows.map(worthOf);
  return [...new Set(worths)]
    .sort((a, b) => b - a)
    .map((worth) => rows.filter((_, index) => worths[index] === worth));
}

function gamesAgainst(rivals: readonly Row[], { outings }: Row): Outing[] {
  return outings.filter(
    ({ kind, opponent }) =>
      kind !== 'playing' && rivals.some(({ entrant }) => entrant === opponent),
  );
}

/** Direct encounter (C.07, 6), applied again to those whom it leaves level. */
function splitByEncounters(tied: Row[]): Row[][] {
  const scored = (row: Row): number => pointsOf(gamesAgainst(tied, row));
  const missing = (row: Row): number => tied.length - 1 - gamesAgainst(tied, row).length;
  let groups = splitBy(tied, scored);
  if (tied.some(missing)) {
    // Only those are ranked whom the missing games could not catch.
    const sorted = groups.flat();
    const sure = sorted.findIndex((row, place) =>
      sorted.slice(place + 1).some((other) => scored(other) + missing(other) >= scored(row)),
    );
    groups = sorted.slice(0, sure < 0 ? undefined : sure).map((row) => [row]);
    if (sure >= 0) groups.push(sorted.slice(sure));
  }
  return groups.length > 1 ? groups.flatMap(splitByEncounters) : [tied];
}

/** Best first, and the removed last. Whoever left without ever being paired is not in it. */
export function standingsOf(results: Results): Standing[] {
  const { settings, entrants, plainTieBreaks } = results;
  const rows = rowsOf(results).filter(
    ({ entrant, outings }) =>
      entrants[entrant].status === 'active' || outings.some(({ kind }) => kind !== 'out'),
  );
  const split = (tied: Row[], key: TieBreak | 'points'): Row[][] => {
    if (key !== 'direct') return splitBy(tied, (row) => row[key]);
    const rivals = plainTieBreaks ? rows.filter(({ points }) => points === tied[0].points) : tied;
    const scored = tied.map((row) => ({ ...row, direct: pointsOf(gamesAgainst(rivals, row)) }));
    return plainTieBreaks ? splitBy(scored, (row) => row.direct) : splitByEncounters(scored);
  };
  let groups = splitBy(rows, ({ entrant }) => Number(entrants[entrant].status !== 'removed'));
  for (const key of ['points', ...TIE_BREAKS[settings.system]] as const)
    groups = groups.flatMap((tied) => split(tied, key));
  const standings: Standing[] = [];
  for (const level of groups) {
    const rank = standings.length + 1;
    standings.push(...level.map((row) => ({ ...row, rank })));
  }
  return standings;
}
