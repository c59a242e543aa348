import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { writeUci } from '../../notation/write-move.ts';
import { randomFractions } from '../../rules/random.ts';
import { randomGame } from '../../rules/testing/random-games.ts';
import type { VariantLike } from '../../rules/variant.ts';
import { Game } from '../game.ts';
import { type GoodReading, readGames } from '../pgn/read.ts';
import type { GameNode } from '../tree.ts';

export function samplePath(name: string): string {
  return fileURLToPath(new URL(`./samples/${name}`, import.meta.url));
}

export function sample(name: string): string {
  return readFileSync(samplePath(name), 'utf8');
}

export function played(moves: string, variant: VariantLike = 'raumschach', fen?: string): Game {
  const game = new Game(variant, { fen });
  for (const move of moves.split(' ').filter(Boolean)) game.play(move);
  return game;
}

export function movesOf(game: Game): string {
  return game
    .mainline()
    .map(({ move }) => move.san)
    .join(' ');
}

/** The reading of a file that must hold one good game. */
export function readOne(...file: Parameters<typeof readGames>): GoodReading {
  const [reading, ...others] = readGames(...file);
  if (reading.error) throw reading.error;
  if (others.length > 0) throw new Error(`The file reads as ${others.length + 1} games`);
  return reading;
}

/** Moves and notes as plain data, to compare two trees. */
export function treeOf({
  move,
  comments,
  startingComments,
  nags,
  clockMs,
  ending,
  children,
}: GameNode): object {
  return {
    uci: move?.uci,
    comments,
    startingComments,
    nags,
    clockMs,
    ending,
    children: children.map(treeOf),
  };
}

/** A seeded game with nested variations, which stands somewhere in its tree. */
export function randomTree(variant: VariantLike, seed: number, lines: number): Game {
  const random = randomFractions(seed);
  const game = new Game(variant);
  for (let line = 0; line < lines; line++) {
    for (let back = Math.floor(12 * random()); back > 0; back--) game.undo();
    for (const { move } of randomGame(game.rules, 100 * seed + line, line ? 6 : 30, game.fen()))
      game.play(writeUci(game.rules, move));
  }
  return game;
}
