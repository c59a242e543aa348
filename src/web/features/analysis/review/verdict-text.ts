import type { Game } from '../../../../game/game.ts';
import type { GameNode } from '../../../../game/tree.ts';
import { JUDGEMENT_NAGS } from '../../../../review/judgement.ts';
import { explanationOf, verdictOf } from '../../../../review/verdict.ts';
import { describeVerdict, type Voice } from '../../../../review/wording.ts';

/** What a review says of a move. */
export function verdictText(voice: Voice, game: Game, node: GameNode): string | undefined {
  const verdict = verdictOf(node);
  return verdict && describeVerdict(voice, verdict, explanationOf(game, node));
}

/** The glyph whose colour the verdict takes. The move's own may be the author's, and differ. */
export function verdictGlyph(node: GameNode): number | undefined {
  const verdict = verdictOf(node);
  return verdict && JUDGEMENT_NAGS[verdict.judgement];
}
