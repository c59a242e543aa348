import { DEFAULT_HASH_MB } from '../../src/engine/search/hash-table.ts';
import { Game } from '../../src/game/game.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import { VARIANT_IDS } from '../../src/variants/built-in.ts';
import { OUR_ENGINE, UciProbe } from './common.ts';

const MOST_PLIES = 60;
const NODES = 128;
const GAMES_PER_VARIANT = 10;

async function playShortGame(engine: UciProbe, variant: VariantId): Promise<void> {
  const game = new Game(variant);
  const moves: string[] = [];
  await engine.setUp(variant);
  while (moves.length < MOST_PLIES && !game.outcome()) {
    engine.send(`position startpos moves ${moves.join(' ')}`);
    const { lines } = await engine.ask(`go nodes ${NODES}`, 'bestmove');
    moves.push(game.play(lines[lines.length - 1].split(' ')[1]).uci);
  }
}

/** The resident memory of `triagonal uci`, while one thread plays short games of every rule set. */
export async function benchMemory(games: number): Promise<void> {
  const engine = new UciProbe(`exec ${OUR_ENGINE}`);
  await engine.ask('uci', 'uciok');
  const idle = engine.residentMb();
  console.log(`before the engine starts: ${idle} MB; its hash table takes ${DEFAULT_HASH_MB} MB`);
  // A level below the top varies its games.
  engine.send('setoption name Skill Level value 4');
  for (let played = 1; played <= games; played++) {
    const turn = Math.floor(played / GAMES_PER_VARIANT);
    await playShortGame(engine, VARIANT_IDS[turn % VARIANT_IDS.length]);
    if (played % Math.ceil(games / 10) !== 0) continue;
    const resident = engine.residentMb();
    console.log(`after ${played} games: ${resident} MB, ${resident - idle} MB more`);
  }
  await engine.quit();
}
