import type { Brush } from '../props.ts';

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey'>;

/** The colour of a drawing, by the keys held down as it is begun. */
export function brushOf({ shiftKey, ctrlKey, altKey, metaKey }: Modifiers): Brush {
  const [first, second] = [shiftKey || ctrlKey, altKey || metaKey];
  if (first) return second ? 'yellow' : 'red';
  return second ? 'blue' : 'green';
}
