// The games that teach the network also test the search: the two sides play with settings that are
// a step apart, each drawn by itself. Over thousands of games, every step shows what it is worth.
import type { Settings } from '../../src/engine/eval/margins.ts';
import { expectedPoints } from '../tuning/samples.ts';
import type { Game } from './games.ts';

type Name = keyof Settings;
export type Perturbation = Partial<Record<Name, number>>;

const STEPS: Perturbation = {
  captureFutility: 80,
  guessError: 80,
  quiescenceWidth: 1,
  quiescenceDepth: 2,
  unguidedDepth: 1,
  reverseFutilityPerPly: 20,
  improvingDiscount: 10,
  futilityBase: 80,
  futilityPerPly: 50,
  exchangeBase: 30,
  exchangePerPly: 45,
  lateMovesBase: 3,
  lateMovesBaseImproving: 4,
  lateMovesGrowth: 18,
  nullMoveDepth: 1,
  nullMoveBase: 1,
  reductionBase: 50,
  reductionDivisor: 60,
  historyPerPly: 3000,
  bonusPerPly: 80,
  orderWeight: 3,
  quietRangePerPly: 2000,
  swingBonus: 2,
  sacrificePerPly: 50,
  lateEvasions: 2,
  promiseFutility: 12,
  promiseReduction: 15,
  checkFutility: 120,
  cutNodeReduction: 45,
  worseningReduction: 60,
  checkRelief: 70,
  evasionRelief: 70,
  razoring: 100,
};

/** Near an even score. */
const ELO_PER_POINT = 695;

function entriesOf(perturbation: Perturbation): [Name, number][] {
  return Object.entries(perturbation) as [Name, number][];
}

export function drawPerturbation(random: () => number): Perturbation {
  return Object.fromEntries(
    entriesOf(STEPS).map(([name, step]) => [name, random() < 0.5 ? step : -step]),
  );
}

export function perturbed(settings: Settings, perturbation: Perturbation, sign: number): Settings {
  const changed = entriesOf(perturbation).map(([name, step]) => [
    name,
    settings[name] + sign * step,
  ]);
  return { ...settings, ...Object.fromEntries(changed) };
}

/** White's points beyond what the opening promised. */
function surplusOf({ points, values }: Game): number {
  return (points ?? expectedPoints(values.at(-1) ?? 0)) - expectedPoints(values[0] ?? 0);
}

export interface Worth {
  readonly name: Name;
  /** Of a step up against a step down, and its standard error. */
  readonly elo: number;
  readonly error: number;
}

export function worthOfSteps(games: readonly Game[]): Worth[] {
  return entriesOf(STEPS).map(([name]) => {
    const gains = games.flatMap((game) => {
      const step = game.perturbation[name];
      return step === undefined ? [] : [ELO_PER_POINT * Math.sign(step) * surplusOf(game)];
    });
    const elo = gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
    const squares = gains.reduce((sum, gain) => sum + (gain - elo) ** 2, 0);
    return { name, elo, error: Math.sqrt(squares) / gains.length };
  });
}
