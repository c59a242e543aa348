import { copyFileSync, readFileSync } from 'node:fs';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { timeLeft } from '../game/clock.ts';
import { DATABASE_KINDS, runOnPostgres, temporaryDatabase } from './testing/databases.ts';
import { Guest } from './testing/guest.ts';
import { eventually, Member, shown } from './testing/members.ts';
import { testServer } from './testing/servers.ts';

// Releases wrote these files, and they never change.
const fixture = (name) => new URL(`testing/released/${name}`, import.meta.url);
const SECRETS = { Ada: 'PiCLRiFlXnHa7dMglEDzf5ofeNZfALed', Bo: '3pwjziPyNQCvcEP_ZjFr1Qo6Se7CbX4m' };

test.for(DATABASE_KINDS)(
  'a database of version 0.1.0 on %s opens whole',
  async (kind, { skip }) => {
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
    const bo = await Guest.connect(url, SECRETS.Bo);
    const ada = await Guest.connect(url, SECRETS.Ada);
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
  },
);

test.for(DATABASE_KINDS)(
  'a club of version 0.2.0 on %s keeps its accounts and chat',
  async (kind, { skip }) => {
    const database = await temporaryDatabase(kind, skip);
    if (kind === 'SQLite') copyFileSync(fixture('club.db'), database);
    else await runOnPostgres(readFileSync(fixture('club.sql'), 'utf8'), database);
    // Chat is kept for 30 days, but is tidied only after a minute of running.
    const server = await testServer({ database });
    const lisa = await Member.signedIn(server.url, 'lisa');
    await Member.signedUp(server.url, 'Ilsa');
    await expect(Member.signedUp(server.url, 'LISA')).rejects.toThrow('name-taken');
    expect(await lisa.get('ladder/raumschach')).toMatchObject([
      { name: 'Lisa', rating: 1662 },
      { name: 'Bo', rating: 1338 },
    ]);
    const topic = `chat/game/${(await lisa.get('games')).games[0].id}`;
    const socket = await lisa.connect();
    await socket.ask({ type: 'subscribe', topic });
    expect((await shown(socket, topic)).lines).toMatchObject([{ name: 'Bo', text: 'Well played' }]);
    await server.close();
    if (kind !== 'SQLite') return;
    // That version left the name of a deleted account in the file's free space.
    expect(readFileSync(fixture('club.db'), 'latin1')).toContain('Quentin');
    expect(readFileSync(database, 'latin1')).not.toMatch(/quentin/i);
  },
);
