import type { Line } from '../../../engine/types.ts';
import type { Judge } from '../../../exercise/judge.ts';
import type { Move } from '../../../game/move.ts';
import { type Evidence, type Explanation, explainMove } from '../../../review/cause.ts';
import { checkMove } from '../../../review/check-move.ts';
import type { Search } from '../../../review/evaluate-game.ts';

/** A poor move, as a review has seen it. */
export interface Mistake {
  readonly played: Move;
  readonly evidence: Evidence;
  /** The review's score and line before the move. Without them, a new search sets the standard. */
  readonly best?: Line;
}

export interface Finding {
  readonly kind: 'best' | 'good' | 'same' | 'worse';
  /** Its `bestLine` is empty where another program's scores came without their lines. */
  readonly explanation?: Explanation;
}

const NO_FAULT = { refutation: [], mateFault: undefined };

/** Wants a move that the review would find no fault with, and never contradicts that review. */
export function betterMoveJudge(
  { played, evidence, best }: Mistake,
  search: Search,
  nodes: number,
): Judge<Finding> {
  const [known] = evidence.bestLine;
  return {
    async verdict({ before, move, signal }) {
      if (move.uci === known) return { result: 'solved', why: { kind: 'best' } };
      if (move.uci === played.uci) {
        const explanation = explainMove(before, move, evidence);
        return { result: 'wrong', why: { kind: 'same', explanation } };
      }
      const checked = await checkMove(before, move, search, { limits: { nodes }, signal, best });
      if (!checked || checked.judgement)
        return { result: 'wrong', why: { kind: 'worse', explanation: checked?.explanation } };
      // A new search may prefer another move than the review did, even the one that it faulted.
      const explanation = explainMove(before, move, { ...evidence, ...NO_FAULT });
      return { result: 'solved', why: { kind: 'good', explanation } };
    },
    async hint({ position, signal }) {
      if (known) return known;
      const others = position.legalMoves().filter(({ uci }) => uci !== played.uci);
      const request = { variant: position.variant, fen: position.fen(), nodes };
      const searchMoves = others.map(({ uci }) => uci);
      return (await search({ ...request, searchMoves }, { signal })).lines[0].moves[0];
    },
  };
}
