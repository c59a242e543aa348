import { useMemo } from 'react';
import type { Side } from '../../rules/piece.ts';
import { aidMarks } from '../model/aids.ts';
import { composeLines, composeMarks, hoverLines, type Overlay } from '../model/overlay.ts';
import type { Line, ViewModel } from '../model/view-model.ts';
import type { Aids } from '../props.ts';

interface Pointing {
  /** The cell to explain. */
  readonly explained: string | undefined;
  /** The piece whose targets are shown. */
  readonly origin: string | undefined;
  readonly viewer: Side;
}

interface Drawn extends Pick<ViewModel, 'marks' | 'lines'> {
  /** Those of the lines that explain the cell pointed at. */
  readonly explanation: readonly Line[];
}

/** Marks and lines, each worked out again only when what it rests on has changed. */
export function useOverlay(overlay: Overlay, aids: Aids, pointing: Pointing): Drawn {
  const { snapshot } = overlay;
  const { explained, origin, viewer } = pointing;
  const standingMarks = useMemo(() => aidMarks(snapshot, aids), [snapshot, aids]);
  const marks = useMemo(() => composeMarks(standingMarks, overlay), [standingMarks, overlay]);
  const standingLines = useMemo(() => composeLines(overlay), [overlay]);
  return useMemo(() => {
    const explanation = explained
      ? hoverLines(snapshot, explained, marks.get(explained), { aids, origin, viewer })
      : [];
    const lines = explanation.length > 0 ? [...standingLines, ...explanation] : standingLines;
    return { marks, lines, explanation };
  }, [snapshot, explained, marks, standingLines, aids, origin, viewer]);
}
