import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { turnOf } from '../../protocol/record.ts';
import { quietMove } from '../../server/testing/games.ts';
import { Guest } from '../../server/testing/guest.ts';
import { Member, PASSWORD, shown } from '../../server/testing/members.ts';
import { spawnServer } from '../../server/testing/server-process.ts';
import { testServer } from '../../server/testing/servers.ts';
import { SETTINGS } from '../../server/tournaments/testing/events.ts';
import { uciEngine } from '../bot/players.ts';
import { CLI, scratchFolder } from '../testing/run.ts';

const homeIn = (folder: string) => ({ XDG_DATA_HOME: folder, HOME: folder, LOCALAPPDATA: folder });

function run(words: string[], home = scratchFolder()) {
  const child = spawn(process.execPath, words, { env: { ...process.env, ...homeIn(home) } });
  const exited = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (chunk) => {
    errors += chunk;
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, ended: async () => ({ status: (await exited)[0], errors }) };
}

const bot = (url: string, words: string[], home?: string) =>
  run([CLI, 'bot', '--server', url, ...words], home);

async function lobbyOf(url: string) {
  const guest = await Guest.connect(url);
  await guest.ask({ type: 'lobby', on: true });
  const challenges = (count: number, besides?: string) =>
    guest.until(() => {
      const open = guest.last('lobby')?.challenges.filter(({ id }) => id !== besides);
      return open?.length === count && open;
    });
  return { guest, challenges };
}

async function playUntilPly(guest: Guest, plies: number) {
  const side = guest.record?.creatorSide === 'white' ? 'black' : 'white';
  for (;;) {
    const record = await guest.until(() => turnOf(guest.record) === side && guest.record);
    if (record.moves.length >= plies) return;
    expect(await guest.move(quietMove(guest, 0))).toBe('ok');
  }
}

async function acceptChallenge(url: string) {
  const { guest, challenges } = await lobbyOf(url);
  const [challenge] = await challenges(1);
  await guest.watch(challenge.id);
  expect(await guest.act({ kind: 'join', name: 'Ada' })).toBe('ok');
  return { guest, challenge, challenges };
}

test('a bot waits in the lobby, plays, answers offers, and goes on after it was killed', async () => {
  const { url } = await testServer();
  const home = scratchFolder();
  const first = bot(url, ['--level', '1'], home);
  const { guest, challenge, challenges } = await acceptChallenge(url);
  expect(challenge).toMatchObject({
    names: { creator: 'Level 1' },
    badges: { creator: { bot: true } },
  });
  await playUntilPly(guest, 2);
  await challenges(1, challenge.id);
  await guest.act({ kind: 'offer', offer: 'takeback' });
  await guest.until(() => guest.events.some(({ type }) => type === 'took-back'));

  first.child.kill('SIGKILL');
  await challenges(0);
  const second = bot(url, ['--level', '1'], home);
  await playUntilPly(guest, 4);
  await guest.act({ kind: 'offer', offer: 'draw' });
  await guest.until(() => !guest.record.offers.draw);
  await guest.act({ kind: 'resign' });
  await guest.act({ kind: 'offer', offer: 'rematch' });
  await guest.watch(await guest.until(() => guest.record.rematchId));
  await playUntilPly(guest, 2);
  second.child.kill('SIGTERM');
  expect(await second.ended()).toEqual({ status: 0, errors: '' });
});

test('it plays with a UCI engine, and claims a game that was left', async () => {
  const { url } = await testServer({ limits: { claimAfterMs: 0 } });
  bot(url, ['--engine', `"${process.execPath}" "${CLI}" uci`, '--movetime', '10']);
  const { guest } = await acceptChallenge(url);
  await playUntilPly(guest, 2);
  const spectator = await Guest.connect(url);
  await spectator.watch(guest.gameId);
  await guest.close();
  expect(await spectator.until(() => spectator.record.result)).toEqual({
    winner: spectator.record.creatorSide,
    reason: 'abandoned',
  });
});

test('with tokens, bots offer rated games and play in a tournament', async () => {
  const { url } = await testServer();
  const [owner, rival] = [await Member.signedUp(url, 'Robo'), await Member.signedUp(url, 'Ada')];
  const { token } = await owner.get('POST account/bot-token', { password: PASSWORD });
  const rated = bot(url, ['--token', token, '--rated', '--level', '1']);
  const [challenge] = await (await lobbyOf(url)).challenges(1);
  expect(challenge).toMatchObject({ rated: true, names: { creator: 'Robo' } });
  rated.child.kill('SIGTERM');
  await rated.ended();

  const { id } = await rival.get('POST tournaments', { ...SETTINGS, rounds: 1 });
  const link = `${url}/#/tournament/${id}`;
  bot(url, ['--token', token, '--tournament', link, '--level', '1']);
  const socket = await rival.connect();
  await socket.ask({ type: 'subscribe', topic: `tournament/${id}` });
  await shown(socket, `tournament/${id}`, ({ entrants }) => entrants.length === 1);
  await rival.get(`POST tournaments/${id}/entry`, {});
  await rival.get(`POST tournaments/${id}/orders`, { kind: 'start', round: 1 });
  await socket.ask({ type: 'my-games' });
  const game = await socket.until(() => socket.last('my-games')?.games[0]);
  await socket.watch(game.id);
  if (socket.seat === 'creator') await socket.move(quietMove(socket, 0));
  await socket.untilSeq(socket.seat === 'creator' ? 4 : 3);
});

test('a wrong address, token or engine is named', async () => {
  const { url } = await testServer();
  const failures = [
    bot(`${url}/elsewhere`, []),
    bot(url, ['--token', 'expired']),
    bot(url, ['--engine', 'exit 3']),
  ];
  expect(await Promise.all(failures.map(({ ended }) => ended()))).toEqual(
    [/not a Triagonal server/, /sign/i, /"exit 3" ended with status 3/].map((cause) => ({
      status: 1,
      errors: expect.stringMatching(cause),
    })),
  );
});

test('serve keeps the characters waiting, after people, and they go on after a restart', async () => {
  const database = join(scratchFolder(), 'club.db');
  const serve = async (...args: string[]) => {
    const server = await spawnServer({ database, args });
    onTestFinished(async () => void (await server.stop('SIGKILL')));
    return { server, ...(await lobbyOf(server.url)) };
  };
  const first = await serve('--bots');
  await first.challenges(15);
  const own = await first.guest.create({ listed: true });
  const [person, ...bots] = await first.challenges(16);
  expect(person.id).toBe(own);
  const { id } = bots.find(({ names, variant }) => names.creator === 'Pip' && variant !== 'hdc');
  await first.guest.watch(id);
  await first.guest.act({ kind: 'join', name: 'Ada' });
  await playUntilPly(first.guest, 2);
  await first.server.stop('SIGKILL');

  const second = await serve('--bots', 'pip,2');
  const waiting = await second.challenges(2, own);
  expect(waiting.map(({ names }) => names.creator).sort()).toEqual(['Level 2', 'Pip']);
  const guest = await Guest.connect(second.server.url, first.guest.secret);
  await guest.watch(id);
  await playUntilPly(guest, 4);
  expect(await second.server.stop('SIGTERM')).toBe(0);
});

test('an engine that overruns is told to stop, and its move is played', async () => {
  const script = join(scratchFolder(), 'endless.cjs');
  const answers = { uci: 'uciok', isready: 'readyok', stop: 'bestmove Aa2Aa3' };
  writeFileSync(
    script,
    `require('readline').createInterface(process.stdin).on('line', (line) => console.log(${JSON.stringify(answers)}[line] ?? ''));`,
  );
  const thinker = await uciEngine(`"${process.execPath}" "${script}"`, 'raumschach', 1);
  onTestFinished(() => thinker.release());
  const turn = { gameId: 'game', side: 'white', variant: 'raumschach', moves: [] };
  expect(await thinker.chooseMove(turn, new AbortController().signal)).toBe('Aa2Aa3');
});

test('untimed games that their makers have left do not occupy a bot', async () => {
  const { url } = await testServer();
  const owner = await Member.signedUp(url, 'Robo');
  const { token } = await owner.get('POST account/bot-token', { password: PASSWORD });
  bot(url, ['--token', token, '--level', '1']);
  const { guest, challenges } = await lobbyOf(url);
  for (let count = 0; count < 5; count++) {
    await guest.create({ invitee: 'Robo', side: 'black' });
    await guest.untilSeq(3);
  }
  expect(await guest.move(quietMove(guest, 0))).toBe('ok');
  await guest.untilSeq(5);
  await challenges(1);
});

test('the bot in the manual has at most 20 lines, and plays', async () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync('docs/programming/client.md', 'utf8'));
  expect(code.trim().split('\n').length).toBeLessThanOrEqual(20);
  // Inside the package, its own name resolves to it.
  const script = join(scratchFolder(dirname(CLI)), 'bot.js');
  writeFileSync(script, code);
  const { url } = await testServer();
  run([script, url]);
  await playUntilPly((await acceptChallenge(url)).guest, 4);
});
