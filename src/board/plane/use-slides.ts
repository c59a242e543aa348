import { type RefObject, useLayoutEffect, useRef } from 'react';
import type { CellPair } from '../props.ts';
import type { Surface } from './surface.ts';

const SHORTEST_MS = 170;
const LONGEST_MS = 340;
const MS_PER_PIXEL = 0.3;

/** Slides each piece that has just moved in from where it stood, across slices too. */
export function useSlides(
  root: RefObject<HTMLElement | null>,
  surface: Surface,
  motions: readonly CellPair[],
  dropped: RefObject<string | undefined>,
): void {
  const shown = useRef(motions);
  useLayoutEffect(() => {
    if (shown.current === motions) return;
    shown.current = motions;
    for (const { from, to } of motions) {
      const [start, end] = [surface.spotOf(from), surface.spotOf(to)];
      const piece = root.current?.querySelector(
        `[data-cell="${to}"] > [data-figure], [data-figure="${to}"]`,
      );
      if (!start || !end || !piece || to === dropped.current) continue;
      const [x, y] = [start.x - end.x, start.y - end.y];
      const scale = start.size / end.size;
      piece.animate(
        { transform: [`translate(${x}px, ${y}px) scale(${scale})`, 'none'], zIndex: [6, 6] },
        {
          duration: Math.min(SHORTEST_MS + MS_PER_PIXEL * Math.hypot(x, y), LONGEST_MS),
          easing: 'cubic-bezier(0.3, 0, 0.2, 1)',
        },
      );
    }
    dropped.current = undefined;
  });
}
