import type { Variant } from '../rules/variant.ts';
import type { BoardHost, Preferences } from './host/host.ts';
import { isLarge, SMALLEST_TO_HIT } from './model/cells.ts';
import type { ViewMode, ViewOptions } from './props.ts';
import { fitStack } from './stack/shape.ts';
import type { Size } from './state/use-box.ts';

/** The stack's cells are three times as wide as deep, so a mouse needs less than in a square. */
const LEAST_DEPTH = { mouse: 20, touch: SMALLEST_TO_HIT.touch };
/** On a phone, seeing every level counts for more than large cells, and a near miss is forgiven. */
const PHONE = { width: 600, leastDepth: 10, smallestCell: 16 };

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

  const onPhone = !isLarge(variant) && box.width < PHONE.width && (touch || box.height > box.width);
  const { shape, height } = fitStack(variant, box);
  const leastDepth = onPhone ? PHONE.leastDepth : LEAST_DEPTH[pointer];
  if (height <= box.height && shape.cellDepth >= leastDepth) return { ...view, mode: 'stack' };
  return { ...view, mode: 'flat', ...(onPhone && { smallestCell: PHONE.smallestCell }) };
}
