import type { ReactNode } from 'react';
import { Figurines, type WrittenMoveProps } from '../../../board/host/Figurines.tsx';
import { displayMove } from '../../../notation/cells.ts';
import { usePreferences } from './preferences-store.ts';

/** A move in notation, with letters or with figurines as the user prefers. */
export function WrittenMove(props: WrittenMoveProps): ReactNode {
  return usePreferences().figurines ? <Figurines {...props} /> : displayMove(props.move.san);
}
