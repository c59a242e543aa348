import { type Judge, movesOf } from '../../../exercise/judge.ts';
import { Game } from '../../../game/game.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import type { Outcome } from '../../../rules/outcome.ts';
import type { Probe } from '../../../tables/probe.ts';

/** How the game has ended. A move that only lets the win go has none. */
export interface Finish {
  readonly outcome?: Outcome;
  /** After a mate, the shortest one from the first position. */
  readonly par?: number;
}

/** Any move that keeps the win is right, and is met by the longest defence. */
export function tableJudge(
  start: Snapshot,
  probe: (position: Snapshot) => Promise<Probe>,
): Judge<Finish> {
  return {
    async verdict({ line, after }) {
      const game = new Game(start.variant, { fen: start.fen() });
      for (const move of movesOf(line)) game.play(move);
      const outcome = game.outcome();
      if (outcome?.winner)
        return { result: 'solved', why: { outcome, par: (await probe(start)).mateIn ?? 0 } };
      if (outcome) return { result: 'wrong', why: { outcome } };
      const { result, moves } = await probe(after);
      const replies = [game.play(moves[0].move)];
      const why = { outcome: game.outcome() };
      return { result: result === 'loss' && !why.outcome ? 'right' : 'wrong', replies, why };
    },
    async hint({ position }) {
      const { result, moves } = await probe(position);
      return result === 'win' ? moves[0].move : undefined;
    },
  };
}
