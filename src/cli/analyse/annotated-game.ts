import { WITHOUT_NETWORK } from '../../engine/network-supply.ts';
import type { Engine } from '../../engine/node.ts';
import type { SearchLimits } from '../../engine/types.ts';
import type { GoodReading } from '../../game/pgn/read.ts';
import { writePgn } from '../../game/pgn/write.ts';
import { annotateGame } from '../../review/annotate.ts';
import { countKnown, evaluateInParts, type Reviewer } from '../../review/evaluate-game.ts';
import { reviewGame, type SideReview } from '../../review/review.ts';
import type { Progress } from '../progress.ts';

function summary(name: string, { accuracy, inaccuracy, mistake, blunder }: SideReview): string {
  if (accuracy === undefined) return `${name} made no move`;
  return `${name} ${accuracy.toFixed(0)}% (${inaccuracy} ?!, ${mistake} ?, ${blunder} ??)`;
}

/** A game as PGN with its review written in. */
export async function writeAnnotatedGame(
  engines: readonly Engine[],
  { game, number }: GoodReading,
  limits: SearchLimits,
  progress: Progress,
): Promise<string> {
  let lacksNetwork = false;
  const reviewers = engines.map(
    (engine): Reviewer => ({
      newGame: () => engine.newGame(),
      async search(request, controls) {
        const result = await engine.search(request, controls);
        lacksNetwork ||= result.lacksNetwork === true;
        return result;
      },
    }),
  );
  const evaluations = await evaluateInParts(game, reviewers, {
    limits,
    onProgress(all) {
      const known = countKnown(all);
      progress.update(`Game ${number}: ${known} of ${all.length} positions`, known / all.length);
    },
  });
  if (lacksNetwork) progress.note(`warning: ${WITHOUT_NETWORK}`);
  const review = reviewGame(game, evaluations);
  annotateGame(game, review);
  progress.note(
    `Game ${number}: ${summary('White', review.white)}, ${summary('Black', review.black)}`,
  );
  return writePgn(game);
}
