import { useEffect, useState } from 'react';
import { type GameNode, pathTo } from '../../../game/tree.ts';
import type { Mate, Variations } from '../../../solver/types.ts';
import type { Solution } from './use-solving.ts';

/** What the solver has to say of one position in the tree. */
export type Step =
  | ({ readonly kind: 'attack' } & Mate)
  | ({ readonly kind: 'defence' } & Variations)
  | { readonly kind: 'working' }
  | { readonly kind: 'failed'; readonly error: unknown };

interface Answer {
  readonly solution: Solution;
  readonly node: GameNode;
  readonly step: Step;
}

const WORKING: Step = { kind: 'working' };

/** The move that the solution goes on with: a key, or the most stubborn defence. */
export function mainMove(step: Step): string | undefined {
  if (step.kind === 'attack') return step.keys[0];
  return step.kind === 'defence' ? step.defences[0]?.move : undefined;
}

function stepAfterDefence(step: Step, move: string | undefined): Step {
  const defence = step.kind === 'defence' && step.defences.find((known) => known.move === move);
  return defence ? { kind: 'attack', ...defence } : step;
}

/** Asks for the branch at `node` on demand. One answer serves a move and all the replies to it. */
export function useStep(solution: Solution | undefined, node: GameNode): Step | undefined {
  const [answer, setAnswer] = useState<Answer>();
  const afterAttack = node.ply % 2 === 1 ? node : node.parent;

  useEffect(() => {
    if (!solution || !afterAttack) return;
    let isWanted = true;
    const keep = (step: Step): void => {
      if (isWanted) setAnswer({ solution, node: afterAttack, step });
    };
    solution.client.expand(pathTo(afterAttack).map(({ move }) => move.uci)).then(
      (variations) => keep({ kind: 'defence', ...variations }),
      (error: unknown) => keep({ kind: 'failed', error }),
    );
    return () => {
      isWanted = false;
    };
  }, [solution, afterAttack]);

  if (!solution) return undefined;
  if (!afterAttack) return { kind: 'attack', mateIn: solution.mateIn, keys: solution.keys };
  if (answer?.solution !== solution || answer.node !== afterAttack) return WORKING;
  return node === afterAttack ? answer.step : stepAfterDefence(answer.step, node.move?.uci);
}
