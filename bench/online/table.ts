import { Game } from '../../src/game/game.ts';
import type { Action } from '../../src/protocol/messages.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import type { Player } from './player.ts';

export const TIMING = { kind: 'clock', baseMs: 30 * 60_000, incrementMs: 5000 } as const;

export interface Script {
  readonly variant: VariantId;
  readonly moves: readonly string[];
}

/** A game that is not over after `plies` moves. The same seed gives the same game. */
export function writeScript(variant: VariantId, plies: number, seed: number): Script {
  const game = new Game(variant);
  let state = seed + 1;
  while (game.current.ply < plies) {
    state = (state * 48_271) % 2_147_483_647;
    const legal = game.legalMoves();
    game.play(legal[state % legal.length]);
    if (game.outcome()) for (let back = 0; back < 4; back++) game.undo();
  }
  return { variant, moves: game.history().map(({ uci }) => uci) };
}

/** Two players who play a script. */
export class Table {
  #ply = 0;
  #onArrival: (() => void) | undefined;

  private constructor(
    readonly players: readonly [Player, Player],
    private readonly gameId: string,
    private readonly script: Script,
  ) {
    for (const [side, player] of players.entries())
      player.onEvent.set(gameId, (seq) => {
        if (seq === this.#ply + 3 && side !== this.#ply % 2) this.#onArrival?.();
      });
  }

  static async open(players: readonly [Player, Player], script: Script): Promise<Table> {
    const [white, black] = players;
    const challenge = {
      variant: script.variant,
      timing: TIMING,
      side: 'white',
      listed: true,
    } as const;
    const gameId = (await white.ask({ type: 'create', challenge, name: 'White' })) ?? '';
    await Promise.all(players.map((each) => each.ask({ type: 'watch', gameId, after: 0 })));
    const table = new Table(players, gameId, script);
    await table.#act(black, { kind: 'join', name: 'Black' });
    return table;
  }

  /** Plays the next move. Resolves to the milliseconds from sending it until the opponent had it. */
  async move(): Promise<number> {
    const mover = this.players[this.#ply % 2];
    const sentAt = performance.now();
    const arrived = new Promise<number>((resolve) => {
      this.#onArrival = () => resolve(performance.now() - sentAt);
    });
    await this.#act(mover, { kind: 'move', uci: this.script.moves[this.#ply] });
    const delayMs = await arrived;
    this.#onArrival = undefined;
    this.#ply++;
    return delayMs;
  }

  #act(player: Player, action: Action): Promise<unknown> {
    return player.ask({ type: 'act', gameId: this.gameId, seen: this.#ply + 2, action });
  }
}
