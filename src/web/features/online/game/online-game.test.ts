import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { EventBody } from '../../../../protocol/events.ts';
import { ServerLink } from '../link/server-link.ts';
import { OnlineGame } from './online-game.ts';
import { unsentStore } from './unsent-store.ts';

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
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  send = (text: string) => this.sent.push(JSON.parse(text));
  close = () => {};

  hear(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  hearEvents(from: number, to: number) {
    this.hear({ type: 'events', gameId, events: LOG.slice(from - 1, to), now: 0 });
  }

  welcome() {
    this.onopen?.();
    this.hear({ type: 'welcome', now: 0, reach: {} });
  }
}

async function openGame() {
  const sockets: ScriptedSocket[] = [];
  const open = () => sockets[sockets.push(new ScriptedSocket()) - 1] as unknown as WebSocket;
  const game = new OnlineGame(
    gameId,
    new ServerLink({ hasServer: async () => true, open, secret: () => 's' }),
  );
  game.open(() => {});
  await vi.advanceTimersByTimeAsync(0);
  sockets[0].welcome();
  sockets[0].hearEvents(1, 2);
  return { game, sockets, socket: sockets[0] };
}

beforeEach(() => {
  vi.useFakeTimers();
  unsentStore.set({});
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
    { type: 'watch', after: 2 },
    { type: 'act', seen: 2, action: { uci: 'Aa2Aa3' } },
  ]);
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
  expect(unsentStore.get()[gameId]).toBeUndefined();
});
