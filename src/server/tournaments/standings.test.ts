import { expect, test } from 'vitest';
import { standingsOf } from '../../protocol/club/standings.ts';
import type { Round, Score } from '../../protocol/club/tournament.ts';
import { openStorage } from '../platform/storage/storage.ts';
import { MIGRATIONS } from '../subjects.ts';
import released from '../testing/released/tournaments.json' with { type: 'json' };
import { writeCsv } from './csv.ts';
import { withEntrant } from './state.ts';
import { loadTournament } from './store.ts';
import { openEvent, withNewcomer } from './testing/events.ts';

function round(games: string, bye?: number): Round {
  const pairings = games.split(', ').map((game) => {
    const [white, score, black] = game.split(' ');
    return { white: Number(white), black: Number(black), score: score as Score };
  });
  return { pairings, bye };
}

test('a Swiss counts a round without play against the player’s own score, within a cap', () => {
  const rounds = [round('0 1-0 2, 3 1/2-1/2 1', 4), round('4 0-1 0, 1 +/- 2', 3)];
  const table = standingsOf({ ...openEvent(5), rounds });
  expect(
    table.map((row) => [row.rank, row.entrant, row.points, row.buchholz, row.sonnebornBerger]),
  ).toEqual([
    [1, 0, 2, 1, 1],
    [2, 3, 1.5, 2.5, 1.75],
    [3, 1, 1.5, 1.5, 0.75],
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
    `1,1,"'@cmd;=A1",,1,0.5,0.5,0,"bye"`,
    `2,2,"'=1+1",,0.5,0.5,0.25,0,"3w½"`,
    '3,2,"Bo ""B"", jr",,0.5,0.5,0.25,0,"2b½"',
    '',
  ]);
});

test('a German spreadsheet gets semicolons and decimal commas', () => {
  const csv = writeCsv({ ...openEvent(2), rounds: [round('0 1/2-1/2 1')] }, 'de-DE');
  expect(csv).toContain('"Siege";"Runde 1"\r\n1;1;"P0";;0,5;0,5;0,25;0;"2w½"');
});

test('for Buchholz, the rounds after an opponent has left are draws, but those before they came are not', () => {
  const rounds = [round('0 1-0 1, 2 1-0 3'), round('2 1-0 0', 3), round('2 1-0 4, 3 1-0 0')];
  const table = standingsOf({ ...openEvent(5), rounds });
  const buchholzOf = (player) => table.find(({ entrant }) => entrant === player)?.buchholz;
  expect([buchholzOf(0), buchholzOf(2)]).toEqual([1 + 3 + 2, 2 + 1 + 0]);
});

test('direct encounter is applied again to those whom it leaves level', () => {
  const games =
    '0 0-1 1, 0 0-1 2, 0 1/2-1/2 3, 0 1-0 4, 0 1-0 5, 1 1-0 2, 1 1-0 3, 1 1/2-1/2 4, 1 1/2-1/2 5, ' +
    '2 1/2-1/2 3, 2 1/2-1/2 4, 2 1/2-1/2 5, 3 0-1 4, 3 0-1 5, 4 1/2-1/2 5';
  const event = {
    ...openEvent(6, { system: 'round-robin' }),
    rounds: games.split(', ').map((game) => round(game)),
  };
  const ranksOf = (results) =>
    standingsOf(results)
      .map(({ entrant, rank }) => `${rank}. P${entrant}`)
      .join(' ');
  expect(ranksOf(event)).toBe('1. P1 2. P2 3. P0 4. P4 4. P5 6. P3');
  expect(ranksOf({ ...event, plainTieBreaks: true })).toBe('1. P1 2. P0 3. P2 4. P4 4. P5 6. P3');
});

test('a tournament that version 0.2.0 finished keeps its standings, and one in play gets today’s', async () => {
  const storage = await openStorage(':memory:', MIGRATIONS);
  await storage.db
    .insertInto('tournaments')
    .values(released.map(({ row }) => row))
    .execute();
  const [over, running] = await Promise.all(
    released.map(({ row }) => loadTournament(storage.db, row.id)),
  );
  await storage.close();
  expect(writeCsv(over).slice(1)).toBe(released[0].csv);
  expect(running.rounds.map(({ bye }) => bye)).toEqual(over.rounds.map(({ bye }) => bye));
  expect(writeCsv(running).slice(1)).not.toBe(released[1].csv);
});
