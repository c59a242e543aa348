import { existsSync, readFileSync } from 'node:fs';
import { DEFAULT_DECISIVE_CP } from '../../src/match/adjudication.ts';
import { type Chooser, playSelf, type SelfPlayed } from '../../src/match/self-play.ts';
import { parsePosition } from '../../src/notation/position.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { trainingOpening } from './openings.ts';

export interface TrainingGame extends SelfPlayed {
  readonly fen: string;
}

const RULES = { maxPlies: 240, decisiveCp: DEFAULT_DECISIVE_CP };

export function playTrainingGame(
  variant: Variant,
  choose: Chooser,
  random: () => number,
): TrainingGame {
  const fen = trainingOpening(variant, random);
  return { fen, ...playSelf(parsePosition(variant, fen), choose, RULES) };
}

/** One game a line. A last line that is still being written is left out. */
export function readGames<Game extends TrainingGame>(file: string): Game[] {
  if (!existsSync(file)) return [];
  return readFileSync(file, 'utf8')
    .split('\n')
    .slice(0, -1)
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
