import { expect, it } from 'vitest';
import { Game } from '../../../../game/game.ts';
import { writePgn } from '../../../../game/pgn/write.ts';
import { embedCode } from './embed-code.ts';

it('has no blank line, at which Markdown would end it, and still holds the whole game', () => {
  const game = new Game();
  game.play('Aa3');
  const code = embedCode('embed.js', game);
  expect(code).not.toMatch(/\n\s*\n/);
  expect(code.replaceAll('&#10;', '\n')).toContain(writePgn(game).trim());
});
