import { PassThrough } from 'node:stream';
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

test('one long log does not count against a reader, but a second that is left unread does', async () => {
  const socket = new UnreadSocket();
  const outbox = new Outbox(socket, new PassThrough(), 100);
  const sendOneByOne = async (...messages: string[]) => {
    for (const message of messages) {
      outbox.send(message);
      await new Promise(process.nextTick);
    }
  };
  const log = 'x'.repeat(1000);
  await sendOneByOne(log, 'presence', 'ok');
  expect(socket).toMatchObject({ readyState: socket.OPEN, bufferedAmount: 1010 });
  await sendOneByOne(log, 'ok');
  expect(socket).toMatchObject({ readyState: 3, bufferedAmount: 2010 });
});
