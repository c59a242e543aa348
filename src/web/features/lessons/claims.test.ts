import { describe, expect, it } from 'vitest';
import { weightsOf } from '../../../engine/eval/weights.ts';
import { winningChance } from '../../../engine/score.ts';
import { allocateHash } from '../../../engine/search/hash-table.ts';
import { Searcher } from '../../../engine/searcher.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { THRESHOLDS } from '../../../review/judgement.ts';
import { exchangeGain, netGain } from '../../../review/material.ts';
import { playLine } from '../../../review/steps.ts';
import { VARIANT_IDS, VARIANTS } from '../../../variants/built-in.ts';
import { pieceValue } from '../../../variants/values.ts';
import { arrange } from '../../shared/teaching/arrangement.ts';
import { stepsOf } from '../../shared/teaching/courses/course.ts';
import { COURSES } from '../../shared/teaching/courses/courses.ts';
import { goalJudge, settingOf } from './judge.ts';
import { playStep } from './testing/play-step.ts';

const DEPTH = Number(process.env.CLAIM_DEPTH ?? 4);
/** A pawn on the brink of promoting makes a shallow search see only delaying moves. */
const depthFor = ({ pieces }) => (pieces.get('Ee2')?.side === 'black' ? Math.max(6, DEPTH) : DEPTH);
const STRATEGIES = COURSES.filter(({ subject }) => subject === 'strategy');
const searcher = new Searcher({ hash: allocateHash(1, false) });

/** The best of `moves`, or of all, with the winning chance that it leaves. */
function bestOf(snapshot, moves) {
  const variant = snapshot.variant.id;
  const searchMoves = moves?.map(({ uci }) => uci);
  searcher.newGame();
  const [line] = searcher.search({
    variant,
    fen: snapshot.fen(),
    depth: depthFor(snapshot),
    searchMoves,
  }).lines;
  return { move: line.moves[0], line: line.moves, chance: winningChance(variant, line.score) };
}

function stepOf(variant, id) {
  return stepsOf(STRATEGIES.find((known) => known.variant === variant)).find(
    (step) => step.id === id,
  );
}

/** Every legal move after `line`, by what the step says to it. */
function sortMoves(step, before, line = []) {
  const judge = goalJudge(step.goal);
  const isAccepted = (move) => {
    const [last] = playLine(before, [move]);
    return (
      judge.verdict({ ...last, line: [...line, last], position: last.after }).result !== 'wrong'
    );
  };
  const moves = before.legalMoves();
  return { accepted: moves.filter(isAccepted), refused: moves.filter((move) => !isAccepted(move)) };
}

function startOf(variant, step) {
  const { start } = settingOf(variant, step);
  return { snapshot: start, ...sortMoves(step, start) };
}

describe.each(STRATEGIES)('$id', (course) => {
  const steps = stepsOf(course);

  it.each(steps)('$id accepts no move that a review would mark', async (step) => {
    const exercise = await playStep(course.variant, step);
    for (const next of step.solution.split(' ')) {
      const { position, line } = exercise;
      const { chance } = bestOf(position);
      for (const move of sortMoves(step, position, line).accepted)
        expect(chance - bestOf(position, [move]).chance, move.san).toBeLessThan(
          THRESHOLDS.inaccuracy,
        );
      await exercise.play(next);
    }
  });

  it.each(steps.filter(({ id }) => /worth|mate|trap|stop/.test(id)))(
    '$id refuses only moves that are worse',
    (step) => {
      const { snapshot, refused } = startOf(course.variant, step);
      const other = bestOf(snapshot, refused);
      expect(bestOf(snapshot).chance - other.chance, other.move).toBeGreaterThan(
        THRESHOLDS.inaccuracy,
      );
    },
  );

  it('threatens mate above the king, and accepts every guard of that cell that loses nothing', () => {
    const { snapshot, accepted } = startOf(course.variant, stepOf(course.variant, 'above-guard'));
    const roof = course.variant === 'hdc' ? 'e1-II' : 'Bc1';
    const threats = snapshot.with({ turn: 'black' }).legalMoves();
    expect(threats.filter(({ san }) => san.endsWith('#'))).toMatchObject([
      { piece: 'queen', to: roof },
    ]);
    const guards = (move) =>
      move.piece !== 'king' && snapshot.after(move).attackers(roof, 'white').length > 1;
    const losesNothing = (move) => {
      const steps = playLine(snapshot, bestOf(snapshot, [move]).line);
      const { move: last, after } = steps.at(-1);
      const recapture = last.side === 'black' ? exchangeGain(after, last.to) : 0;
      return netGain(steps, 'white') + recapture >= 0;
    };
    expect(accepted).toEqual(snapshot.legalMoves().filter(guards).filter(losesNothing));
  });

  it.each(steps.filter(({ goal }) => goal.kind === 'post'))(
    '$id is better than the cell with the least reach',
    (step) => {
      const { snapshot, accepted, refused } = startOf(course.variant, step);
      const reach = (move) => snapshot.after(move).reach(move.to).length;
      const [worst] = refused
        .filter(({ from }) => from === step.goal.from)
        .sort((a, b) => reach(a) - reach(b));
      expect(bestOf(snapshot, accepted).chance).toBeGreaterThan(bestOf(snapshot, [worst]).chance);
    },
  );
});

it('accepts every safe way in which the bishop can clear the rook’s line', () => {
  const { snapshot, accepted } = startOf('raumschach', stepOf('raumschach', 'race-stop'));
  const isSafe = (move) => move.from === 'Be1' && exchangeGain(snapshot.after(move), move.to) === 0;
  expect(accepted).toEqual(snapshot.legalMoves().filter(isSafe));
});

describe('what the texts say of the pieces', () => {
  it.each(VARIANT_IDS)('gives the values that the engine has learned for %s', (variant) => {
    const learned = weightsOf(VARIANTS[variant]).pieceValues;
    for (const [role, value] of Object.entries(learned))
      expect(Math.abs(pieceValue(VARIANTS[variant], role) - value / learned.pawn)).toBeLessThan(
        0.3,
      );
  });

  it('compares them as the engine does', () => {
    const classic = weightsOf(VARIANTS['raumschach-classic']).pieceValues;
    expect(classic.knight / classic.unicorn).toBeCloseTo(2, 0);
    expect(classic.knight).toBeGreaterThan(classic.rook);
    const hdc = weightsOf(VARIANTS.hdc).pieceValues;
    expect(hdc.duke / hdc.bishop).toBeCloseTo(2, 1);
    expect(Math.min(hdc.bishop, hdc.knight)).toBeGreaterThan(hdc.rook);
  });

  it.each([
    ['raumschach', ['Cc3', 'Ac1', 'Aa1']],
    ['hdc', ['d4-IV', 'd1-I', 'a1-I']],
  ])(
    'counts a knight’s leaps in the middle, at an edge and in a corner of %s',
    (variant, cells) => {
      const leaps = cells.map(
        (cell) => arrange(variant, { pieces: `N${cell}` }).reach(cell).length,
      );
      expect(leaps).toEqual([24, 10, 6]);
    },
  );
});

describe('what the texts say of the opening', () => {
  const edgePawns = ['Aa2Aa3', 'Ae2Ae3'];

  it('has the engine open with an edge pawn in Raumschach, and not in Classic', () => {
    expect(edgePawns).toContain(bestOf(Snapshot.fromFen('raumschach')).move);
    expect(edgePawns).not.toContain(bestOf(Snapshot.fromFen('raumschach-classic')).move);
  });

  it('leaves whoever ignores the race losing, and whoever is late for it worse', () => {
    const { goal } = stepOf('raumschach', 'race-run');
    const snapshot = Snapshot.fromFen('raumschach');
    const end = goal.line.reduce((position, move) => position.after(move), snapshot);
    expect(bestOf(end).chance).toBeLessThan(0.2);
    expect(
      bestOf(settingOf('raumschach', stepOf('raumschach', 'race-stop')).start).chance,
    ).toBeLessThan(0.45);
  });

  it.each([
    ['raumschach-classic', 'Ab1Ac3'],
    ['hdc', 'e1-VIIe3-VI'],
    ['hdc', 'e1-IIe3-III'],
  ])('doubles a knight’s reach in %s by %s', (variant, uci) => {
    const start = Snapshot.fromFen(variant);
    const { from, to } = start.parseMove(uci);
    expect(start.after(uci).reach(to).length / start.reach(from).length).toBeCloseTo(2, 0);
  });

  it('lets only knights past the pawns in HDC, until a pawn frees the queen', () => {
    const start = Snapshot.fromFen('hdc');
    const leaving = (position) =>
      position
        .legalMoves()
        .filter(({ piece, to }) => piece !== 'pawn' && to[1] !== '1')
        .map(({ piece }) => piece);
    expect(new Set(leaving(start))).toEqual(new Set(['knight']));
    expect(leaving(start.after('c2-IVc4-IV').with({ turn: 'white' }))).toContain('queen');
  });
});
