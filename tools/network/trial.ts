import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { HAND_SETTINGS, NETWORK_SETTINGS, type Settings } from '../../src/engine/eval/margins.ts';
import { readNetwork } from '../../src/engine/network/file.ts';
import { allocateHash } from '../../src/engine/search/hash-table.ts';
import { playMatch } from '../../src/match/match.ts';
import { SearcherPlayer } from '../../src/match/searcher-player.ts';
import type { VariantId } from '../../src/rules/variant.ts';

export interface TrialOptions {
  /** The folders that hold each player's network, or `HAND`. */
  readonly first: string;
  readonly second: string;
  readonly set: Partial<Settings>;
  readonly nodes?: number;
  readonly movetime: number;
  readonly games: number;
  readonly gain: number;
  readonly seed: number;
}

export const HAND = 'hand';
const HASH_MB = 4;
const DECISIVE_CP = 200;
const MOST_PLIES = 400;
const OPENING_PLIES = 4;
const REPORT_EVERY = 100;

export function changeSetting(text: string, changes: Partial<Settings>): Partial<Settings> {
  const [name, value] = text.split('=');
  if (!(name in HAND_SETTINGS) || !/^-?\d+$/.test(value))
    throw new InvalidArgumentError('Write NAME=NUMBER, with a name from margins.ts.');
  return { ...changes, [name]: Number(value) };
}

function playerOf(id: VariantId, folder: string, changes: Partial<Settings>): SearcherPlayer {
  const settings = { ...NETWORK_SETTINGS[id], ...changes };
  const network =
    folder === HAND ? undefined : readNetwork(readFileSync(join(folder, `${id}.bin`)));
  return new SearcherPlayer(
    folder,
    {},
    { hash: allocateHash(HASH_MB, false), settings },
    { network },
  );
}

/** An SPRT in one process, which needs no second build. */
export async function runTrial(id: VariantId, options: TrialOptions): Promise<void> {
  const { first, second, set, nodes, movetime, games, gain, seed } = options;
  const plan = {
    variant: id,
    limits: nodes === undefined ? { moveTimeMs: movetime } : { nodes },
    pairs: Math.ceil(games / 2),
    maxPlies: MOST_PLIES,
    decisiveCp: DECISIVE_CP,
    openingPlies: OPENING_PLIES,
    seed,
    concurrency: 1,
    sprt: { elo0: 0, elo1: gain },
  };
  const standing = await playMatch(
    () => [playerOf(id, first, set), playerOf(id, second, {})],
    plan,
    {
      onGame(_, soFar) {
        if (soFar.games % REPORT_EVERY === 0) console.log(soFar.describe());
      },
    },
  );
  console.log(`${id}: ${standing.describe()}; SPRT ${standing.describeSprt()}`);
}
