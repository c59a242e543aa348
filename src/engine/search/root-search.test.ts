import { expect, test } from 'vitest';
import { winningChance } from '../score.ts';
import { Searcher } from '../searcher.ts';

test('lines are in order wherever a search is cut off', () => {
  const searcher = new Searcher();
  for (let nodes = 500; nodes <= 8000; nodes += 500) {
    searcher.newGame();
    const { lines } = searcher.search({ variant: 'raumschach', multiPv: 5, nodes });
    expect(lines, `${nodes} nodes`).toHaveLength(5);
    const chances = lines.map(({ score }) => winningChance('raumschach', score));
    expect(chances, `${nodes} nodes`).toEqual(chances.toSorted((a, b) => b - a));
  }
});
