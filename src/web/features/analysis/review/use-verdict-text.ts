import type { Game } from '../../../../game/game.ts';
import type { GameNode } from '../../../../game/tree.ts';
import { JUDGEMENT_NAGS } from '../../../../review/judgement.ts';
import { explanationOf, verdictOf } from '../../../../review/verdict.ts';
import { describeVerdict } from '../../../../review/wording.ts';
import { useVoice } from '../../../shared/coach/use-voice.ts';

/** What a review says of a move, in the user's language. */
export function useVerdictText(game: Game, node: GameNode): string | undefined {
  const voice = useVoice();
  const verdict = verdictOf(node);
  return verdict && describeVerdict(voice, verdict, explanationOf(game, node));
}

/** The glyph whose colour the verdict takes. The move's own may be the author's, and differ. */
export function verdictGlyph(node: GameNode): number | undefined {
  const verdict = verdictOf(node);
  return verdict && JUDGEMENT_NAGS[verdict.judgement];
}
