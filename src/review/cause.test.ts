import { describe, expect, it } from 'vitest';
import { Searcher } from '../engine/searcher.ts';
import { readMen } from '../game/men.ts';
import { Snapshot } from '../game/snapshot.ts';
import { MENAGERIE } from '../notation/testing/rule-sets.ts';
import { explainMove, mistakeKindOf } from './cause.ts';
import { checkMove } from './check-move.ts';
import { POOR_MOVES } from './testing/poor-moves.ts';
import { findThreat } from './threat.ts';
import { describeLoss, describeThreat, describeVerdict, FILE_VOICE } from './wording.ts';

const searcher = new Searcher();
const search = async (request) => searcher.search(request);
const limits = { depth: 3 };

function explain(before, played, best, mate = []) {
  const [move, ...refutation] = played.split(' ');
  const evidence = { refutation, bestLine: best.split(' '), mateFault: mate[0], mateIn: mate[1] };
  return explainMove(before, before.parseMove(move), evidence);
}

describe('the cause of a poor move', () => {
  it.each(POOR_MOVES)('$text', ({ variant, fen, played, best, mate, text }) => {
    const explanation = explain(Snapshot.fromFen(variant, fen), played, best, mate);
    const verdict = { judgement: /\w+/.exec(text)[0].toLowerCase(), mateFault: mate?.[0] };
    expect(describeVerdict(FILE_VOICE, verdict, explanation)).toBe(text);
  });

  it('is the choice of piece in an under-promotion, and no missed promotion', () => {
    const before = readMen('raumschach', 'White KAe1 PAa4, Black KEe5');
    const explanation = explain(before, 'Aa4Aa5u Ee5Ee4', 'Aa4Aa5q Ee5Ee4');
    expect(describeVerdict(FILE_VOICE, { judgement: 'blunder' }, explanation)).toBe(
      'Blunder. Promotes to the wrong piece. Aa4-Aa5=Q+ was best.',
    );
  });

  it('is not a piece that the best line loses too, nor an even exchange', () => {
    const doomed = readMen('raumschach', 'White KAe1 NAc3, Black KEe5 REc3');
    expect(explain(doomed, 'Ae1Ad1 Ec3Ac3', 'Ae1Ae2 Ec3Ac3').cause).toBeUndefined();
    expect(mistakeKindOf(explain(doomed, 'Ae1Ad1 Ec3Ac3', 'Ac3Aa2'))).toBe('hanging-piece');
    const guarded = readMen('raumschach', 'White KAc2 RAc3, Black KEe5 REc3');
    expect(explain(guarded, 'Ac2Ab2 Ec3Ac3', 'Ac3Aa3').cause).toBeUndefined();
  });

  it('is not a distant promotion that the other side is about to match', () => {
    const start = Snapshot.fromFen('raumschach');
    const missedBy = (best) => explain(start, 'Ab1Cb2 Db4Db3', best).cause?.blow.kind;
    expect(missedBy('Aa2Aa3 Dc4Dc3 Aa3Aa4 Ec4Ec3 Aa4Aa5q')).toBe('promotion');
    expect(missedBy('Aa2Aa3 Ee4Ee3 Aa3Aa4 Ee3Ee2 Aa4Aa5q')).not.toBe('promotion');
  });

  it('names the pieces of a rule file', async () => {
    const before = readMen(MENAGERIE, 'White KAa1 ZAc1 RAb1, Black KDf5 RDe4');
    const { explanation } = await checkMove(before, before.parseMove('Ac1Ae4'), search, { limits });
    expect(describeLoss(FILE_VOICE, explanation)).toBe(
      'Puts the zebra where RDe4xAe4 takes it, along a straight line through Ce4 and Be4.',
    );
  });
});

describe('a threat', () => {
  it('is what the other side would win if it had the move', async () => {
    const position = readMen('raumschach', 'White KAe1 QCc3, Black KEa5 UEe5 Ea4');
    const { blow } = await findThreat(position, search, limits);
    expect(describeThreat(FILE_VOICE, blow)).toBe(
      'Threatens to take the queen with UEe5xCc3+, along a triagonal through Dd4.',
    );
  });

  it('is not claimed at the start', async () => {
    const { line, blow } = await findThreat(Snapshot.fromFen('raumschach'), search, limits);
    expect([line[0].move.side, blow]).toEqual(['black', undefined]);
  });
});
