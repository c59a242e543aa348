import { describe, expect, test } from 'vitest';
import { Game } from '../game/game.ts';
import { toGame } from '../protocol/to-game.ts';
import { OPENING, play, startGame } from './testing/games.ts';
import { Guest, PLAIN_CHALLENGE } from './testing/guest.ts';
import { healthOf, testServer } from './testing/servers.ts';

const BARE_KINGS = 'k4/5/5/5/5|5/5/5/5/5|5/1K3/5/5/5|5/5/5/5/5|5/5/5/5/5 w - - 0 1';
const QUEEN_MATES = 'k4/5/5/5/5|5/4Q/5/5/5|5/1K3/5/5/5|5/5/5/5/5|5/5/5/5/5 w - - 0 1';
const clock = (baseMs: number, incrementMs = 0) => ({
  timing: { kind: 'clock', baseMs, incrementMs } as const,
});
const offer = (kind: 'offer' | 'accept' | 'decline', what: 'draw' | 'takeback' | 'rematch') => ({
  kind,
  offer: what,
});

describe('moves', () => {
  test('the server ends a game at mate, for players and spectators alike', async () => {
    const { url } = await testServer();
    const { white, black, gameId } = await startGame(url, { fen: QUEEN_MATES });
    const spectator = await Guest.connect(url);
    await spectator.watch(gameId);
    expect(await white.move('De4Db4')).toBe('ok');
    await Promise.all([black.untilSeq(3), spectator.untilSeq(3)]);
    expect(spectator.record?.result).toEqual({ winner: 'white', reason: 'checkmate' });
    expect(black.events).toEqual(white.events);
    expect([white.seat, black.seat, spectator.seat]).toEqual(['creator', 'joiner', undefined]);
    expect(await black.act({ kind: 'resign' })).toBe('game-over');
  });

  test('only the holder of the seat whose turn it is can make a legal move', async () => {
    const { url } = await testServer();
    const { white, black, gameId } = await startGame(url);
    const stranger = await Guest.connect(url);
    await stranger.watch(gameId);
    expect(await stranger.move(OPENING[0])).toBe('not-a-player');
    expect(await stranger.act({ kind: 'resign' })).toBe('not-a-player');
    expect(await stranger.act({ kind: 'join', name: 'Cy' })).toBe('seat-taken');
    expect(await black.move(OPENING[0])).toBe('not-your-turn');
    expect(await white.move('Aa1Ea1')).toBe('illegal-move');
    const otherDevice = await Guest.connect(url, white.secret);
    await otherDevice.watch(gameId);
    expect(await otherDevice.move(OPENING[0])).toBe('ok');
    await white.untilSeq(3);
  });

  test('a resent move counts once, even after it was taken back', async () => {
    const { white, black } = await startGame((await testServer()).url);
    expect(await Promise.all([white.move(OPENING[0], 2), white.move(OPENING[0], 2)])).toEqual([
      'ok',
      'ok',
    ]);
    expect(await white.move(OPENING[2], 2)).toBe('outdated');
    expect(await black.move(OPENING[0], 2)).toBe('outdated');
    await white.act(offer('offer', 'takeback'));
    await black.untilSeq(4);
    await black.act(offer('accept', 'takeback'));
    expect(await white.move(OPENING[0], 2)).toBe('ok');
    expect(white.events.filter(({ type }) => type === 'moved')).toHaveLength(1);
    expect(white.record?.moves).toEqual([]);
  });

  test('a returning client is sent only what it missed', async () => {
    const { url } = await testServer();
    const pair = await startGame(url);
    await play(pair, OPENING);
    const back = await Guest.connect(url, pair.black.secret);
    await back.watch(pair.gameId, pair.black.events.slice(0, 4));
    expect(back.last('events')?.events.map(({ seq }) => seq)).toEqual([5, 6]);
    expect(await back.watch('A'.repeat(16))).toBe('no-such-game');
  });

  test('HDC, and a start with Black to move', async () => {
    const start = new Game('hdc');
    start.play('e4-IV');
    const { white, black } = await startGame((await testServer()).url, {
      variant: 'hdc',
      fen: start.fen(),
    });
    expect(await white.move('d2-IVd4-IV')).toBe('not-your-turn');
    expect(await black.move('e7-IVe5-IV')).toBe('ok');
    expect(black.record && toGame(black.record).history()[0].san).toBe('e5-IV');
  });
});

describe('challenges', () => {
  test('a start that is unreadable or already over is refused', async () => {
    const guest = await Guest.connect((await testServer()).url);
    await expect(guest.create({ fen: 'nonsense' })).rejects.toThrow('bad-position');
    await expect(guest.create({ fen: BARE_KINGS })).rejects.toThrow('bad-position');
    expect(guest.last('refused')?.message).toContain('dead-position');
  });

  test('one of several who accept at once gets the seat, and never the creator', async () => {
    const { url } = await testServer();
    const [creator, ...others] = await Promise.all([1, 2, 3].map(() => Guest.connect(url)));
    const gameId = await creator.create({ side: 'random' });
    expect(await creator.act({ kind: 'join', name: 'Ada' })).toBe('not-allowed');
    await Promise.all(others.map((guest) => guest.watch(gameId)));
    const answers = await Promise.all(
      others.map((guest) => guest.act({ kind: 'join', name: 'Bo' })),
    );
    expect(answers.sort()).toEqual(['ok', 'seat-taken']);
  });

  test('the lobby shows listed games only, and a guest sees whose turn it is', async () => {
    const { url } = await testServer();
    const visitor = await Guest.connect(url);
    await visitor.ask({ type: 'lobby', on: true });
    await visitor.create();
    const open = await visitor.create({ listed: true });
    const pair = await startGame(url, { listed: true });
    await visitor.until(() => visitor.last('lobby')?.live.length);
    expect(visitor.last('lobby')).toMatchObject({
      challenges: [{ id: open }],
      live: [{ id: pair.gameId }],
    });
    await pair.black.ask({ type: 'my-games' });
    await play(pair, [OPENING[0]]);
    await pair.black.until(() => pair.black.last('my-games')?.games[0].turn === 'black');
    expect(pair.black.last('my-games')?.games).toMatchObject([{ id: pair.gameId, seat: 'joiner' }]);
  });

  test('open challenges are limited, and cancelling one makes room', async () => {
    const guest = await Guest.connect((await testServer({ limits: { openChallenges: 1 } })).url);
    await guest.create();
    expect(await guest.ask({ type: 'create', challenge: PLAIN_CHALLENGE, name: 'Ada' })).toBe(
      'too-many-challenges',
    );
    expect(await guest.act({ kind: 'abort' })).toBe('ok');
    await guest.create();
  });
});

describe('offers', () => {
  test('a draw needs the opponent, and lapses with their move', async () => {
    const pair = await startGame((await testServer()).url);
    const { white, black } = pair;
    await play(pair, OPENING.slice(0, 2));
    expect(await white.act({ kind: 'abort' })).toBe('not-allowed');
    await white.act(offer('offer', 'draw'));
    expect(await white.act(offer('accept', 'draw'))).toBe('not-allowed');
    await play(pair, OPENING.slice(2));
    expect(await black.act(offer('accept', 'draw'))).toBe('outdated');
    await Promise.all([white, black].map((guest) => guest.act(offer('offer', 'draw'))));
    await white.until(() => white.record?.result);
    expect(white.record?.result).toEqual({ reason: 'agreement' });
  });

  test('a takeback on one’s own turn undoes both moves, which can then be played again', async () => {
    const pair = await startGame((await testServer()).url, clock(60_000, 5000));
    const { white, black } = pair;
    await play(pair, OPENING);
    await white.act(offer('offer', 'takeback'));
    await black.untilSeq(7);
    await black.act(offer('accept', 'takeback'));
    expect(black.record?.clock?.remainingMs).toEqual({ white: 60_000, black: 60_000 });
    await white.untilSeq(8);
    await play(pair, OPENING.slice(2));
  });

  test('offers cannot be repeated without end', async () => {
    const { white } = await startGame((await testServer()).url);
    await white.move(OPENING[0]);
    for (let round = 0; round < 4; round++) {
      expect(await white.act(offer('offer', 'takeback'))).toBe('ok');
      await white.act(offer('decline', 'takeback'));
    }
    expect(await white.act(offer('offer', 'takeback'))).toBe('not-allowed');
  });

  test('a rematch swaps the sides', async () => {
    const { white, black } = await startGame((await testServer()).url);
    expect(await white.act(offer('offer', 'rematch'))).toBe('not-allowed');
    await white.act({ kind: 'resign' });
    await white.act(offer('offer', 'rematch'));
    await black.untilSeq(4);
    await black.act(offer('accept', 'rematch'));
    await black.watch(black.record?.rematchId ?? '');
    expect(await black.move(OPENING[0])).toBe('ok');
  });
});

describe('time and presence', () => {
  test('a flag falls with nobody connected, and never early', async () => {
    const { url } = await testServer();
    const pair = await startGame(url, clock(1000));
    await play(pair, OPENING.slice(0, 2));
    await Promise.all([pair.white.close(), pair.black.close()]);
    // A list does not load the game, so only the deadline's timer can end it.
    const later = await Guest.connect(url, pair.white.secret);
    await later.ask({ type: 'my-games' });
    await later.until(() => later.last('my-games')?.games[0].result);
    await later.watch(pair.gameId);
    expect(later.record?.result).toEqual({ winner: 'black', reason: 'timeout' });
    expect(later.events[4].at - later.events[3].at).toBeGreaterThanOrEqual(1000);
  });

  test('a game can be claimed only once the opponent’s last tab has been gone a while', async () => {
    const { url } = await testServer({ limits: { claimAfterMs: 300 } });
    const pair = await startGame(url, clock(600_000));
    const { white, black, gameId } = pair;
    await play(pair, OPENING);
    const secondTab = await Guest.connect(url, black.secret);
    await secondTab.watch(gameId);
    await black.close();
    expect(await white.act({ kind: 'claim-win' })).toBe('not-allowed');
    expect(white.presence?.joiner).toEqual({ here: true });
    await secondTab.close();
    const claimAt = await white.until(() => white.presence?.joiner.claimAt);
    await expect
      .poll(() => white.act({ kind: 'claim-win' }), { timeout: 60_000, interval: 100 })
      .toBe('ok');
    expect(white.record?.result).toEqual({ winner: 'white', reason: 'abandoned' });
    expect(white.events.at(-1)?.at).toBeGreaterThanOrEqual(claimAt);
  });

  test('an untimed game cannot be claimed', async () => {
    const pair = await startGame((await testServer({ limits: { claimAfterMs: 0 } })).url);
    await play(pair, OPENING);
    await pair.black.close();
    await pair.white.until(() => pair.white.presence?.joiner.here === false);
    expect(await pair.white.act({ kind: 'claim-win' })).toBe('not-allowed');
  });

  test('an idle game leaves memory and goes on from the log', async () => {
    const { url } = await testServer({ limits: { idleMs: 0 } });
    const pair = await startGame(url);
    await play(pair, OPENING.slice(0, 2));
    await expect
      .poll(() => healthOf(url), { timeout: 60_000 })
      .toMatchObject({ gamesInMemory: 0, connections: 2 });
    await play(pair, OPENING.slice(2));
  });

  test('a log cannot grow without end', async () => {
    const pair = await startGame((await testServer({ limits: { eventsPerGame: 4 } })).url);
    await play(pair, OPENING.slice(0, 2));
    expect(await pair.white.move(OPENING[2])).toBe('game-over');
  });
});
