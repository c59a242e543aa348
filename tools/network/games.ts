import { NETWORK_SETTINGS } from '../../src/engine/eval/margins.ts';
import { BLACK, WHITE } from '../../src/rules/piece.ts';
import { randomFractions } from '../../src/rules/random.ts';
import type { Variant, VariantId } from '../../src/rules/variant.ts';
import { playTrainingGame, type TrainingGame } from '../tuning/games.ts';
import { drawPerturbation, type Perturbation, perturbed } from './perturbation.ts';
import { Player } from './player.ts';

export interface Game extends TrainingGame {
  readonly seed: number;
  /** What was added to each of White's search settings, and taken from Black's. */
  readonly perturbation: Perturbation;
}

/** Gives the game of each seed. Without a network, the hand-written evaluation plays. */
export function gamesOf(
  variant: Variant,
  network: Int16Array | undefined,
  nodes: number,
): (seed: number) => Game {
  const players = [new Player(variant, network), new Player(variant, network)];
  const settings = NETWORK_SETTINGS[variant.id as VariantId];
  return (seed) => {
    const random = randomFractions(seed);
    const perturbation = drawPerturbation(random);
    players[WHITE].newGame(perturbed(settings, perturbation, 1));
    players[BLACK].newGame(perturbed(settings, perturbation, -1));
    const game = playTrainingGame(
      variant,
      (position) => players[position.turn].choose(position, nodes),
      random,
    );
    return { seed, perturbation, ...game };
  };
}
