import { useEffect } from 'react';

let page = '';
let badge = '';

function show(): void {
  document.title = `${badge} ${page ? `${page} · ` : ''}Triagonal`.trim();
}

/** Puts a short text before the tab's title on every screen, such as `(2)`; `''` removes it. */
export function setTitleBadge(text: string): void {
  badge = text;
  show();
}

export function usePageTitle(title: string): void {
  useEffect(() => {
    page = title;
    show();
  }, [title]);
}
