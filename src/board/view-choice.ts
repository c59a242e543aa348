import type { Variant } from '../rules/variant.ts';
import { layOutToFit } from './flat/layout.ts';
import type { BoardHost, Preferences } from './host/host.ts';
import { isLarge, SMALLEST_TO_HIT } from './model/cells.ts';
import type { ViewMode, ViewOptions } from './props.ts';
import { fitStack } from './stack/shape.ts';
import type { Size } from './state/use-box.ts';

/** The stack's cells are three times as wide as deep, so a mouse needs less than in a square. */
const LEAST_DEPTH = { mouse: 20, touch: SMALLEST_TO_HIT.touch };
/** Where room is short, seeing every level counts for more than large cells. A near miss is forgiven. */
const CRAMPED = { leastDepth: 10, smallestCell: 16 };

export interface View extends Pick<Preferences, 'axis' | 'layout'> {
  readonly mode: ViewMode;
  /** Flat cells smaller than this make way for one enlarged slice. */
  readonly smallestCell: number;
}

/** The view to show: what the caller fixes, else the user's choice, else what suits the room. */
export function viewFor(
  { preferences, touch }: Pick<BoardHost, 'preferences' | 'touch'>,
  fixed: ViewOptions = {},
  variant: Variant,
  box: Size,
): View {
  const { mode = preferences.mode, axis = preferences.axis, layout = preferences.layout } = fixed;
  const pointer = touch ? 'touch' : 'mouse';
  const view = { axis, layout, smallestCell: SMALLEST_TO_HIT[pointer] };
  if (mode !== 'auto') return { ...view, mode };
  const wantsSlices = fixed.slices || axis !== 'level' || layout !== 'auto';
  if (wantsSlices || variant.levels === 1) return { ...view, mode: 'flat' };

  const { shape, height } = fitStack(variant, box);
  const depth = height <= box.height ? shape.cellDepth : 0;
  if (depth >= LEAST_DEPTH[pointer]) return { ...view, mode: 'stack' };
  const { levels: count, files: across, ranks: down } = variant;
  const request = { box, count, across, down, upwards: true, large: false };
  if (isLarge(variant) || !layOutToFit(request, view.smallestCell).enlarged)
    return { ...view, mode: 'flat' };
  if (depth >= CRAMPED.leastDepth) return { ...view, mode: 'stack' };
  return { ...view, mode: 'flat', smallestCell: CRAMPED.smallestCell };
}
