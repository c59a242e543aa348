import { existsSync, readFileSync } from 'node:fs';

/** One game a line. A last line that is still being written is left out. */
export function readGames<Game>(file: string): Game[] {
  if (!existsSync(file)) return [];
  return readFileSync(file, 'utf8')
    .split('\n')
    .slice(0, -1)
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
