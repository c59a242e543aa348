import { expect, test } from 'vitest';
import { Outbox } from './outbox.ts';

class UnreadSocket {
  readonly OPEN = 1;
  readyState: 1 | 3 = 1;
  bufferedAmount = 0;

  send(data: unknown) {
    this.bufferedAmount += String(data).length;
  }

  terminate() {
    this.readyState = 3;
  }
}

test('one long log does not count against a reader, but a second that is left unread does', () => {
  const socket = new UnreadSocket();
  const outbox = new Outbox(socket, 100);
  const log = 'x'.repeat(1000);
  for (const message of [log, 'presence', 'ok']) outbox.send(message);
  expect(socket).toMatchObject({ readyState: socket.OPEN, bufferedAmount: 1010 });
  for (const message of [log, 'ok']) outbox.send(message);
  expect(socket).toMatchObject({ readyState: 3, bufferedAmount: 2010 });
});
