import { expect, test } from 'vitest';
import { standingsOf } from '../../protocol/club/standings.ts';
import type { Round, Score } from '../../protocol/club/tournament.ts';
import { writeCsv } from './csv.ts';
import { withEntrant } from './state.ts';
import { openEvent, withNewcomer } from './testing/events.ts';

function round(games: string, bye?: number): Round {
  const pairings = games.split(', ').map((game) => {
    const [white, score, black] = game.split(' ');
    return { white: Number(white), black: Number(black), score: score as Score };
  });
  return { pairings, bye };
}

test('Swiss tie-breaks count a round without play against the player’s own score', () => {
  const rounds = [round('0 1-0 2, 3 1/2-1/2 1', 4), round('4 0-1 0, 1 +/- 2', 3)];
  const table = standingsOf({ ...openEvent(5), rounds });
  expect(
    table.map((row) => [row.rank, row.entrant, row.points, row.buchholz, row.sonnebornBerger]),
  ).toEqual([
    [1, 0, 2, 1, 1],
    [2, 1, 1.5, 3, 2.25],
    [2, 3, 1.5, 3, 2.25],
    [4, 4, 1, 3, 1],
    [5, 2, 0, 2, 0],
  ]);
});

test('whoever was removed comes last', () => {
  const event = { ...openEvent(2), rounds: [round('0 1-0 1')] };
  expect(standingsOf(withEntrant(event, 0, { status: 'removed' }))).toMatchObject([
    { entrant: 1, rank: 1 },
    { entrant: 0, rank: 2, points: 1 },
  ]);
});

test('a round robin is decided by Sonneborn-Berger, and its bye scores nothing', () => {
  const system = 'round-robin';
  const rounds = [round('0 1-0 3, 1 1-0 2'), round('3 1-0 2, 0 0-1 1'), round('1 0-1 3, 2 0-1 0')];
  const circle = standingsOf({ ...openEvent(4, { system }), rounds });
  expect(circle.map(({ rank }) => rank)).toEqual([1, 1, 1, 4]);
  const upset = rounds.with(1, round('3 0-1 2, 0 0-1 1'));
  expect(
    standingsOf({ ...openEvent(4, { system }), rounds: upset }).map((row) => [
      row.entrant,
      row.sonnebornBerger,
    ]),
  ).toEqual([
    [1, 3],
    [0, 2],
    [3, 2],
    [2, 1],
  ]);
  const odd = standingsOf({ ...openEvent(3, { system }), rounds: [round('1 1-0 2', 0)] });
  expect(odd.find(({ entrant }) => entrant === 0)?.points).toBe(0);
});

test('in the CSV, names stay text', () => {
  const event = ['=1+1', 'Bo "B", jr', '@cmd;=A1'].reduce(
    (state, name) => withNewcomer(state, name),
    openEvent(0),
  );
  expect(writeCsv({ ...event, rounds: [round('0 1/2-1/2 1', 2)] }).split('\r\n')).toEqual([
    '\ufeff"No.","Rank","Name","Rating","Points","Buchholz","Sonneborn-Berger","Wins","Round 1"',
    `1,1,"'@cmd;=A1",,1,1,1,0,"bye"`,
    `2,2,"'=1+1",,0.5,0.5,0.25,0,"3w½"`,
    '3,2,"Bo ""B"", jr",,0.5,0.5,0.25,0,"2b½"',
    '',
  ]);
});
