import { type RefObject, useLayoutEffect, useRef } from 'react';

/** The value as of the last render, for handlers that must keep their identity. */
export function useLatest<T>(value: T): RefObject<T> {
  const ref = useRef(value);
  useLayoutEffect(() => {
    ref.current = value;
  });
  return ref;
}
