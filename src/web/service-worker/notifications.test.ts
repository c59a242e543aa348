import { expect, test, vi } from 'vitest';
import { openGame, showMessage } from './notifications.ts';

const APP = 'https://club.example/chess/';
const message = {
  title: 'Your move',
  body: '',
  language: 'en',
  gameId: 'a',
  url: '#/online/a',
  waiting: 2,
};

function worker(...urls: string[]) {
  const shown = new Set<{ title: string; tag: string; data: string; close(): void }>();
  const windows = urls.map((url) => ({ url, focus: vi.fn(), navigate: vi.fn() }));
  const registration = {
    scope: APP,
    getNotifications: async ({ tag }) => [...shown].filter((each) => each.tag === tag),
    async showNotification(title, options) {
      const notification = { title, ...options, close: () => shown.delete(notification) };
      shown.add(notification);
    },
  };
  const clients = { matchAll: async () => windows, openWindow: vi.fn() };
  return { shown, windows, registration, clients, navigator: { setAppBadge: vi.fn() } };
}

test('a notification replaces the one for its game, and sets the badge', async () => {
  const scope = worker();
  for (const change of [{}, { gameId: 'b' }, { title: 'You won', waiting: 1 }])
    await showMessage(scope, { ...message, ...change });
  expect([...scope.shown].map(({ tag, title }) => `${tag} ${title}`)).toEqual([
    'b Your move',
    'a You won',
  ]);
  expect(scope.navigator.setAppBadge).toHaveBeenLastCalledWith(1);
});

test('a tap opens the game: where it is shown, or else in the app, or else anew', async () => {
  const game = `${APP}#/online/a`;
  const [showing, elsewhere, closed] = [worker(APP, game), worker(APP), worker()];
  for (const scope of [showing, elsewhere, closed]) {
    await showMessage(scope, message);
    await openGame(scope, [...scope.shown][0]);
    expect(scope.shown.size).toBe(0);
  }
  expect(
    showing.windows.map(({ focus, navigate }) => [
      focus.mock.calls.length,
      navigate.mock.calls.length,
    ]),
  ).toEqual([
    [0, 0],
    [1, 0],
  ]);
  expect(elsewhere.windows[0].navigate).toHaveBeenCalledWith(game);
  expect(closed.clients.openWindow).toHaveBeenCalledWith(game);
});
