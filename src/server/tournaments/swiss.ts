import blossom from 'edmonds-blossom-fixed';
import { type Outing, pointsOf } from '../../protocol/club/standings.ts';
import type { Pairing, Round } from '../../protocol/club/tournament.ts';

/** What a pairing costs. Each is meant to outweigh all that come after it, over a whole round. */
const COST = {
  anotherFreePoint: 1e13,
  colourLimit: 1e11,
  scoreGap: 1e6,
  colourWish: 1e4,
  seedGap: 1,
};
const ABSOLUTE = 3;
/** How many pairings are tried in search of one that leaves the next round possible. */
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
  readonly met: ReadonlySet<number | undefined>;
  /** Byes, and wins without play. */
  readonly freePoints: number;
  /** For White if positive: 1 to alternate, 2 to even the count, 3 if the limits demand it. */
  readonly wish: number;
}

type Edge = [first: number, second: number, weight: number];
type Pair = readonly [higher: number, lower: number];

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
  return {
    entrant,
    halfPoints: 2 * pointsOf(outings),
    met: new Set(outings.map(({ opponent }) => opponent)),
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
function edgesOf(field: readonly Contender[], reach = field.length): Edge[] {
  const edges: Edge[] = [];
  const fewestFreePoints = Math.min(...field.map(({ freePoints }) => freePoints));
  const lowest = field[field.length - 1].halfPoints;
  for (const [high, a] of field.entries()) {
    const halfGroup = field.filter((b) => b.halfPoints === a.halfPoints).length >> 1;
    for (let low = high + 1; low < field.length; low++) {
      const b = field[low];
      if (a.met.has(b.entrant)) continue;
      const gap = a.halfPoints - b.halfPoints;
      // The upper half of a score group meets its lower half; across groups, neighbours meet.
      const seedGap = low - high - (gap === 0 ? halfGroup : 1);
      if (Math.abs(seedGap) > reach) continue;
      const cost = gap ** 2 * COST.scoreGap + colourCost(a, b) + seedGap ** 2 * COST.seedGap;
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

/** A small field can pair itself into a corner: six players who split into two triangles, say. */
function matchLookingAhead(edges: Edge[], count: number): Pair[] | undefined {
  const best = match(edges, count);
  if (!best) return undefined;
  const leavesRoom = (pairs: readonly Pair[]): boolean =>
    match(without(edges, pairs), count) !== undefined;
  if (leavesRoom(best)) return best;
  for (const pair of best.toReversed().slice(0, MOST_ATTEMPTS)) {
    const other = match(without(edges, [pair]), count);
    if (other && leavesRoom(other)) return other;
  }
  return best;
}

function matchNear(field: readonly Contender[]): Pair[] | undefined {
  const withinLimits = edgesOf(field, NEAR).filter(([, , weight]) => -weight < COST.colourLimit);
  return match(withinLimits, field.length);
}

function pairsOf(
  field: readonly Contender[],
  roundsLeft: boolean,
  played: number,
): Pair[] | undefined {
  // While everyone has half the field still to meet, a pairing always exists (Dirac's theorem).
  if (roundsLeft && 2 * (played + 2) > field.length)
    return matchLookingAhead(edgesOf(field), field.length);
  const near = field.length > 4 * NEAR ? matchNear(field) : undefined;
  return near ?? match(edgesOf(field), field.length);
}

function seat(higher: Contender, lower: Contender, board: number): Pairing {
  // The stronger wish is granted, then the higher player's. With no wishes, boards alternate.
  const lead = higher.wish - lower.wish || higher.wish || (board % 2 === 0 ? 1 : -1);
  const [white, black] = lead > 0 ? [higher, lower] : [lower, higher];
  return { white: white.entrant, black: black.entrant };
}

/**
 * Pairs two or more players, given by seed. Nothing is returned if that would take a second game
 * between the same two. docs/using/tournaments.md states the rules.
 */
export function pairSwiss(seeds: readonly SwissPlayer[], isLastRound: boolean): Round | undefined {
  const field = seeds.map(toContender).sort((a, b) => b.halfPoints - a.halfPoints);
  const pairs = pairsOf(field, !isLastRound, seeds[0].outings.length);
  if (!pairs) return undefined;
  const resting = pairs.find(([, lower]) => lower === field.length);
  return {
    pairings: pairs
      .filter((pair) => pair !== resting)
      .map(([higher, lower], board) => seat(field[higher], field[lower], board)),
    bye: resting && field[resting[0]].entrant,
  };
}
