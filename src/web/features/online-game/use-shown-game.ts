import { useMemo, useState } from 'react';
import type { UnsentMove } from '../../../client/move-outbox.ts';
import { Game } from '../../../game/game.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import type { GameNode } from '../../../game/tree.ts';
import { resolveVariant } from '../../../notation/rule-file/define.ts';
import type { GameRecord } from '../../../protocol/record.ts';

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

/**
 * The game for the board and the move list. A new move brings a player back to the present, and
 * leaves a spectator who has stepped back where they are.
 */
export function useShownGame(
  record: GameRecord,
  inFlight: string | undefined,
  isPlayer: boolean,
): ShownGame {
  const { variant, fen } = record.challenge;
  // As text, so that a move's confirmation does not disturb the board with a new snapshot.
  const line = [...record.moves.map(({ uci }) => uci), inFlight ?? ''].join(' ').trim();
  const { game, nodes } = useMemo(() => {
    const replayed = new Game(resolveVariant(variant), { fen });
    const path = [replayed.current];
    for (const uci of line.match(/\S+/g) ?? []) {
      replayed.play(uci);
      path.push(replayed.current);
    }
    return { game: replayed, nodes: path };
  }, [variant, fen, line]);
  const end = nodes[nodes.length - 1];
  const [chosen, setChosen] = useState<{ game: Game; index: number }>();
  const stays = chosen && (chosen.game === game || !isPlayer);
  const node = (stays && nodes[chosen.index]) || end;
  const snapshot = useMemo(() => {
    game.goTo(node);
    return game.snapshot();
  }, [game, node]);
  return {
    game,
    snapshot,
    latest: node === end,
    goTo: (target) =>
      setChosen(target === end ? undefined : { game, index: nodes.indexOf(target) }),
  };
}
