import { proxy, type Remote } from 'comlink';
import { create } from 'zustand';
import { resultOf } from '../../../../notation/result.ts';
import type { Side } from '../../../../rules/piece.ts';
import { connectWorker, type WorkerConnection } from '../../../kit/workers/connect-worker.ts';
import type { SavedGame } from '../../../shared/saved-games/games-store.ts';
import { homeSide, outcomeOf } from '../../../shared/saved-games/saved-game.ts';
import type { Collection, OwnGame, Progress } from './collection.ts';

/** Handing the worker more at once would hold up the page. */
const GAMES_A_BATCH = 200;
const BEGUN: Progress = { state: 'reading', fraction: 0, games: 0, unreadable: 0 };

export const SOURCES = ['engine', 'own', 'file'] as const;

/** A collection of games in a worker of its own. */
export interface Indexing {
  readonly worker: WorkerConnection<Collection>;
  readonly progress: Progress;
  readonly error?: unknown;
}

interface Sources {
  readonly source: (typeof SOURCES)[number];
  /** Limits the user's own games to those with this side. */
  readonly player?: Side;
  readonly own?: Indexing;
  readonly file?: Indexing;
  readonly fileNames?: string;
}

/** It outlasts the screen, so that a file is read once. */
export const useSources = create<Sources>(() => ({ source: 'engine' }));

type Fill = (collection: Remote<Collection>, show: (progress: Progress) => void) => Promise<void>;

function startIndexing(name: 'own' | 'file', fill: Fill): void {
  useSources.getState()[name]?.worker.close();
  const worker = connectWorker<Collection>(
    () => new Worker(new URL('./collection.worker.ts', import.meta.url), { type: 'module' }),
  );
  useSources.setState({ [name]: { worker, progress: BEGUN } });
  const change = (changes: Partial<Indexing>): void =>
    useSources.setState(({ [name]: now }) =>
      now?.worker === worker ? { [name]: { ...now, ...changes } } : {},
    );
  worker
    .ask((collection) => fill(collection, (progress) => change({ progress })))
    .catch((error) => change({ error }));
}

export function indexFiles(files: readonly File[]): void {
  useSources.setState({ fileNames: files.map(({ name }) => name).join(', ') });
  startIndexing('file', async (collection, show) => {
    let isOver = false;
    // Reports come by another channel than the answer, and could overtake it.
    const last = await collection.addFiles(
      files,
      proxy((progress) => isOver || show(progress)),
    );
    isOver = true;
    show(last);
  });
}

function ownGame(saved: SavedGame): OwnGame {
  const { id, variant, fen, moves, ply, computer } = saved;
  const outcome = outcomeOf(saved);
  const result = outcome ? resultOf(outcome) : '*';
  return {
    id,
    variant,
    fen,
    moves: moves.slice(0, ply),
    result,
    player: computer && homeSide(saved),
  };
}

let indexedGames: readonly SavedGame[] | undefined;

/** Does nothing if these are the games last indexed. */
export function indexOwnGames(saved: readonly SavedGame[]): void {
  if (saved === indexedGames && !useSources.getState().own?.error) return;
  indexedGames = saved;
  const games = saved.filter(({ ply }) => ply > 0).reverse();
  startIndexing('own', async (collection, show) => {
    let done = 0;
    do {
      const batch = games.slice(done, done + GAMES_A_BATCH).map(ownGame);
      done += batch.length;
      show(await collection.addOwnGames(batch, done < games.length ? done / games.length : 1));
    } while (done < games.length);
  });
}
