import { useEffect, useEffectEvent, useState } from 'react';
import type { Source } from './read-source.ts';

function isInField({ target }: Event): boolean {
  return target instanceof Element && target.closest('input, textarea') !== null;
}

function sourceOf(event: Event, data: DataTransfer | null): Source | undefined {
  if (data?.files.length) return [...data.files];
  const text = isInField(event) ? '' : data?.getData('text/plain');
  return text?.trim() ? text : undefined;
}

/** Takes what is dropped on or pasted into the page. Returns whether something hovers over it. */
export function useDropAndPaste(onSource: (source: Source) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const take = useEffectEvent((event: Event, data: DataTransfer | null) => {
    const source = sourceOf(event, data);
    if (!source) return;
    event.preventDefault();
    onSource(source);
  });

  useEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ): void => addEventListener(type, listener, { signal: listening.signal });
    // A link or a selection that is dragged within the page is not meant to be opened.
    let isOwnDrag = false;
    on('dragstart', ({ defaultPrevented }) => {
      isOwnDrag = !defaultPrevented;
    });
    on('dragend', () => {
      isOwnDrag = false;
    });
    on('dragover', (event) => {
      const types = event.dataTransfer?.types ?? [];
      const offered =
        types.includes('Files') || (types.includes('text/plain') && !isInField(event));
      setHovering(offered && !isOwnDrag);
      if (offered && !isOwnDrag) event.preventDefault();
    });
    on('dragleave', ({ relatedTarget }) => relatedTarget ?? setHovering(false));
    on('drop', (event) => {
      setHovering(false);
      if (!isOwnDrag) take(event, event.dataTransfer);
    });
    on('paste', (event) => isInField(event) || take(event, event.clipboardData));
    return () => listening.abort();
  }, []);
  return hovering;
}
