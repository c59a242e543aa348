import { useMemo } from 'react';

/** Plain data by value, so that a caller's inline array or object does not redraw the board. */
export function useByValue<T extends object>(value: T): T {
  const text = JSON.stringify(value);
  return useMemo(() => JSON.parse(text), [text]);
}

/** The same object for as long as each of its fields is the same. */
export function useShallow<T extends object>(value: T): T {
  // biome-ignore lint/correctness/useExhaustiveDependencies: its fields are the dependencies
  return useMemo(() => value, Object.values(value));
}
