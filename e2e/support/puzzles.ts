import { readFileSync } from 'node:fs';

export const puzzlesOf = (variant: string) =>
  JSON.parse(readFileSync(`src/exercise/puzzles/${variant}.generated.json`, 'utf8')).puzzles;
