import { useEffect, useEffectEvent } from 'react';

const OWNS_ITS_KEYS = 'input:not([type="checkbox"]), textarea, select, dialog, [contenteditable]';

/** Page-wide shortcuts by `event.key`. They yield to fields, dialogs and the board's own keys. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key];
    if (!action || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target instanceof Element && event.target.closest(OWNS_ITS_KEYS)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
