import { expect, test } from 'vitest';
import { type Outing, outingsOf, pointsOf } from '../../protocol/club/standings.ts';
import type { Round, Score } from '../../protocol/club/tournament.ts';
import { randomFractions } from '../../rules/random.ts';
import { withdrawn } from './entries.ts';
import { obeying } from './orders.ts';
import { pairRoundRobin, roundRobinLength } from './round-robin.ts';
import { activeSeeds, settled, type TournamentState, withNextRound, withPairing } from './state.ts';
import { openEvent, withNewcomer } from './testing/events.ts';

const sidesOf = (outings: readonly Outing[]) =>
  outings.flatMap(({ kind, side }) => (kind === 'played' ? side?.[0] : [])).join('');
const freePointsOf = (outings: readonly Outing[]) =>
  outings.filter(({ kind, points }) => kind !== 'played' && points > 0).length;

function keepsColourLimits(sides: string): boolean {
  const surplus = sides.replaceAll('b', '').length - sides.replaceAll('w', '').length;
  return Math.abs(surplus) <= 2 && !/www$|bbb$/.test(sides);
}

/** The rules, written apart from the code under test: a check of one round, and a search for one. */
function rulesOf(state: TournamentState) {
  const history = outingsOf(state);
  const field = activeSeeds(state);
  const fewest = Math.min(...field.map((player) => freePointsOf(history[player])));
  const isNew = (a: number, b: number) => history[a].every(({ opponent }) => opponent !== b);
  const mayPlay = (white: number, black: number) =>
    isNew(white, black) &&
    keepsColourLimits(`${sidesOf(history[white])}w`) &&
    keepsColourLimits(`${sidesOf(history[black])}b`);
  const mayRest = (player: number) => freePointsOf(history[player]) === fewest;
  const canPair = ([first, ...rest]: number[], strictly: boolean): boolean =>
    first === undefined ||
    (rest.length % 2 === 0 && (!strictly || mayRest(first)) && canPair(rest, strictly)) ||
    rest.some(
      (other) =>
        (strictly ? mayPlay(first, other) || mayPlay(other, first) : isNew(first, other)) &&
        canPair(rest.toSpliced(rest.indexOf(other), 1), strictly),
    );
  const keptBy = ({ pairings, bye }: Round) =>
    pairings.every(({ white, black }) => mayPlay(white, black)) &&
    (bye === undefined || mayRest(bye));
  return {
    history,
    field,
    isNew,
    keptBy,
    canPair: (strictly: boolean) => canPair(field, strictly),
  };
}

function scoreOf(white: number, black: number, random: () => number): Score {
  const luck = random();
  if (luck < 0.02) return luck < 0.01 ? '+/-' : '-/+';
  if (luck < 0.2) return '1/2-1/2';
  return random() < (white < black ? 0.7 : 0.3) ? '1-0' : '0-1';
}

/** Plays an event with late entries, withdrawals and no-shows, and checks each round. */
function simulate(players: number, rounds: number, seed: number) {
  const random = randomFractions(seed);
  const gaps: number[] = [];
  let state = openEvent(players, { rounds });
  while (state.status !== 'finished') {
    const rules = rulesOf(state);
    const round = state.rounds.length;
    const where = `${players} players, seed ${seed}, round ${round + 1}`;
    state = withNextRound(state);
    if (state.rounds.length === round) {
      // Only departures may bring an event to an early end.
      expect(rules.field.length < state.entrants.length && !rules.canPair(false), where).toBe(true);
      break;
    }
    const { pairings, bye } = state.rounds[round];
    const seated = pairings.flatMap(({ white, black }) => [white, black]).concat(bye ?? []);
    expect(seated.toSorted(), where).toEqual(rules.field.toSorted());
    expect(
      pairings.filter(({ white, black }) => !rules.isNew(white, black)),
      where,
    ).toEqual([]);
    // Only a small field may bend the limits on colours and byes, and only where nothing else fits.
    if (!rules.keptBy(state.rounds[round]))
      expect(rules.field.length <= 8 && !rules.canPair(true), where).toBe(true);
    for (const [board, { white, black }] of pairings.entries()) {
      gaps.push(Math.abs(pointsOf(rules.history[white]) - pointsOf(rules.history[black])));
      state = withPairing(state, round, board, { score: scoreOf(white, black, random) });
    }
    state = settled(state, 0);
    if (state.status === 'finished') break;
    if (rules.field.length > 6 && random() < 0.3)
      state = withdrawn(state, rules.field[Math.floor(random() * rules.field.length)]);
    if (rules.field.length < 200 && random() < 0.3) state = withNewcomer(state);
  }
  return gaps;
}

test('small Swiss events break no pairing rule', () => {
  for (let players = 5; players <= 24; players++)
    for (let seed = 1; seed <= 6; seed++)
      simulate(players, Math.min(players - 2, 7), 100 * players + seed);
});

test.each([25, 37, 48, 49, 64, 101, 150, 199, 200])(
  'nor does one of %i players, who meet their equals',
  (players) => {
    const gaps = simulate(players, 7, players);
    expect(gaps.filter((gap) => gap === 0).length / gaps.length).toBeGreaterThan(0.75);
  },
);

test('round one sets the upper half against the lower, and rests the last seed', () => {
  expect(withNextRound(openEvent(7)).rounds[0]).toEqual({
    pairings: [
      { white: 0, black: 3 },
      { white: 4, black: 1 },
      { white: 2, black: 5 },
    ],
    bye: 6,
  });
});

function playRound(before: TournamentState, random: () => number): TournamentState {
  const round = before.rounds.length;
  let state = obeying(before, { kind: 'start', round: round + 1 });
  for (const [board, { white, black }] of state.rounds[round].pairings.entries())
    state = withPairing(state, round, board, { score: scoreOf(white, black, random) });
  return settled(state, 0);
}

const meetingsOf = ({ rounds }: TournamentState) =>
  rounds.flatMap(({ pairings }) => pairings.map(({ white, black }) => `${[white, black].sort()}`));

test.each([
  [5, 1, 5, 100],
  [6, 0, 5, 50],
  [7, 1, 7, 30],
  [8, 0, 7, 30],
  [9, 0, 9, 10],
  [12, 0, 11, 5],
  [20, 0, 19, 1],
])('%i players and %i who is late fill %i rounds', (players, late, rounds, events) => {
  for (let seed = 1; seed <= events; seed++) {
    const random = randomFractions(seed);
    let state = openEvent(players, { rounds });
    while (state.status !== 'finished') {
      if (late && state.rounds.length === 1 + (seed % 2)) state = withNewcomer(state);
      expect(settled(state, 0).pairableRounds, `seed ${seed}`).toBeUndefined();
      state = playRound(state, random);
    }
    expect(new Set(meetingsOf(state)).size).toBe(meetingsOf(state).length);
  }
});

test('where the rounds cannot all be paired, the organiser is told from the start, and chooses', () => {
  const random = randomFractions(1);
  let state = settled(openEvent(4, { rounds: 5 }), 0);
  expect(state.pairableRounds).toBe(3);
  for (let round = 0; round < 3; round++) state = playRound(state, random);
  expect(state).toMatchObject({ status: 'running', pairableRounds: 3, nextRoundAt: undefined });
  expect(() => obeying(state, { kind: 'start', round: 4 })).toThrow('No round can be paired');
  expect(settled(obeying(state, { kind: 'rounds', rounds: 3 }), 0).status).toBe('finished');

  state = settled(obeying(state, { kind: 'repeats', on: true }), 0);
  expect(state).toMatchObject({ pairableRounds: undefined, nextRoundAt: 0 });
  state = playRound(playRound(state, random), random);
  expect(state.status).toBe('finished');
  expect(new Set(meetingsOf(state).slice(6)).size).toBe(4);
});

test('nobody enters or returns when no round is left', () => {
  const last = withdrawn(withNextRound(openEvent(4, { rounds: 1 })), 0);
  for (const name of ['P0', 'Late']) expect(() => withNewcomer(last, name)).toThrow('no round');
  expect(withNewcomer(last, 'P1').entrants).toHaveLength(4);
});

test.each([1, 2, 3])('who joins a round robin after round %i still plays everyone', (missed) => {
  const random = randomFractions(missed);
  let state = openEvent(5, { system: 'round-robin' });
  while (state.status !== 'finished') {
    if (state.rounds.length === missed) state = withNewcomer(state);
    state = playRound(state, random);
  }
  expect(state.rounds).toHaveLength(5 + missed);
  expect(meetingsOf(state)).toHaveLength(15);
  expect(new Set(meetingsOf(state)).size).toBe(15);
});

test('a round robin of six follows the Berger table', () => {
  const rounds = [0, 1, 2, 3, 4].map((round) =>
    pairRoundRobin([1, 2, 3, 4, 5, 6], round)
      .pairings.map(({ white, black }) => `${white}${black}`)
      .join(' '),
  );
  expect(rounds).toEqual(['16 25 34', '64 53 12', '26 31 45', '65 14 23', '36 42 51']);
});

test('in a round robin of any size each two meet once, and colours differ by one at most', () => {
  for (let players = 2; players <= 30; players++) {
    const seeds = [...Array(players).keys()];
    const pairings = Array.from(
      { length: roundRobinLength(players) },
      (_, round) => pairRoundRobin(seeds, round).pairings,
    ).flat();
    for (const player of seeds) {
      const asWhite = pairings.filter(({ white }) => white === player).map(({ black }) => black);
      const asBlack = pairings.filter(({ black }) => black === player).map(({ white }) => white);
      expect([player, ...asWhite, ...asBlack].sort()).toEqual(seeds.toSorted());
      expect(Math.abs(asWhite.length - asBlack.length)).toBeLessThanOrEqual(1);
    }
  }
});
