import { displayMove } from '../../../../notation/cells.ts';
import type { VariantId } from '../../../../rules/variant.ts';
import hdc from '../../../../variants/hdc/first-move.generated.json' with { type: 'json' };
import raumschach from '../../../../variants/raumschach/first-move.generated.json' with {
  type: 'json',
};
import classic from '../../../../variants/raumschach-classic/first-move.generated.json' with {
  type: 'json',
};
import { scoreText } from '../../../shared/engine/score-text.ts';

const WORTHS = { raumschach, 'raumschach-classic': classic, hdc };

const percent = (share: number): number => Math.round(100 * share);

/** What `npm run openings` has found, for the section on White's first move. */
export function firstMoveValues(id: VariantId): Record<string, string | number> {
  const { move, score, depth, nodes, games, gameNodes, draws, white } = WORTHS[id];
  return {
    move: displayMove(move),
    score: scoreText(score),
    depth,
    nodes,
    games,
    draws,
    leastNodes: gameNodes.least,
    mostNodes: gameNodes.most,
    share: percent(white.score),
    low: percent(white.low),
    high: percent(white.high),
  };
}
