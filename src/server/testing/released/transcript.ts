import { readFileSync } from 'node:fs';
import type { ClientMessage, ServerMessage } from '../../../protocol/messages.ts';
import { Guest } from '../guest.ts';

// The files in this folder were written by version 0.1.0 and never change. The transcript holds the
// frames of two of its apps, less pings, and each database is what its server kept of those games.

type Frame =
  | { readonly from: string; readonly message: ClientMessage }
  | { readonly to: string; readonly message: ServerMessage };

export const TRANSCRIPT: readonly Frame[] = readFileSync(
  new URL('transcript.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** In the order in which they first appear. */
export function gameIdsIn(messages: unknown): string[] {
  const found = JSON.stringify(messages).matchAll(/"gameId":"([\w-]+)"/g);
  return [...new Set([...found].map(([, id]) => id))];
}

/** Sends what the apps sent. Resolves to all that each was sent in return. */
export async function replayTranscript(url: string): Promise<Map<string, ServerMessage[]>> {
  const guests = new Map<string, Guest>();
  const heard = new Map<string, ServerMessage[]>();
  const all: ServerMessage[] = [];
  const oldIds = gameIdsIn(TRANSCRIPT);
  for (const frame of TRANSCRIPT) {
    if (!('from' in frame)) {
      // Some messages, such as presence, come a moment after the answer.
      const listener = guests.get(frame.to);
      await listener?.until(() => listener.last(frame.message.type));
      continue;
    }
    const { from, message } = frame;
    const guest = guests.get(from) ?? (await Guest.open(url));
    if (!guests.has(from)) {
      guests.set(from, guest);
      heard.set(from, []);
      guest.socket.on('message', (data) => {
        for (const list of [all, heard.get(from)]) list?.push(JSON.parse(`${data}`));
      });
    }
    const gameId = 'gameId' in message && gameIdsIn(all)[oldIds.indexOf(message.gameId ?? '')];
    guest.send(gameId ? { ...message, gameId } : message);
    await guest.until(() =>
      guest.messages.some((answer) =>
        'id' in message ? 'id' in answer && answer.id === message.id : answer.type === 'welcome',
      ),
    );
  }
  for (const guest of guests.values()) await guest.close();
  return heard;
}
