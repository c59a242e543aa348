import { randomFractions } from '../../rules/random.ts';

export type Pair = readonly [higher: number, lower: number];

/** Steps that the search may take for each game that it has to place. */
const STEPS_PER_GAME = 300;
const NONE = -1;

function opponentsIn(open: readonly Pair[], players: number): number[][] {
  const opponents = Array.from({ length: players }, (): number[] => []);
  for (const [a, b] of open) {
    opponents[a].push(b);
    opponents[b].push(a);
  }
  return opponents;
}

/**
 * Full rounds of games that are still `open`, each used once; in an odd field one player rests.
 * This is edge colouring, which is hard, so it climbs at random: a free player takes an opponent
 * from another board or a game from another round. The same input always gives the same answer.
 */
export function findSchedule(
  open: readonly Pair[],
  players: number,
  rounds: number,
): Pair[][] | undefined {
  const opponents = opponentsIn(open, players);
  const wanted = rounds * (players >> 1);
  const mostSeats = opponents.reduce((sum, { length }) => sum + Math.min(length, rounds), 0);
  if (mostSeats < 2 * wanted) return undefined;

  const random = randomFractions(1);
  const pick = (from: readonly number[]): number => from[Math.floor(random() * from.length)];
  const everyone = [...opponents.keys()];
  const mates = Array.from({ length: rounds }, () => everyone.map(() => NONE));
  const roundOf = everyone.map(() => everyone.map(() => NONE));
  const sizes = mates.map(() => 0);
  let placed = 0;
  const set = (a: number, b: number, round: number, plays: boolean): void => {
    mates[round][a] = plays ? b : NONE;
    mates[round][b] = plays ? a : NONE;
    roundOf[a][b] = roundOf[b][a] = plays ? round : NONE;
    sizes[round] += plays ? 1 : -1;
    placed += plays ? 1 : -1;
  };

  for (let step = 0; placed < wanted; step++) {
    if (step > STEPS_PER_GAME * wanted) return undefined;
    const round = pick([...sizes.keys()].filter((each) => sizes[each] < players >> 1));
    const a = pick(everyone.filter((each) => mates[round][each] === NONE));
    // A step that undoes two games goes downhill, and is only for getting out of a dead end.
    const level = opponents[a].filter((b) => mates[round][b] === NONE || roundOf[a][b] === NONE);
    const b = pick(level.length > 0 && random() > 0.005 ? level : opponents[a]);
    if (b === undefined) continue;
    if (roundOf[a][b] !== NONE) set(a, b, roundOf[a][b], false);
    if (mates[round][b] !== NONE) set(b, mates[round][b], round, false);
    set(a, b, round, true);
  }
  return mates.map((round) => round.flatMap((b, a): Pair[] => (b > a ? [[a, b]] : [])));
}

/** As many rounds as can be found, up to `most`. */
export function longestSchedule(open: readonly Pair[], players: number, most: number): Pair[][] {
  for (let rounds = most; rounds > 0; rounds--) {
    const schedule = findSchedule(open, players, rounds);
    if (schedule) return schedule;
  }
  return [];
}
