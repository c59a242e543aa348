import { describe, expect, it } from 'vitest';
import { Snapshot } from '../game/snapshot.ts';
import { parsePosition } from '../notation/position.ts';
import { randomFractions } from '../rules/random.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { solveMate } from './solve-mate.ts';
import { Solver } from './solver.ts';
import { runToEnd } from './task.ts';
import { shortestMate } from './testing/brute-problems.ts';
import { fenOf, randomFen } from './testing/positions.ts';

/** Solves, and holds the answer against brute force. */
async function solve(variant, fen, maxMoves) {
  const solution = await solveMate({ variant, fen, maxMoves });
  const { mateIn, keys } = solution;
  expect({ mateIn, keys }, fen).toEqual(
    shortestMate(parsePosition(VARIANTS[variant], fen), maxMoves),
  );
  return solution;
}

const ZUGZWANG = fenOf('raumschach', 'KBe4 QEc3 pEe4 kEd5');
const THREAT = fenOf('raumschach', 'kAe5 NBc2 QBd3 pBd5 KCd2 rCd5');

describe('themes', () => {
  it('finds a quiet key that threatens nothing and wins by zugzwang', async () => {
    const solution = await solve('raumschach', ZUGZWANG, 2);
    expect(solution).toMatchObject({ mateIn: 2, keys: ['Be4Cd5'] });
    expect((await solution.expand(['Be4Cd5'])).threat).toEqual({ mateIn: null, keys: [] });
  });

  it('does not take a stalemate for a mate', async () => {
    const fen = fenOf('raumschach', 'kAe1 KBb2 QCe2');
    const start = Snapshot.fromFen('raumschach', fen);
    const stalemates = start.legalMoves().filter((move) => !start.after(move).legalMoves().length);
    expect(stalemates).not.toEqual([]);
    const { mateIn, keys } = await solve('raumschach', fen, 2);
    expect(mateIn).toBe(2);
    for (const { uci } of stalemates) expect(keys).not.toContain(uci);
  });

  it('underpromotes', async () => {
    const { keys } = await solve('raumschach', fenOf('raumschach', 'PBb4 kBe5 QDd4 KDe5'), 2);
    expect(keys).toEqual(['Bb4Bb5n']);
  });

  it('mates en passant, but only while that is allowed', async () => {
    const men = 'Ka5-I pb5-I Pc5-I ka7-I Nb5-II Qa8-IV Db8-IV';
    const { keys } = await solve('hdc', fenOf('hdc', men, { enPassant: 'b6-I' }), 1);
    expect(keys).toEqual(['c5-Ib6-I']);
    expect((await solve('hdc', fenOf('hdc', men), 1)).mateIn).toBeNull();
  });

  it('sees en passant as the only defence', async () => {
    const fen = fenOf('hdc', 'Pb2-I Ka3-I pc4-I ka5-I Dd6-I Qb5-III Rb3-IV');
    const solution = await solve('hdc', fen, 2);
    expect(solution.mateIn).toBe(2);
    const { defences } = await solution.expand(['b2-Ib4-I']);
    expect(defences.map(({ move }) => move)).toEqual(['c4-Ib3-I']);
  });

  it('mates by castling, but only with the right', async () => {
    const men = 'Ke1-IV Rh1-IV Rh1-II Qg1-III Df3-III kf1-I pe2-I pf2-I pg2-I pe2-II pf2-II pg2-II';
    const { keys } = await solve('hdc', fenOf('hdc', men, { castling: 'K' }), 1);
    expect(keys).toContain('e1-IVg1-IV');
    expect((await solve('hdc', fenOf('hdc', men), 1)).keys).not.toContain('e1-IVg1-IV');
  });

  it('finds a quiet key three moves before the mate', async () => {
    const fen = fenOf('raumschach', 'KCa1 BCd1 NCc3 REb4 kEa2 pEb2');
    expect(await solve('raumschach', fen, 3)).toMatchObject({ mateIn: 3, keys: ['Eb4Eb3'] });
  });

  it('gives the shortest mate, however many moves are allowed', async () => {
    const solution = await solveMate({ variant: 'raumschach', fen: THREAT, maxMoves: 32 });
    expect(solution).toMatchObject({ mateIn: 2, keys: ['Cd2Be3'] });
  });

  it('solves for Black, and past the fiftieth move', async () => {
    const fen = fenOf('raumschach', 'KAe1 kBb2 qCe2', { turn: 'black' }).replace(/0 1$/, '99 80');
    expect((await solve('raumschach', fen, 2)).mateIn).toBe(2);
  });

  it('finds no mate for a side that is mated', async () => {
    const fen = fenOf('raumschach', 'KAa1 qBb2 kCc3');
    expect(await solve('raumschach', fen, 3)).toMatchObject({ mateIn: null, keys: [] });
  });
});

describe('random positions', () => {
  it.each([
    ['raumschach', 'KQRBNUPPkrnpp', 1, 100],
    ['raumschach', 'KRRBBNNUUkqbupp', 1, 100],
    ['hdc', 'KQDDRBNPkdnp', 1, 50],
    ['raumschach', 'KQNPkrp', 2, 15],
    ['raumschach-classic', 'KRBNUPkpp', 2, 25],
    ['hdc', 'KDDkp', 2, 3],
  ])('agree with brute force: %s %s, mate in %i', async (variant, men, maxMoves, count) => {
    const random = randomFractions(3);
    const lengths = new Set();
    for (let index = 0; index < count; index++)
      lengths.add((await solve(variant, randomFen(variant, men, random), maxMoves)).mateIn);
    expect(lengths).toContain(maxMoves);
  });
});

describe('the tree', () => {
  it.each(['Cd2Be3', 'Cd2Cc1', 'Cd2Dd2'])('after %s agrees with brute force', async (move) => {
    const solution = await solveMate({ variant: 'raumschach', fen: THREAT, maxMoves: 4 });
    const after = Snapshot.fromFen('raumschach', THREAT).after(move);
    const mateIn1 = (snapshot) =>
      shortestMate(parsePosition(VARIANTS.raumschach, snapshot.fen()), 1);
    const { defences, threat } = await solution.expand([move]);
    expect(new Set(defences)).toEqual(
      new Set(after.legalMoves().map(({ uci }) => ({ move: uci, ...mateIn1(after.after(uci)) }))),
    );
    expect(threat).toEqual(mateIn1(after.with({ turn: 'white' })));
    expect(defences[0].mateIn).toBe(solution.keys.includes(move) ? 1 : null);
  });

  it('refutes a try, and not the key', async () => {
    const problem = { variant: 'raumschach', fen: THREAT, maxMoves: 2 };
    const { defences } = await (await solveMate(problem)).expand(['Cd2Cc1']);
    const move = runToEnd(new Solver(problem).refute(['Cd2Cc1'], 2));
    expect(defences).toContainEqual({ move, mateIn: null, keys: [] });
    expect(runToEnd(new Solver(problem).refute(['Cd2Be3'], 2))).toBeUndefined();
  });

  it('refuses a line that is illegal or ends with a defence', async () => {
    const solution = await solveMate({ variant: 'raumschach', fen: THREAT, maxMoves: 2 });
    await expect(solution.expand(['Cd2Ee5'])).rejects.toMatchObject({ code: 'illegal-move' });
    await expect(solution.expand([])).rejects.toMatchObject({ code: 'invalid-argument' });
  });
});

describe('control', () => {
  it('reports progress, and rejects when aborted', async () => {
    const controller = new AbortController();
    const reports = [];
    const onProgress = (progress) => {
      if (reports.push(progress) === 2) setTimeout(() => controller.abort());
    };
    const solving = solveMate(
      { variant: 'raumschach', maxMoves: 32 },
      { signal: controller.signal, onProgress },
    );
    await expect(solving).rejects.toMatchObject({ name: 'AbortError' });
    expect(reports[0]).toMatchObject({ total: 61, keys: [] });
    expect(reports[1].nodes).toBeGreaterThan(reports[0].nodes);
  });

  it.each([0, 33, 1.5, Number.NaN, '2'])('refuses a mate in %j', async (maxMoves) => {
    await expect(solveMate({ variant: 'hdc', maxMoves })).rejects.toMatchObject({
      code: 'invalid-argument',
    });
  });

  it('refuses an illegal position', async () => {
    const fen = fenOf('raumschach', 'KAa1 QEe4 kEe5');
    await expect(solveMate({ variant: 'raumschach', fen, maxMoves: 1 })).rejects.toMatchObject({
      code: 'illegal-position',
    });
  });
});
