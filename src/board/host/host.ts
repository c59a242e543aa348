import { createContext, useContext } from 'react';
import { DEFAULT_AIDS } from '../model/aids.ts';
import type { Aids, Axis, ViewMode } from '../props.ts';
import type { Texts, Words } from './words.ts';

export interface Preferences {
  /** `auto` is the stack where its cells are large enough to hit, and otherwise flat. */
  readonly mode: ViewMode | 'auto';
  readonly axis: Axis;
  /** `auto` shows all slices unless their cells would be too small. */
  readonly layout: 'auto' | 'all' | 'one';
  readonly confirmTouch: boolean;
  /** Written moves show pictures in place of letters. */
  readonly figurines: boolean;
  readonly aids: Aids;
}

export const DEFAULT_PREFERENCES: Preferences = {
  mode: 'auto',
  axis: 'level',
  layout: 'auto',
  confirmTouch: false,
  figurines: false,
  aids: DEFAULT_AIDS,
};

/** The distance between the cube's levels, in cell widths. */
export const SPACING_RANGE = { least: 0.75, most: 4.5 };

/** All that the board needs from the app or page around it. */
export interface BoardHost {
  readonly preferences: Preferences;
  readonly changePreferences: (changes: Partial<Preferences>) => void;
  /** The cube's spacing for this board, if the user has chosen one. */
  readonly spacing: number | undefined;
  readonly setSpacing: (spacing: number | undefined) => void;
  /** Keep its identity between renders. */
  readonly texts: Texts;
  readonly theme: 'light' | 'dark';
  readonly reducedMotion: boolean;
  /** Whether the main pointer is a finger. */
  readonly touch: boolean;
  /** Says something to screen readers. */
  readonly announce: (text: string) => void;
}

export const HostContext = createContext<BoardHost | undefined>(undefined);
/** Apart from the host, so that a changed preference does not draw every cell again. */
export const WordsContext = createContext<Words | undefined>(undefined);

export function useHost(): BoardHost {
  return useContext(HostContext) as BoardHost;
}

export function useWords(): Words {
  return useContext(WordsContext) as Words;
}
