import type { BotOptions } from '../../client/bot/bot.ts';
import type { Turn } from '../../client/bot/bot-game.ts';
import { Engine } from '../../engine/node.ts';
import { TOP_LEVEL_MOVE_TIME_MS } from '../../engine/strength/scale.ts';
import type { SearchResult, Strength } from '../../engine/types.ts';
import { UciPlayer } from '../../match/uci-player.ts';
import { TERMS } from '../../protocol/terms.ts';
import type { VariantLike } from '../../rules/variant.ts';
import { strengthName } from '../strength-options.ts';

const PATIENCE_MS = 30_000;
const OVERRUN_MS = 200;
const IDLE_MS = 60_000;

export interface Thinker extends Pick<BotOptions, 'chooseMove' | 'acceptsDraw' | 'accepts'> {
  /** Ends what it keeps for one game, or for all. */
  release(gameId?: string): void;
}

export function botName(strength: Strength): string {
  return strengthName(strength).replace(/^./, (first) => first.toUpperCase());
}

/** One engine, at which games and strengths take turns. It has a thread only while it is in use. */
export function ownEngine(moveTimeMs = TOP_LEVEL_MOVE_TIME_MS): (strength: Strength) => Thinker {
  const engine = new Engine({ hashMb: 16 });
  let queue: Promise<unknown> = Promise.resolve();
  let idle: NodeJS.Timeout | undefined;
  function inTurn<Answer>(task: () => Promise<Answer>): Promise<Answer> {
    const answer = queue.then(() => clearTimeout(idle)).then(task);
    queue = answer
      .catch(() => {})
      .then(() => {
        idle = setTimeout(() => engine.close(), IDLE_MS).unref();
      });
    return answer;
  }
  return (strength) => ({
    async chooseMove(turn, signal) {
      // With one seed for a game, a weak opponent overlooks the same things from move to move.
      const seed = Buffer.from(turn.gameId, 'base64url').readUInt32LE();
      // The clock is read only when the search begins.
      const search = (): Promise<SearchResult> =>
        engine.search({ ...turn, ...strength, seed, moveTimeMs }, { signal });
      return (await inTurn(search)).bestMove ?? '';
    },
    acceptsDraw: (turn) => inTurn(() => engine.acceptsDraw(turn, turn.side)),
    release: (gameId) => void (gameId === undefined && engine.close()),
  });
}

/** When an engine that is still thinking is told to stop: early enough to keep the game going. */
function stopAfterMs({ clock, side, moves }: Turn, moveTimeMs = Infinity): number {
  const leftMs = clock?.remainingMs[side] ?? Infinity;
  const onClockMs = Math.min(leftMs / 2 + (clock?.incrementMs[side] ?? 0), 0.8 * leftMs);
  const firstMoveMs = moves.length < 2 ? TERMS.firstMoveMs / 2 : Infinity;
  return Math.min(moveTimeMs + OVERRUN_MS, onClockMs, firstMoveMs);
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
    const allowedMs = stopAfterMs(turn, limits.moveTimeMs);
    const overrun = setTimeout(() => player.stop(), allowedMs);
    try {
      return (await player.chooseMove(turn, limits, allowedMs)).move;
    } finally {
      clearTimeout(overrun);
      // The opponent may take days.
      if (!clock) release(turn.gameId);
    }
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
