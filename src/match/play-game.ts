import { negateScore } from '../engine/score.ts';
import type { Score, SearchLimits } from '../engine/types.ts';
import { createClock, pressClock, startClock, type TimeControl, timeLeft } from '../game/clock.ts';
import { Game } from '../game/game.ts';
import { TriagonalError } from '../notation/error.ts';
import { normalizeScores, writeEval } from '../review/comments.ts';
import { opposite, SIDES, type Side } from '../rules/piece.ts';
import type { VariantLike } from '../rules/variant.ts';
import { Adjudicator } from './adjudication.ts';
import { Forfeit, type Player } from './player.ts';

export interface GameRules {
  readonly variant: VariantLike;
  readonly fen?: string;
  readonly limits: Pick<SearchLimits, 'depth' | 'nodes' | 'moveTimeMs'>;
  readonly timeControl?: TimeControl;
  /** A game that gets this long is drawn. */
  readonly maxPlies: number;
  /** The score, agreed by both engines, that ends a game. Without it nothing is adjudicated. */
  readonly decisiveCp?: number;
}

export interface Verdict {
  readonly winner: Side | undefined;
  /** An outcome's reason, `adjudication`, `ply-cap` or `forfeit`. */
  readonly reason: string;
  /** For a forfeit, who did what. */
  readonly cause?: string;
}

export interface PlayedGame extends Verdict {
  readonly game: Game;
}

function forfeit(side: Side, player: Player, error: unknown): Verdict {
  if (!(error instanceof Forfeit || error instanceof TriagonalError)) throw error;
  const deed = error instanceof Forfeit ? error.message : `gave a bad move (${error.message})`;
  return { winner: opposite(side), reason: 'forfeit', cause: `${player.name} ${deed}` };
}

/** A mover's score as a comment gives it: for White, and with the move no longer counted. */
function scoreAfterMove(score: Score, mover: Side): Score {
  const after = 'mate' in score && score.mate > 1 ? { mate: score.mate - 1 } : score;
  return mover === 'white' ? after : negateScore(after);
}

async function playOut(
  game: Game,
  players: Readonly<Record<Side, Player>>,
  rules: GameRules,
): Promise<Verdict> {
  const { variant, fen, timeControl } = rules;
  const moves = game.history().map(({ uci }) => uci);
  const adjudicator =
    rules.decisiveCp === undefined ? undefined : new Adjudicator(rules.decisiveCp);
  let clock = timeControl && createClock(timeControl);
  while (moves.length < rules.maxPlies && !game.outcome()) {
    const side = game.turn();
    const incrementMs = timeControl?.incrementMs ?? 0;
    clock &&= startClock({ ...clock, running: undefined }, side, performance.now());
    const limits = {
      ...rules.limits,
      clock: clock && {
        remainingMs: clock.remainingMs,
        incrementMs: { white: incrementMs, black: incrementMs },
      },
    };
    try {
      const { move, score } = await players[side].chooseMove(
        { variant, fen, moves },
        limits,
        clock?.remainingMs[side] ?? limits.moveTimeMs,
      );
      const now = performance.now();
      if (clock && timeLeft(clock, side, now) === 0) return game.timeout(side);
      clock &&= pressClock(clock, side, now);
      moves.push(game.play(move).uci);
      game.current.clockMs = clock && Math.round(clock.remainingMs[side]);
      if (score && !game.outcome())
        game.current.comments.push(writeEval(scoreAfterMove(score, side)));
      const verdict = game.outcome() ? undefined : adjudicator?.hear(side, score);
      if (verdict) return { ...verdict, reason: 'adjudication' };
    } catch (error) {
      return forfeit(side, players[side], error);
    }
  }
  return game.outcome() ?? { winner: undefined, reason: 'ply-cap' };
}

async function prepare(
  players: Readonly<Record<Side, Player>>,
  variant: VariantLike,
): Promise<Verdict | undefined> {
  for (const side of SIDES) {
    try {
      await players[side].newGame(variant);
    } catch (error) {
      return forfeit(side, players[side], error);
    }
  }
  return undefined;
}

export async function playGame(
  players: Readonly<Record<Side, Player>>,
  rules: GameRules,
  opening: readonly string[],
): Promise<PlayedGame> {
  const game = new Game(rules.variant, { fen: rules.fen });
  game.tags.set('White', players.white.name).set('Black', players.black.name);
  normalizeScores(game);
  for (const move of opening) game.play(move);
  const verdict = (await prepare(players, rules.variant)) ?? (await playOut(game, players, rules));
  if (!game.outcome()) {
    game.tags.set(
      'Result',
      { white: '1-0', black: '0-1', none: '1/2-1/2' }[verdict.winner ?? 'none'],
    );
    game.tags.set('Termination', verdict.cause ? 'rules infraction' : 'adjudication');
    game.current.comments.push(verdict.cause ?? verdict.reason);
  }
  return { ...verdict, game };
}
