import type { BotOptions } from '../../client/bot/bot.ts';
import type { Turn } from '../../client/bot/bot-game.ts';
import { Engine } from '../../engine/node.ts';
import { TOP_LEVEL_MOVE_TIME_MS } from '../../engine/strength/scale.ts';
import { UciPlayer } from '../../match/uci-player.ts';
import type { VariantLike } from '../../rules/variant.ts';

const PATIENCE_MS = 30_000;

export interface Thinker extends Pick<BotOptions, 'chooseMove' | 'acceptsDraw' | 'accepts'> {
  /** Ends what it keeps for one game, or for all. */
  release(gameId?: string): void;
}

/** One engine, at which the games take turns. */
export function ownEngine(level: number, moveTimeMs = TOP_LEVEL_MOVE_TIME_MS): Thinker {
  const engine = new Engine({ hashMb: 16 });
  let queue: Promise<unknown> = Promise.resolve();
  return {
    chooseMove(turn, signal) {
      // The clock is read only when the search begins.
      const search = queue.then(() => engine.search({ ...turn, level, moveTimeMs }, { signal }));
      queue = search.catch(() => {});
      return search.then(({ bestMove = '' }) => bestMove);
    },
    acceptsDraw: (turn) => engine.acceptsDraw(turn, turn.side),
    release: (gameId) => void (gameId === undefined && engine.close()),
  };
}

/** A process for each game. Rejects if the command does not start an engine. */
export async function uciEngine(
  command: string,
  variant: VariantLike,
  moveTimeMs: number | undefined,
): Promise<Thinker> {
  const players = new Map<string, UciPlayer>();
  const create = (): UciPlayer =>
    new UciPlayer({ name: command, command, options: [], patienceMs: PATIENCE_MS });
  const trial = create();
  await trial.newGame(variant).finally(() => trial.close());

  function release(gameId?: string): void {
    for (const [id, player] of players)
      if (gameId === undefined || id === gameId) {
        players.delete(id);
        player.close();
      }
  }

  async function think(turn: Turn): Promise<string> {
    const running = players.get(turn.gameId);
    const player = running ?? create();
    players.set(turn.gameId, player);
    if (!running) await player.newGame(turn.variant);
    const { clock } = turn;
    const limits = {
      clock,
      moveTimeMs: moveTimeMs ?? (clock ? undefined : TOP_LEVEL_MOVE_TIME_MS),
    };
    const allowedMs = limits.moveTimeMs ?? clock?.remainingMs[turn.side];
    return (await player.chooseMove(turn, limits, allowedMs)).move;
  }

  return {
    async chooseMove(turn, signal) {
      // A search that is no longer wanted must not answer the next question.
      const cutShort = (): void => release(turn.gameId);
      signal.addEventListener('abort', cutShort);
      try {
        return await think(turn).catch((error) => {
          if (signal.aborted) throw error;
          // An engine that has crashed gets a second chance.
          release(turn.gameId);
          return think(turn);
        });
      } finally {
        signal.removeEventListener('abort', cutShort);
      }
    },
    accepts: (invitation) => invitation.variant === variant,
    release,
  };
}
