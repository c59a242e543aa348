import { parseLinkQuery } from '../../../game/link.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { termsOfQuery } from '../../../solver/problem/formats.ts';
import { tidyProblem } from '../../../solver/problem/problem.ts';
import type { Draft } from './edits.ts';

/** Unlike other screens, the editor takes a position that is not legal. */
function linkedPosition(query: string): Snapshot {
  const fields = new URLSearchParams(query);
  const fen = fields.get('fen');
  if (fen === null || fields.has('moves')) return parseLinkQuery(fields).snapshot();
  fields.delete('fen');
  return Snapshot.fromFen(parseLinkQuery(fields).rules, fen);
}

export function linkedDraft(query: string): Draft {
  const snapshot = linkedPosition(query);
  const given = termsOfQuery(query);
  if (!given) return { snapshot };
  const { variant, fen, ...terms } = tidyProblem({
    ...given,
    variant: snapshot.variant,
    fen: snapshot.fen(),
  });
  return { snapshot, terms };
}
