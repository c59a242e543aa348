import { useEffect, useState } from 'react';
import type { WallBoard } from '../../../protocol/club/messages.ts';
import type { Tournament } from '../../../protocol/club/tournament.ts';
import { SECOND_MS } from '../../../protocol/terms.ts';
import { sharedLink } from '../../shared/online/link/shared-link.ts';

type Boards = Readonly<Record<string, WallBoard | undefined>>;

/** The games of the latest round by id, asked for every second. */
export function useWall({ id: tournamentId, rounds }: Tournament): Boards {
  const [shown, setShown] = useState<Boards>({});
  const round = rounds.length;
  const gameIds = rounds[round - 1].pairings.map(({ gameId }) => gameId).join();
  useEffect(() => {
    let boards: Boards = {};
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    const poll = async (): Promise<void> => {
      const seen = gameIds.split(',').map((gameId) => boards[gameId]?.seq ?? 0);
      // The screen says when the server is away, and the next answer makes up for a lost one.
      const answer = await sharedLink()
        .ask({ type: 'wall', tournamentId, round, seen })
        .catch(() => undefined);
      if (stopped) return;
      for (const board of answer?.data ?? []) boards = { ...boards, [board.gameId]: board };
      setShown(boards);
      timer = setTimeout(poll, SECOND_MS);
    };
    void poll();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [tournamentId, round, gameIds]);
  return shown;
}
