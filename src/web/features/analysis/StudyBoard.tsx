import { type ReactNode, useMemo } from 'react';
import { drawingsOf, setDrawings } from '../../../board/model/drawings.ts';
import type { Shape } from '../../../board/props.ts';
import type { Line } from '../../../engine/types.ts';
import type { Move } from '../../../game/move.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { playLine } from '../../../review/steps.ts';
import type { Threat } from '../../../review/threat.ts';
import { explanationOf } from '../../../review/verdict.ts';
import { Board } from '../../shared/board/Board.tsx';
import { blowShapes } from '../../shared/coach/shapes.ts';
import type { Study } from '../../shared/studies/study.ts';
import { cellsAtStake, engineArrows, verdictArrows } from './arrows.ts';
import type { Preview } from './EngineLine.tsx';
import { usePreferences } from './preferences-store.ts';

interface StudyBoardProps {
  readonly study: Study;
  readonly snapshot: Snapshot;
  readonly lines: readonly Line[] | undefined;
  readonly threat: Threat | undefined;
  readonly preview: Preview | undefined;
  /** A move that is being pointed at in a list. */
  readonly pointed: Move | undefined;
  readonly onPlay: (moves: readonly Move[]) => void;
}

export function StudyBoard(props: StudyBoardProps): ReactNode {
  const { study, snapshot, lines, threat, preview, pointed, onPlay } = props;
  const { arrows } = usePreferences();
  const node = study.game.current;
  const explanation = explanationOf(study.game, node);
  const previewed = useMemo(
    () => preview && playLine(snapshot, preview.moves).at(-1),
    [snapshot, preview],
  );
  // What is said in words has the board to itself.
  const explaining = useMemo(() => {
    if (threat) return threat.blow ? blowShapes(threat.blow, 'red') : [];
    return explanation && verdictArrows(explanation);
  }, [threat, explanation]);
  const blow = threat ? threat.blow : explanation?.cause?.blow;
  // With the move itself, so that the board turns to the same fault again when it is repeated.
  const focus = useMemo(() => {
    if (!explaining?.length) return undefined;
    const cells = cellsAtStake(explaining, blow);
    return node.move ? [...new Set([...cells, node.move.to, node.move.from])] : cells;
  }, [explaining, blow, node]);
  const pointing = useMemo(
    (): Shape[] | undefined => pointed && [{ from: pointed.from, to: pointed.to, brush: 'green' }],
    [pointed],
  );
  const suggesting = useMemo(
    () => (arrows ? engineArrows(snapshot, lines ?? []) : []),
    [arrows, snapshot, lines],
  );
  // The node changes in place, so its comments stand in for it.
  const notes = node.comments.join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: see `notes`
  const drawings = useMemo(() => drawingsOf(snapshot.variant, node), [snapshot, node, notes]);
  return (
    <Board
      snapshot={previewed?.after ?? snapshot}
      orientation={study.orientation}
      onFlip={study.flip}
      lastMove={previewed?.move ?? node.move}
      movable="both"
      onMove={(move) => onPlay([...(preview?.moves ?? []), move])}
      shapes={previewed ? undefined : (pointing ?? explaining ?? suggesting)}
      focus={previewed ? undefined : focus}
      userShapes={previewed ? undefined : drawings}
      onUserShapesChange={
        previewed ? undefined : (drawn) => study.edit(() => setDrawings(node, drawn))
      }
    />
  );
}
