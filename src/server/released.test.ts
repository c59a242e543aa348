import { copyFileSync, readFileSync } from 'node:fs';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { timeLeft } from '../game/clock.ts';
import { DATABASE_KINDS, runOnPostgres, temporaryDatabase } from './testing/databases.ts';
import { Guest } from './testing/guest.ts';
import { eventually, Member } from './testing/members.ts';
import { gameIdsIn, replayTranscript, TRANSCRIPT } from './testing/released/transcript.ts';
import { testServer } from './testing/servers.ts';

const fixture = (name) => new URL(`testing/released/${name}`, import.meta.url);
const secretOf = (name) => TRANSCRIPT.find(({ from }) => from === name).message.secret;

/** What an app makes of its messages, without times and with the games numbered. */
function digest(messages, gameIds) {
  const timeless = (key, value) => {
    if (['at', 'now', 'date', 'claimAt'].includes(key)) return typeof value;
    return gameIds.includes(value) ? gameIds.indexOf(value) : value;
  };
  const all = JSON.parse(JSON.stringify(messages, timeless));
  const of = (...types) => all.filter(({ type }) => types.includes(type));
  const byKey = (entries) => Object.fromEntries(entries);
  return {
    types: [...new Set(all.map(({ type }) => type))].sort(),
    answers: of('welcome', 'ok', 'refused', 'seat'),
    events: byKey(
      of('events').flatMap(({ gameId, events }) => events.map((e) => [`${gameId}/${e.seq}`, e])),
    ),
    games: byKey(of('my-games').flatMap(({ games }) => games.map((game) => [game.id, game]))),
  };
}

test('the apps of version 0.1.0 get the answers that they got from its server', async () => {
  const heard = await replayTranscript((await testServer()).url);
  const newIds = gameIdsIn([...heard.values()]);
  expect([...heard.keys()]).toEqual(['Ada', 'Bo']);
  for (const [name, messages] of heard) {
    const before = TRANSCRIPT.filter(({ to }) => to === name).map(({ message }) => message);
    // They pass over fields that they do not know, but give up at a new type of message.
    expect(digest(messages, newIds)).toMatchObject(digest(before, gameIdsIn(TRANSCRIPT)));
  }
});

test.for(DATABASE_KINDS)('its database on %s opens whole', async (kind, { skip }) => {
  const database = await temporaryDatabase(kind, skip);
  const everyEvent = 'select game_id, body from events order by seq';
  let rows: { game_id: string; body: string }[];
  if (kind === 'SQLite') {
    copyFileSync(fixture('sqlite.db'), database);
    const file = new Database(database);
    rows = file.prepare(everyEvent).all([]);
    file.close();
  } else {
    await runOnPostgres(readFileSync(fixture('postgres.sql'), 'utf8'), database);
    ({ rows } = await runOnPostgres(everyEvent, database));
  }
  const { url } = await testServer({ database });
  const bo = await Guest.connect(url, secretOf('Bo'));
  const ada = await Guest.connect(url, secretOf('Ada'));
  await ada.ask({ type: 'my-games' });
  const { games } = ada.last('my-games');
  expect(games.map(({ status }) => status)).toEqual(['open', 'playing', 'over']);
  for (const { id } of games) {
    await ada.watch(id);
    const stored = rows.filter(({ game_id }) => game_id === id);
    expect(ada.events).toEqual(stored.map(({ body }) => JSON.parse(body)));
  }

  await bo.watch(games[1].id);
  expect(timeLeft(bo.record.clock, 'white', bo.last('events').now)).toBeGreaterThan(850_000);
  expect(await bo.move('Ab1Cb2')).toBe('ok');
  const pgn = await eventually(() => new Member(url).text(`games/${games[2].id}.pgn`));
  expect(pgn).toMatch(/NCb2-Eb3#.*1-0/s);
});
