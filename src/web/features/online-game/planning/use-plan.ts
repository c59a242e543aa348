import { useEffect, useState } from 'react';
import type { Plan } from '../../../../protocol/club/messages.ts';
import type { Seat } from '../../../../protocol/events.ts';
import { type Line, linesAfter } from '../../../../protocol/plan.ts';
import type { GameRecord } from '../../../../protocol/record.ts';
import { sharedLink } from '../../../shared/online/link/shared-link.ts';

/** The conditional moves that the server holds, from the present position. Unknown at first. */
export function usePlan(
  gameId: string,
  seat: Seat,
  { moves, positionSince }: GameRecord,
): readonly Line[] | undefined {
  const [plan, setPlan] = useState<Plan>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a move or a takeback changes the plan unannounced
  useEffect(
    () => sharedLink().topic(`plan/${gameId}/${seat}`, setPlan),
    [gameId, seat, positionSince.seq],
  );
  if (!plan || plan.ply > moves.length) return undefined;
  return linesAfter(
    plan.lines,
    moves.slice(plan.ply).map(({ uci }) => uci),
  );
}
