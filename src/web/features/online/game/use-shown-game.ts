import { useMemo, useState } from 'react';
import { Game } from '../../../../game/game.ts';
import type { Snapshot } from '../../../../game/snapshot.ts';
import type { GameNode } from '../../../../game/tree.ts';
import type { GameRecord } from '../../../../protocol/record.ts';
import type { UnsentMove } from './unsent-store.ts';

export interface ShownGame {
  /** At the position on the board. */
  readonly game: Game;
  readonly snapshot: Snapshot;
  /** The board shows the latest position, not an earlier one that the user stepped back to. */
  readonly latest: boolean;
  readonly goTo: (node: GameNode) => void;
}

/** The unsent move, for as long as the position that it was made in stands. */
export function moveInFlight(
  record: GameRecord,
  unsent: UnsentMove | undefined,
): string | undefined {
  const stands = unsent && record.positionSince.seq <= unsent.seen && unsent.seen <= record.seq;
  return stands && record.status === 'playing' ? unsent.uci : undefined;
}

/** The game for the board and the move list. Any new move brings the board back to the present. */
export function useShownGame(record: GameRecord, inFlight: string | undefined): ShownGame {
  const { variant, fen } = record.challenge;
  // As text, so that a move's confirmation does not disturb the board with a new snapshot.
  const line = [...record.moves.map(({ uci }) => uci), inFlight ?? ''].join(' ').trim();
  const { game, end } = useMemo(() => {
    const replayed = new Game(variant, { fen });
    for (const uci of line.match(/\S+/g) ?? []) replayed.play(uci);
    return { game: replayed, end: replayed.current };
  }, [variant, fen, line]);
  const [chosen, setChosen] = useState<{ game: Game; node: GameNode }>();
  const node = chosen?.game === game ? chosen.node : end;
  const snapshot = useMemo(() => {
    game.goTo(node);
    return game.snapshot();
  }, [game, node]);
  return {
    game,
    snapshot,
    latest: node === end,
    goTo: (target) => setChosen({ game, node: target }),
  };
}
