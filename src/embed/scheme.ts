/** Light text means a dark page, however the page came by it: `color-scheme`, a query or a class. */
export function schemeOf(element: Element): 'light' | 'dark' {
  const probe = document.createElement('canvas').getContext('2d');
  if (!probe) return 'light';
  // A canvas reads every notation of colour that CSS has.
  probe.fillStyle = getComputedStyle(element).color;
  probe.fillRect(0, 0, 1, 1);
  const [red, green, blue] = probe.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? 'dark' : 'light';
}

/** Calls back whenever the page may have changed its scheme or language, until `signal` aborts. */
export function watchPage(onChange: () => void, signal: AbortSignal): void {
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', onChange, { signal });
  document.addEventListener(
    'transitionend',
    (event) => event.propertyName === 'color' && event.target === document.body && onChange(),
    { signal },
  );
  const observer = new MutationObserver(onChange);
  for (const element of [document.documentElement, document.body])
    observer.observe(element, { attributes: true });
  signal.addEventListener('abort', () => observer.disconnect());
}
