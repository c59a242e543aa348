import { useCallback, useEffect, useMemo, useReducer, useRef } from 'react';
import type { Game } from '../../../game/game.ts';
import type { Move } from '../../../game/move.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import type { GameNode } from '../../../game/tree.ts';
import { playMoveSound } from '../../kit/sound/sound.ts';

export interface GameView {
  readonly node: GameNode;
  /** Keeps its identity for as long as the game stays at `node`. */
  readonly snapshot: Snapshot;
  readonly lastMove: Move | undefined;
  /** Runs `edit` on the game and renders again. */
  readonly change: <Result>(edit: (game: Game) => Result) => Result;
  readonly goTo: (node: GameNode) => void;
}

/** A `Game` changes in place, which React cannot see: make every change through `change`. */
export function useGame(game: Game): GameView {
  const [, render] = useReducer((count: number) => count + 1, 0);
  const node = game.current;
  const position = useMemo(
    () => ({ node, snapshot: game.snapshot(), lastMove: node.move }),
    [game, node],
  );
  const change = useCallback(
    <Result>(edit: (game: Game) => Result): Result => {
      render();
      return edit(game);
    },
    [game],
  );
  const goTo = useCallback((target: GameNode) => change(() => game.goTo(target)), [change, game]);
  return { ...position, change, goTo };
}

/** Sounds a move that takes the game further than it was. */
export function useMoveSound({ ply, move }: GameNode): void {
  const heard = useRef(ply);
  useEffect(() => {
    if (move && ply > heard.current) playMoveSound(move);
    heard.current = ply;
  }, [ply, move]);
}
