import { NETWORK_SETTINGS } from '../../src/engine/search/margins.ts';
import { parsePosition } from '../../src/notation/position.ts';
import type { MoveCode } from '../../src/rules/move.ts';
import { outcomeOf } from '../../src/rules/outcome.ts';
import { BLACK, WHITE } from '../../src/rules/piece.ts';
import { randomFractions } from '../../src/rules/random.ts';
import type { Variant, VariantId } from '../../src/rules/variant.ts';
import { trainingOpening } from '../tuning/openings.ts';
import { isDecided, MOST_PLIES } from '../tuning/self-play.ts';
import type { Game } from './games.ts';
import { Player } from './player.ts';
import { drawTilt, tilted } from './tilt.ts';

export class SelfPlay {
  private readonly players: readonly Player[];

  /** Without a network, the hand-written evaluation plays. */
  constructor(
    private readonly variant: Variant,
    network: Int16Array | undefined,
    private readonly nodes: number,
  ) {
    this.players = [new Player(variant, network), new Player(variant, network)];
  }

  /** The same network, node count and seed always give the same game. */
  play(seed: number): Game {
    const { players, variant } = this;
    const random = randomFractions(seed);
    const fen = trainingOpening(variant, random);
    const tilt = drawTilt(random);
    const settings = NETWORK_SETTINGS[variant.id as VariantId];
    players[WHITE].newGame(tilted(settings, tilt, 1));
    players[BLACK].newGame(tilted(settings, tilt, -1));

    const position = parsePosition(variant, fen);
    const moves: MoveCode[] = [];
    const values: number[] = [];
    const game = { seed, fen, tilt, moves, values };
    while (moves.length < MOST_PLIES && !isDecided(values)) {
      const outcome = outcomeOf(position);
      if (outcome)
        return { ...game, points: outcome.winner ? Number(outcome.winner === 'white') : 0.5 };
      const { move, value } = players[position.turn].choose(position, this.nodes);
      moves.push(move);
      values.push(position.turn === WHITE ? value : 0 - value);
      position.make(move);
    }
    return game;
  }
}
