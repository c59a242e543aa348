import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type WebSocket from 'ws';
import type { EventBody } from '../protocol/events.ts';
import { Client } from './client.ts';
import type { UnsentMoves } from './move-outbox.ts';

const gameId = 'g'.repeat(16);
const LOG = (
  [
    {
      type: 'created',
      challenge: { variant: 'raumschach', timing: { kind: 'none' }, side: 'white', listed: false },
      name: 'Ada',
      firstTurn: 'white',
      date: 0,
    },
    { type: 'joined', name: 'Bo', creatorSide: 'white' },
    { type: 'moved', uci: 'Aa2Aa3' },
    { type: 'moved', uci: 'Ea4Ea3' },
  ] satisfies EventBody[]
).map((body, index) => ({ ...body, seq: index + 1, at: 0 }));

class ScriptedSocket {
  readonly sent: { type: string; id?: number }[] = [];
  readonly listeners = {} as Record<string, (event?: { data: string }) => void>;
  addEventListener = (type: string, listener: () => void) => {
    this.listeners[type] = listener;
  };
  send = (text: string) => this.sent.push(JSON.parse(text));
  close = () => {};

  hear(message: object) {
    this.listeners.message({ data: JSON.stringify(message) });
  }

  hearEvents(from: number, to: number) {
    this.hear({ type: 'events', gameId, events: LOG.slice(from - 1, to), now: 0 });
  }

  welcome() {
    this.listeners.open();
    this.hear({ type: 'welcome', now: 0, reach: {} });
  }
}

let unsent: UnsentMoves;
const store = {
  get: () => unsent,
  update: (change: (moves: UnsentMoves) => UnsentMoves) => {
    unsent = change(unsent);
  },
};

async function openGame() {
  const sockets: ScriptedSocket[] = [];
  const open = () => sockets[sockets.push(new ScriptedSocket()) - 1] as unknown as WebSocket;
  const client = new Client({ hasServer: async () => true, open }, () => ({ secret: 's' }), store);
  const game = client.game(gameId);
  const leave = game.open();
  await vi.advanceTimersByTimeAsync(0);
  sockets[0].welcome();
  sockets[0].hearEvents(1, 2);
  return { client, leave, game, sockets, socket: sockets[0] };
}

beforeEach(() => {
  vi.useFakeTimers();
  unsent = {};
});
afterEach(() => void vi.useRealTimers());

test('a gap makes the client ask for what follows its last event', async () => {
  const { game, socket } = await openGame();
  socket.hearEvents(4, 4);
  expect(game.state.getState().record?.seq).toBe(2);
  expect(socket.sent.at(-1)).toMatchObject({ type: 'watch', after: 2 });
  socket.hearEvents(2, 4);
  expect(game.state.getState().record?.moves).toHaveLength(2);
});

test('a socket that falls silent is replaced, and the move is sent again as it was', async () => {
  const { game, sockets } = await openGame();
  game.move('Aa2Aa3');
  await vi.advanceTimersByTimeAsync(9000);
  sockets[1].welcome();
  expect(sockets[1].sent.slice(1)).toMatchObject([
    { type: 'act', seen: 2, action: { uci: 'Aa2Aa3' } },
    { type: 'watch', after: 2 },
  ]);
});

test('a move is sent again after its game was left, and so is one that another tab left', async () => {
  const { game, leave, socket, sockets } = await openGame();
  socket.listeners.close();
  game.move('Aa2Aa3');
  leave();
  unsent = { ...unsent, other: { uci: 'Ab2Ab3', seen: 7 } };
  await vi.advanceTimersByTimeAsync(250);
  sockets[1].welcome();
  expect(sockets[1].sent.slice(1)).toMatchObject([
    { gameId, action: { uci: 'Aa2Aa3' } },
    { gameId: 'other', seen: 7 },
  ]);
});

test('a request that is never answered ends its connection, though pings are', async () => {
  const { game, socket, sockets } = await openGame();
  const outcome = game.act({ kind: 'resign' }).catch(({ name }) => name);
  for (let second = 0; second < 16; second++) {
    socket.hear({ type: 'pong', now: 0 });
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect(await outcome).toBe('Disconnected');
  expect(sockets).toHaveLength(2);
});

test('game time runs on while the connection is silently dead', async () => {
  const { client } = await openGame();
  await vi.advanceTimersByTimeAsync(12_000);
  expect(client.state.getState()).toMatchObject({ status: 'offline', pausedAt: undefined });
  expect(client.now()).toBe(12_000);
});

test('a game in the background keeps its seat, and says so also on a new connection', async () => {
  const { game, socket, sockets } = await openGame();
  socket.hear({ type: 'seat', gameId, seat: 'joiner' });
  game.setBackground(true);
  socket.hearEvents(3, 3);
  expect(game.state.getState().seat).toBe('joiner');
  expect(socket.sent.at(-1)).toMatchObject({ type: 'watch', after: 2, background: true });
  socket.listeners.close();
  await vi.advanceTimersByTimeAsync(250);
  sockets[1].welcome();
  expect(sockets[1].sent.at(-1)).toMatchObject({ type: 'watch', background: true });
});

test('game time stands only from when the server says so, until it resumes it', async () => {
  const { client, socket, sockets } = await openGame();
  await vi.advanceTimersByTimeAsync(2000);
  socket.listeners.close();
  await vi.advanceTimersByTimeAsync(3000);
  expect(client.now()).toBe(5000);
  sockets[1].listeners.open();
  sockets[1].hear({ type: 'welcome', now: 1900, pausedMs: 3000, reach: {} });
  await vi.advanceTimersByTimeAsync(3000);
  expect(client.now()).toBe(1900);
  expect(sockets[1].sent.at(-1)).toEqual({ type: 'ping' });
  sockets[1].hear({ type: 'pong', now: 1900 });
  await vi.advanceTimersByTimeAsync(500);
  expect(client.now()).toBe(2400);
});

test('what a later server adds is passed over', async () => {
  const { client, game, socket } = await openGame();
  const outcome = game.act({ kind: 'resign' }).catch((refusal) => refusal);
  socket.hear({ type: 'fanfare' });
  socket.hear({ type: 'refused', id: socket.sent.at(-1)?.id, code: 'new', message: 'Because' });
  expect(await outcome).toMatchObject({ code: 'not-allowed', message: 'Because' });
  expect(client.state.getState().status).toBe('online');
});

test('a move that could not be stored is tried again, and one that is refused is withdrawn', async () => {
  const { game, socket } = await openGame();
  const refuse = async (code: string) => {
    socket.hear({ type: 'refused', id: socket.sent.at(-1)?.id, code, message: '' });
    await vi.advanceTimersByTimeAsync(1000);
  };
  game.move('Aa2Aa3');
  await refuse('unavailable');
  expect(socket.sent.filter(({ type }) => type === 'act')).toHaveLength(2);
  await refuse('game-over');
  expect(game.state.getState()).toMatchObject({
    unsent: undefined,
    withdrawn: { uci: 'Aa2Aa3', code: 'game-over' },
  });
  expect(unsent[gameId]).toBeUndefined();
});

test('a topic that does not fit is named with its field, and one with more fields passes', async () => {
  const { client, socket } = await openGame();
  const [onData, onRefusal] = [vi.fn(), vi.fn()];
  client.topic('sync/Ada', onData, onRefusal);
  socket.hear({ type: 'topic', topic: 'sync/Ada', data: { revision: 1, more: true } });
  socket.hear({ type: 'topic-changes', topic: 'sync/Ada', changes: [[['revision'], 'two']] });
  expect(onData.mock.calls).toEqual([[{ revision: 1, more: true }]]);
  expect(onRefusal.mock.calls).toMatchObject([
    [
      {
        message: expect.stringContaining(
          '"revision" in its topic sync/Ada should be of type number',
        ),
      },
    ],
  ]);
});

test('so is the answer to a request', async () => {
  const { client, socket } = await openGame();
  const wall = client.ask({ type: 'wall', tournamentId: gameId, round: 1, seen: [] });
  socket.hear({ type: 'ok', id: socket.sent.at(-1)?.id, data: [{ gameId, seq: 3 }] });
  await expect(wall).rejects.toThrow('"0.moves" in its answer to wall should be of type array');
});

test('and that of a route', async () => {
  const call = (route, body) => {
    const transport = { hasServer: async () => false, fetch: async () => new Response(body) };
    return new Client(transport, () => ({ secret: 's' })).call(route);
  };
  expect(await call('GET push', '{"publicKey":"k","more":1}')).toEqual({ publicKey: 'k', more: 1 });
  await expect(call('GET games', '{"games":[{}]}')).rejects.toMatchObject({
    code: 'wrong-version',
    message: expect.stringMatching(/"games\.0\.\w+" in its answer to GET games/),
  });
  await expect(call('GET club', '<html>')).rejects.toThrow('GET club should be of type object');
});
