import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import type { Pairing } from '../../protocol/club/tournament.ts';
import { afterGames, UNRATED } from '../ratings/glicko.ts';
import { DATABASE_KINDS, temporaryDatabase } from '../testing/databases.ts';
import { OPENING } from '../testing/games.ts';
import { Member } from '../testing/members.ts';
import { testProcess } from '../testing/servers.ts';
import { SETTINGS } from './testing/events.ts';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];
const MOVES = OPENING.slice(0, 3);
/** Steps between kills. A round is a start, then three moves and a resignation on two boards. */
const LIVES = [1, 3, 4, 1, 4, 3, 2, 4, 3, 2];

describe.each(DATABASE_KINDS)('on %s', (kind) => {
  test('SIGKILLs throughout a rated tournament leave each move, result and rating change once', async ({
    skip,
  }) => {
    const database = await temporaryDatabase(kind, skip);
    let server = await testProcess(database);
    const players: Member[] = [];
    for (const name of NAMES) players.push(await Member.signedUp(server.url, name));
    const [organiser] = players;
    const { id } = await organiser.get('POST tournaments', {
      ...SETTINGS,
      rated: true,
    });
    const path = `tournaments/${id}`;
    for (const player of players) await player.get(`POST ${path}/entry`, {});

    /** By game: how many of its events the server has confirmed. */
    const confirmed = new Map<string, number>();
    let kills = 0;
    let stepsLeft = LIVES[0];
    let killed: Promise<unknown> | undefined;
    // The kill falls from 0 to 6 ms into a step, so that it may land before, in or after its commit.
    const step = <Answer>(request: Promise<Answer>) => {
      if (--stepsLeft === 0) killed = sleep(2 * (kills % 4)).then(() => server.stop('SIGKILL'));
      return request;
    };

    const playOut = async ({ white, black, gameId = '' }: Pairing) => {
      // It is over, and only waits to be scored. The last checks find any event that was lost.
      if (confirmed.get(gameId) === MOVES.length + 3) return sleep(100);
      const sockets = await Promise.all([white, black].map((at) => players[at].connect()));
      await Promise.all(sockets.map((socket) => socket.watch(gameId)));
      const stored = sockets[0].events.length;
      if (stored < (confirmed.get(gameId) ?? 0)) return expect.fail(`${gameId} has lost an event`);
      // Whatever was not confirmed is sent again, whether or not it was stored.
      for (let seen = confirmed.get(gameId) ?? 2; seen <= MOVES.length + 2 && !killed; seen++) {
        const uci = MOVES[seen - 2];
        const loser = sockets[white < black ? 1 : 0];
        const answer = await step(
          uci ? sockets[seen % 2].move(uci, seen) : loser.act({ kind: 'resign' }, seen),
        );
        expect(uci ? ['ok'] : ['ok', 'game-over']).toContain(answer);
        confirmed.set(gameId, seen + 1);
      }
    };

    let view = await organiser.get(path);
    while (view.status !== 'finished') {
      const playing = view.rounds.at(-1)?.pairings.filter(({ score }) => !score) ?? [];
      const start = { kind: 'start', round: view.rounds.length + 1 };
      const work =
        playing.length > 0
          ? playing.map(playOut)
          : [step(organiser.get(`POST ${path}/orders`, start))];
      for (const outcome of await Promise.allSettled(work))
        if (outcome.status === 'rejected' && (!killed || outcome.reason.name === 'AssertionError'))
          throw outcome.reason;
      if (killed) {
        await killed;
        killed = undefined;
        stepsLeft = LIVES[++kills] ?? -1;
        server = await testProcess(database);
        for (const player of players) player.url = server.url;
      }
      view = await organiser.get(path);
    }
    expect(kills).toBeGreaterThanOrEqual(8);

    const ratings = NAMES.map(() => UNRATED);
    const histories = NAMES.map((): number[] => []);
    const reader = await organiser.connect();
    const pairings = view.rounds.flatMap((round) => round.pairings);
    expect(pairings).toHaveLength(6);
    for (const { white, black, gameId = '', score } of pairings) {
      await reader.watch(gameId);
      expect(reader.events.map((event) => ('uci' in event ? event.uci : event.type))).toEqual([
        'created',
        'joined',
        ...MOVES,
        'ended',
      ]);
      expect(score).toBe(white < black ? '1-0' : '0-1');
      const before = [...ratings];
      for (const [one, other] of [
        [white, black],
        [black, white],
      ]) {
        ratings[one] = afterGames(before[one], [
          { opponent: before[other], points: Number(one < other) },
        ]);
        histories[one].push(Math.round(ratings[one].rating));
      }
    }
    for (const [index, name] of NAMES.entries()) {
      const [{ history }] = (await organiser.get(`players/${name}`)).ratings;
      expect(history.map(({ rating }) => rating)).toEqual(histories[index]);
      const own = await players[index].connect();
      await own.ask({ type: 'my-games' });
      expect(own.last('my-games')?.games).toHaveLength(3);
    }
    expect((await organiser.get('games')).games).toHaveLength(6);
  }, 300_000);
});
