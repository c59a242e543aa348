import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { runBot } from '../../client/bot/bot.ts';
import { connect } from '../../client/connect-node.ts';
import { CHARACTERS } from '../../engine/strength/characters.ts';
import type { Strength } from '../../engine/types.ts';
import { MINUTE_MS, SECOND_MS } from '../../protocol/terms.ts';
import type { VariantId } from '../../rules/variant.ts';
import { houseSecret } from '../../server/games/index.ts';
import { DEFAULT_VARIANT } from '../../variants/built-in.ts';
import { botName, ownEngine } from './players.ts';

const RESTART_MS = 5000;
const MOST_GAMES = 40;
const TIMING = { kind: 'clock', baseMs: 15 * MINUTE_MS, incrementMs: 10 * SECOND_MS } as const;

type Seat = readonly [Strength, VariantId];

/** Every character, and every fourth on the large board too. */
const USUAL: readonly Seat[] = [
  ...CHARACTERS.map(({ id }): Seat => [{ character: id }, DEFAULT_VARIANT]),
  ...CHARACTERS.filter((_, place) => place % 4 === 0).map(
    ({ id }): Seat => [{ character: id }, 'hdc'],
  ),
];

/**
 * Keeps bots waiting in the lobby of this process's server. They are its clients, and share one
 * engine, whose thread runs only while someone plays them. Returns how to stop them.
 */
export function startHouseBots(url: string, chosen?: readonly Strength[]): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const seats = chosen?.map((strength): Seat => [strength, DEFAULT_VARIANT]) ?? USUAL;
  setMaxListeners(0, signal);
  const thinkerAt = ownEngine();

  async function keep([strength, variant]: Seat): Promise<void> {
    const name = botName(strength);
    const secret = houseSecret(`${name} ${variant}`);
    const thinker = thinkerAt(strength);
    const challenge = { variant, timing: TIMING };
    while (!signal.aborted) {
      // The server may be closed for a while, as it is during a restore.
      await connect(url, { secret, bot: true })
        .then((client) =>
          runBot(client, { ...thinker, name, challenge, mostGames: MOST_GAMES, signal }),
        )
        .catch(
          (error) => signal.aborted || console.error(`The bot ${name} will try again: ${error}`),
        );
      await sleep(RESTART_MS, undefined, { signal }).catch(() => {});
    }
    thinker.release();
  }

  const running = seats.map(keep);
  return async () => {
    stopping.abort();
    await Promise.all(running);
  };
}
