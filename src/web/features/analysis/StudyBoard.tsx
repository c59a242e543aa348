import { type ReactNode, useMemo } from 'react';
import type { Line } from '../../../engine/types.ts';
import type { Move } from '../../../game/move.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { Board } from '../../shared/board/Board.tsx';
import type { Study } from '../../shared/studies/study.ts';
import { betterMoveArrow, engineArrows } from './arrows.ts';
import { drawingsOf, setDrawings } from './notes.ts';
import { usePreferences } from './preferences-store.ts';

interface StudyBoardProps {
  readonly study: Study;
  readonly snapshot: Snapshot;
  readonly lines: readonly Line[] | undefined;
  readonly onPlay: (moves: readonly Move[]) => void;
}

export function StudyBoard({ study, snapshot, lines, onPlay }: StudyBoardProps): ReactNode {
  const { arrows } = usePreferences();
  const node = study.game.current;
  // The node changes in place, so its comments stand in for it.
  const notes = node.comments.join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: see `notes`
  const shapes = useMemo(
    () => (arrows ? [...engineArrows(snapshot, lines ?? []), ...betterMoveArrow(node)] : []),
    [arrows, snapshot, lines, node, notes],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: see `notes`
  const drawings = useMemo(() => drawingsOf(snapshot.variant, node), [snapshot, node, notes]);
  return (
    <Board
      snapshot={snapshot}
      orientation={study.orientation}
      onFlip={study.flip}
      lastMove={node.move}
      movable="both"
      onMove={(move) => onPlay([move])}
      shapes={shapes}
      userShapes={drawings}
      onUserShapesChange={(drawn) => study.edit(() => setDrawings(node, drawn))}
    />
  );
}
