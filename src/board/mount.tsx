import { createRoot } from 'react-dom/client';
import { Board } from './Board.tsx';
import { type BoardHost, DEFAULT_PREFERENCES, type Preferences } from './host/host.ts';
import type { BoardProps } from './props.ts';

export interface BoardConfig extends BoardProps, Pick<BoardHost, 'texts' | 'theme' | 'announce'> {
  readonly onPreferences?: (preferences: Preferences) => void;
}

export interface MountedBoard {
  readonly update: (config: BoardConfig) => void;
  readonly changePreferences: (changes: Partial<Preferences>) => void;
  readonly destroy: () => void;
}

/** Draws a board in an element. It keeps the user's preferences for as long as it lives. */
export function mountBoard(element: Element, first: BoardConfig): MountedBoard {
  const root = createRoot(element);
  let config = first;
  let preferences = DEFAULT_PREFERENCES;
  let spacing: number | undefined;

  function changePreferences(changes: Partial<Preferences>): void {
    preferences = { ...preferences, ...changes };
    draw();
    config.onPreferences?.(preferences);
  }

  function setSpacing(chosen: number | undefined): void {
    spacing = chosen;
    draw();
  }

  function draw(): void {
    const { texts, theme, announce, onPreferences: _, ...props } = config;
    const host: BoardHost = {
      texts,
      theme,
      announce,
      preferences,
      changePreferences,
      spacing,
      setSpacing,
      reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
      touch: matchMedia('(pointer: coarse)').matches,
    };
    root.render(<Board {...props} host={host} />);
  }

  draw();
  return {
    changePreferences,
    update(changed) {
      config = changed;
      draw();
    },
    destroy: () => root.unmount(),
  };
}
