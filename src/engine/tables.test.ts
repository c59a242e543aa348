import { beforeAll, describe, expect, it } from 'vitest';
import { Game } from '../game/game.ts';
import { readMen } from '../game/men.ts';
import { armyNamed } from '../tables/material.ts';
import { provideTables } from '../tables/provide.ts';
import { Tablebase } from '../tables/tablebase.ts';
import { memoryStore } from '../tables/testing/memory-store.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { inlinePlatform } from './testing/inline-platform.ts';
import { ThreadedEngine } from './threaded-engine.ts';

const variant = VARIANTS['raumschach-classic'];
const store = memoryStore();
const QUEEN = readMen(variant, 'White KAe1 QDd5, Black KBc3').fen();

const search = (fen, limits = {}, tables = store) =>
  new ThreadedEngine(inlinePlatform, { hashMb: 1, tables }).search({
    variant,
    fen,
    depth: 3,
    ...limits,
  });

beforeAll(() => provideTables(new Tablebase(variant), armyNamed(variant, 'P'), { store }));

describe('the search, with endgame tables', () => {
  it('knows a mate far past its depth, and the whole way there', async () => {
    const [{ score, moves }] = (await search(QUEEN)).lines;
    const game = new Game(variant, { fen: QUEEN });
    for (const move of moves) game.play(move);
    expect([score, moves.length]).toEqual([{ mate: 8 }, 15]);
    expect(game.outcome()).toEqual({ winner: 'white', reason: 'checkmate' });
  });

  it('knows a drawn pawn ending, and does not give up the pawn', async () => {
    const fen = readMen(variant, 'White KCd4 PDe4, Black KEe4').fen();
    const [{ score, moves }] = (await search(fen)).lines;
    expect(score).toEqual({ cp: 0 });
    expect(moves[1]).not.toMatch(/De[45]$/);
    expect((await search(fen, {}, memoryStore())).lines[0].score.cp).toBeGreaterThan(100);
  });

  it('sees the won ending behind a capture', async () => {
    const fen = readMen(variant, 'White KAe1 QDd1, Black KBc3 NDd5').fen();
    const [{ score, moves }] = (await search(fen, { depth: 1 })).lines;
    expect([moves[0], score.mate > 1]).toEqual(['Dd1Dd5', true]);
  });

  it('counts the 50-move rule to the ply', async () => {
    const scoreAt = async (count, ...rest) =>
      (await search(QUEEN.replace(' 0 1', ` ${count} 60`), ...rest)).lines[0].score;
    expect([await scoreAt(85), await scoreAt(86)]).toEqual([{ mate: 8 }, { cp: 0 }]);
    const withoutTable = (count) => scoreAt(count, { depth: 5 }, memoryStore());
    expect((await withoutTable(86)).cp).toBeLessThan((await withoutTable(0)).cp / 4);
  });

  it('leaves the lower levels as they are', async () => {
    const level = { level: 5, seed: 1 };
    expect((await search(QUEEN, level)).lines).toEqual(
      (await search(QUEEN, level, memoryStore())).lines,
    );
  });

  it('does not wait for a table under a time limit', async () => {
    const stuck = { read: () => new Promise(() => undefined) };
    expect((await search(QUEEN, { moveTimeMs: 60_000 }, stuck)).depth).toBe(3);
  });
});
