import blossom from 'edmonds-blossom-fixed';
import { type Outing, pointsOf } from '../../protocol/club/standings.ts';
import type { Pairing, Round } from '../../protocol/club/tournament.ts';
import { findSchedule, longestSchedule, type Pair } from './schedule.ts';

/** What a pairing costs. Each is meant to outweigh all that come after it, over a whole round. */
const COST = {
  secondGame: 3e13,
  anotherFreePoint: 1e13,
  colourLimit: 1e11,
  scoreGap: 1e6,
  colourWish: 1e4,
  seedGap: 1,
};
const ABSOLUTE = 3;
/** How many pairings are tried in search of one that leaves the later rounds possible. */
const MOST_ATTEMPTS = 12;
/** A large field first tries only opponents this near to the ideal one, which is far quicker. */
const NEAR = 12;

export interface SwissPlayer {
  readonly entrant: number;
  readonly outings: readonly Outing[];
}

interface Contender {
  readonly entrant: number;
  readonly halfPoints: number;
  /** How often, by opponent. */
  readonly met: ReadonlyMap<number | undefined, number>;
  /** Byes, and wins without play. */
  readonly freePoints: number;
  /** For White if positive: 1 to alternate, 2 to even the count, 3 if the limits demand it. */
  readonly wish: number;
}

type Edge = [first: number, second: number, weight: number];

function wishOf(outings: readonly Outing[]): number {
  const sides = outings
    .filter(({ kind }) => kind === 'played')
    .map(({ side }): number => (side === 'white' ? 1 : -1));
  const surplus = sides.reduce((total, side) => total + side, 0);
  const last = sides.at(-1) ?? 0;
  if (Math.abs(surplus) >= 2) return -Math.sign(surplus) * ABSOLUTE;
  if (sides.at(-2) === last) return -last * ABSOLUTE;
  return surplus === 0 ? -last : -2 * surplus;
}

function toContender({ entrant, outings }: SwissPlayer): Contender {
  const met = new Map<number | undefined, number>();
  for (const { opponent } of outings) met.set(opponent, (met.get(opponent) ?? 0) + 1);
  return {
    entrant,
    halfPoints: 2 * pointsOf(outings),
    met,
    freePoints: outings.filter(({ kind, points }) => kind !== 'played' && points > 0).length,
    wish: wishOf(outings),
  };
}

function colourCost(a: Contender, b: Contender): number {
  if (a.wish * b.wish <= 0) return 0;
  const denied = Math.min(Math.abs(a.wish), Math.abs(b.wish));
  return denied === ABSOLUTE ? COST.colourLimit : denied * COST.colourWish;
}

/** The pairings that may be made, by places in `field`. The place after the last is the bye. */
function edgesOf(
  field: readonly Contender[],
  { reach = field.length, repeats = false } = {},
): Edge[] {
  const edges: Edge[] = [];
  const fewestFreePoints = Math.min(...field.map(({ freePoints }) => freePoints));
  const lowest = field[field.length - 1].halfPoints;
  for (const [high, a] of field.entries()) {
    const halfGroup = field.filter((b) => b.halfPoints === a.halfPoints).length >> 1;
    for (let low = high + 1; low < field.length; low++) {
      const b = field[low];
      const meetings = a.met.get(b.entrant) ?? 0;
      if (meetings > 0 && !repeats) continue;
      const gap = a.halfPoints - b.halfPoints;
      // The upper half of a score group meets its lower half; across groups, neighbours meet.
      const seedGap = low - high - (gap === 0 ? halfGroup : 1);
      if (Math.abs(seedGap) > reach) continue;
      const cost =
        meetings * COST.secondGame +
        gap ** 2 * COST.scoreGap +
        colourCost(a, b) +
        seedGap ** 2 * COST.seedGap;
      edges.push([high, low, -cost]);
    }
    if (field.length % 2 === 0) continue;
    const cost =
      Math.sign(a.freePoints - fewestFreePoints) * COST.anotherFreePoint +
      (2 * (a.halfPoints - lowest)) ** 2 * COST.scoreGap +
      (field.length - high) ** 2 * COST.seedGap;
    edges.push([high, field.length, -cost]);
  }
  return edges;
}

/** The cheapest way to pair all of `count` places, if there is one. */
function match(edges: Edge[], count: number): Pair[] | undefined {
  const pairs = blossom(edges, true).flatMap((mate, place): Pair[] =>
    mate > place ? [[place, mate]] : [],
  );
  return 2 * pairs.length >= count ? pairs : undefined;
}

function without(edges: readonly Edge[], pairs: readonly Pair[]): Edge[] {
  const lowerOf = new Map(pairs);
  return edges.filter(([high, low]) => lowerOf.get(high) !== low);
}

/** While everyone has half the field still to meet, a pairing exists (Dirac's theorem). */
function hasRoomToSpare(field: readonly Contender[], rounds: number): boolean {
  return field.every(({ met }) => 2 * (met.size + rounds) <= field.length);
}

/** Without the byes. */
function gamesAmong(edges: readonly Edge[], count: number): Pair[] {
  return edges.flatMap(([high, low]): Pair[] => (low < count ? [[high, low]] : []));
}

/**
 * A small field can pair itself into a corner: six players who split into two triangles, say. This
 * is the cheapest pairing found that leaves as many of the `rounds` possible as any does.
 */
function matchLookingAhead(edges: Edge[], count: number, rounds: number): Pair[] | undefined {
  const best = match(edges, count);
  if (!best) return undefined;
  const schedule = longestSchedule(gamesAmong(edges, count), count, rounds);
  const leavesRoom = (pairs: readonly Pair[]): boolean =>
    schedule.length < 2 ||
    findSchedule(gamesAmong(without(edges, pairs), count), count, schedule.length - 1) !==
      undefined;
  if (leavesRoom(best)) return best;

  const alike = best.slice(-MOST_ATTEMPTS).map((pair) => match(without(edges, [pair]), count));
  // Matching a scheduled round again adds its bye.
  const scheduled = schedule.map((games) => {
    const lowerOf = new Map(games);
    return match(
      edges.filter(([high, low]) => low === count || lowerOf.get(high) === low),
      count,
    );
  });
  const weightOf = (pairs: readonly Pair[]): number => {
    const lowerOf = new Map(pairs);
    return edges.reduce(
      (sum, [high, low, weight]) => sum + (lowerOf.get(high) === low ? weight : 0),
      0,
    );
  };
  return [...alike, ...scheduled]
    .filter((pairs) => pairs !== undefined)
    .sort((a, b) => weightOf(b) - weightOf(a))
    .find((pairs) => scheduled.includes(pairs) || leavesRoom(pairs));
}

function matchNear(field: readonly Contender[]): Pair[] | undefined {
  const withinLimits = edgesOf(field, { reach: NEAR }).filter(
    ([, , weight]) => -weight < COST.colourLimit,
  );
  return match(withinLimits, field.length);
}

function pairsOf(field: readonly Contender[], rounds: number): Pair[] | undefined {
  if (!hasRoomToSpare(field, rounds))
    return matchLookingAhead(edgesOf(field), field.length, rounds);
  const near = field.length > 4 * NEAR ? matchNear(field) : undefined;
  return near ?? match(edgesOf(field), field.length);
}

function seat(higher: Contender, lower: Contender, board: number): Pairing {
  // The stronger wish is granted, then the higher player's. With no wishes, boards alternate.
  const lead = higher.wish - lower.wish || higher.wish || (board % 2 === 0 ? 1 : -1);
  const [white, black] = lead > 0 ? [higher, lower] : [lower, higher];
  return { white: white.entrant, black: black.entrant };
}

function fieldOf(seeds: readonly SwissPlayer[]): Contender[] {
  return seeds.map(toContender).sort((a, b) => b.halfPoints - a.halfPoints);
}

/** How many of the next `rounds` can be paired without a second game between the same two. */
export function roundsPairable(seeds: readonly SwissPlayer[], rounds: number): number {
  const field = fieldOf(seeds);
  if (hasRoomToSpare(field, rounds)) return rounds;
  return longestSchedule(gamesAmong(edgesOf(field), field.length), field.length, rounds).length;
}

/**
 * Pairs two or more players, given by seed, for the first of `rounds`. Unless `repeats` are allowed,
 * nothing is returned if two would have to meet again. docs/using/tournaments.md states the rules.
 */
export function pairSwiss(
  seeds: readonly SwissPlayer[],
  rounds: number,
  repeats = false,
): Round | undefined {
  const field = fieldOf(seeds);
  const pairs =
    pairsOf(field, rounds) ??
    (repeats ? match(edgesOf(field, { repeats }), field.length) : undefined);
  if (!pairs) return undefined;
  const resting = pairs.find(([, lower]) => lower === field.length);
  return {
    pairings: pairs
      .filter((pair) => pair !== resting)
      .map(([higher, lower], board) => seat(field[higher], field[lower], board)),
    bye: resting && field[resting[0]].entrant,
  };
}
