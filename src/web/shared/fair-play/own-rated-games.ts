import type { GameSoFar } from '../../../engine/types.ts';
import { Explained } from '../../kit/errors/explained.ts';
import { withTexts } from '../../kit/i18n/language.ts';
import { sharedLink } from '../online/link/shared-link.ts';
import { followOwnGames, useOwnGames } from '../online/own-games.ts';
import { barredBy } from './barred.ts';

/** A server that is out of reach must not hold up the engine. */
const PATIENCE_MS = 2000;

let bars: ReturnType<typeof barredBy>[] = [];
let reading: { readonly of: string; readonly done: Promise<unknown> } | undefined;

/** Asks the server at first, and again whenever one of the games has changed. */
function refresh(): Promise<unknown> {
  followOwnGames();
  const games = Object.values(useOwnGames.getState());
  const rated = games.filter((game) => game.rated && game.status === 'playing');
  const of = `${sharedLink().state.getState().status} ${rated.map(({ id, seq }) => id + seq)}`;
  if (reading?.of === of) return reading.done;
  const read = sharedLink()
    .call('GET games/rated-in-play')
    .then((running) => {
      if (reading?.of === of) bars = running.map(barredBy);
    })
    // What was last known stands.
    .catch(() => {});
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  reading = { of, done: Promise.race([read, patience]) };
  return reading.done;
}

export async function refuseIfInPlay(asked: GameSoFar): Promise<void> {
  // A reading that was overtaken has told nothing.
  for (let awaited: unknown; awaited !== refresh(); ) {
    awaited = refresh();
    await awaited;
  }
  if (!bars.some((isBarred) => isBarred(asked))) return;
  const { text } = await withTexts(import('./texts/en.ts'));
  throw new Explained(text('refused'));
}
