import { describe, expect, it } from 'vitest';
import { drawingsOf, setDrawings } from '../../../board/model/drawings.ts';
import { readGames } from '../../../game/pgn/read.ts';
import { writePgn } from '../../../game/pgn/write.ts';
import { followPath, indexPath } from '../../../game/tree.ts';
import { parseEval } from '../../../review/comments.ts';
import { verdictOf } from '../../../review/verdict.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { toggleGlyph } from '../../features/analysis/glyphs.ts';
import { remarkOf, setRemark } from '../../features/analysis/notes.ts';
import { mainRows, moveNumbers } from '../../features/analysis/tree-layout.ts';
import { neighbourVariation, playOn, promoteVariation } from './tree-edits.ts';

const read = (text) => readGames(text)[0].game;
const movetext = (game) => writePgn(game).split('\n\n')[1].replaceAll('\n', ' ');
const NESTED =
  '1. Aa2-Aa3 (1. Ab2-Ab3) (1. Ac2-Ac3 Ea4-Ea3 (1... Eb4-Eb3 2. Ad2-Ad3)) (1. Ae2-Ae3) *';

describe('the tree', () => {
  it('promotes a variation by one level, and leaves the forks above in their order', () => {
    const game = read(NESTED);
    const node = followPath(game.root, [2, 1, 0]);
    promoteVariation(game, node);
    expect(movetext(game)).toBe(
      '1. Aa2-Aa3 (1. Ab2-Ab3) (1. Ac2-Ac3 Eb4-Eb3 (1... Ea4-Ea3) 2. Ad2-Ad3) (1. Ae2-Ae3) *',
    );
    promoteVariation(game, node);
    expect(indexPath(node)).toEqual([0, 0, 0]);
  });

  it('steps between the variations of the nearest fork', () => {
    const { root } = read(NESTED);
    expect(neighbourVariation(followPath(root, [2, 1, 0]), -1).move.san).toBe('Ea4-Ea3');
    expect(neighbourVariation(followPath(root, [2]), 1).move.san).toBe('Ae2-Ae3');
    expect(neighbourVariation(followPath(root, [0]), -1)).toBeUndefined();
  });

  it('keeps the game as it was played when moves are tried after its end', () => {
    const game = read('1. Aa2-Aa3 0-1');
    playOn(game, [game.parseMove('Ea4Ea3')]);
    expect(movetext(game)).toBe('1. Aa2-Aa3 (1. Aa2-Aa3 Ea4-Ea3) 0-1');
  });

  it('breaks a row for a comment, and numbers from the first position', () => {
    const fen = VARIANTS.raumschach.start.replace('w - - 0 1', 'b - - 0 7');
    const game = read(
      `[FEN "${fen}"]\n7... Ea4Ea3 8. Aa2Aa3 {Hm.} Eb4Eb3 9. Ab2Ab3 {[%eval 1]} Ec4Ec3`,
    );
    const numberOf = moveNumbers(game);
    const rows = mainRows(game).map(({ white, black, last }) => [numberOf(last), !!white, !!black]);
    expect(rows).toEqual([
      [7, false, true],
      [8, true, false],
      [8, false, true],
      [9, true, true],
    ]);
  });
});

describe('notes on a move', () => {
  it('has one glyph of each group', () => {
    const node = read('1. Aa2-Aa3 $2 $140').current;
    for (const glyph of [1, 14, 16] as const) toggleGlyph(node, glyph);
    expect(node.nags).toEqual([1, 16, 140]);
    toggleGlyph(node, 1);
    expect(node.nags).toEqual([16, 140]);
  });

  it('changes a remark without touching the score or the verdict', () => {
    const node = read(
      '1. Aa2-Aa3 {[%eval -0.5] Old. Mistake. Ab2-Ab3 was best. [%review 1 mistake | 0 Ab2Ab3 | 0]}',
    ).current;
    expect(remarkOf(node)).toBe('Old.');
    for (const typed of ['N', 'New [%eval 3]', 'New [%eval 3] one']) setRemark(node, typed);
    expect(remarkOf(node)).toMatch(/^New +one$/);
    expect(node.comments.map(parseEval).find(Boolean)).toEqual({ cp: -50 });
    expect(verdictOf(node).bestLine).toEqual(['Ab2Ab3']);
  });

  it('takes a typed verdict for a remark like any other', () => {
    const node = read('1. Aa2-Aa3').current;
    for (const typed of ['Blunder. Ab2-Ab3 was best.', 'Blunder. Ab2-Ab3 was best. '])
      setRemark(node, typed);
    expect([remarkOf(node), verdictOf(node)]).toEqual(['Blunder. Ab2-Ab3 was best.', undefined]);
    setRemark(node, '[%review 1 mistake | 0 Ab2Ab3 | 0]');
    expect(node.comments).toEqual([]);
  });

  it('keeps drawings through PGN, though level names are prefixes of each other', () => {
    const game = read('1. e4-IV {Centre.}');
    const shapes = [
      { from: 'a1-III', brush: 'red' },
      { from: 'a1-I', to: 'h8-VIII', brush: 'green' },
      { from: 'e2-VIII', to: 'e2-V', brush: 'blue' },
    ] as const;
    setDrawings(game.current, shapes);
    const { current } = read(writePgn(game));
    expect(drawingsOf(VARIANTS.hdc, current)).toEqual(shapes);
    setDrawings(current, []);
    expect(current.comments).toEqual(['Centre.']);
  });
});
