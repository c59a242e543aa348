import type { Variant } from '../rules/variant.ts';
import type { BoardHost, Preferences } from './host/host.ts';
import { extentOf, SMALLEST_TO_HIT } from './model/cells.ts';
import type { ViewMode, ViewOptions } from './props.ts';
import { fitStack } from './stack/shape.ts';
import type { Size } from './state/use-box.ts';

/** The stack's cells are three times as wide as deep, so a mouse needs less than in a square. */
const LEAST_DEPTH = { mouse: 20, touch: SMALLEST_TO_HIT.touch };

type View = Pick<Preferences, 'axis' | 'layout'> & { readonly mode: ViewMode };

/** The view to show: what the caller fixes, else the user's choice, else what suits the room. */
export function viewFor(
  { preferences, touch }: Pick<BoardHost, 'preferences' | 'touch'>,
  fixed: ViewOptions = {},
  variant: Variant,
  box: Size,
): View {
  const { mode = preferences.mode, axis = preferences.axis, layout = preferences.layout } = fixed;
  if (mode !== 'auto') return { mode, axis, layout };
  const { shape, height } = fitStack(extentOf(variant), box);
  const suitsStack =
    variant.levels > 1 &&
    height <= box.height &&
    shape.cellDepth >= LEAST_DEPTH[touch ? 'touch' : 'mouse'];
  const wantsSlices = fixed.slices || axis !== 'level' || layout !== 'auto';
  return { mode: suitsStack && !wantsSlices ? 'stack' : 'flat', axis, layout };
}
