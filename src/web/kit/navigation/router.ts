import { useSyncExternalStore } from 'react';

export interface Route {
  readonly path: string;
  readonly query: string;
}

export interface ScreenProps {
  /** The `:name` parts of the route's path. */
  readonly params: Readonly<Record<string, string>>;
  /** What follows the `?`, as written. */
  readonly query: string;
}

export function parseHash(hash: string): Route {
  const [, path, query = ''] = /^#?\/?([^?]*)(?:\?(.*))?$/s.exec(hash) ?? [];
  return { path: `/${path.replace(/\/+$/, '')}`, query };
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** The values of the pattern's `:name` parts, if the path fits it. */
export function matchPath(pattern: string, path: string): Record<string, string> | undefined {
  const parts = pattern.split('/');
  const segments = path.split('/');
  if (parts.length !== segments.length) return undefined;
  const params: Record<string, string> = {};
  for (const [index, part] of parts.entries()) {
    if (part.startsWith(':')) params[part.slice(1)] = decode(segments[index]);
    else if (part !== segments[index]) return undefined;
  }
  return params;
}

/** `to` is a path with an optional query, such as `/analysis?v=1`. */
export function navigate(to: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${to}`);
  else location.hash = to;
}

/** The whole address of a screen, for sharing. */
export function absoluteUrl(to: string): string {
  return new URL(`#${to}`, location.href).href;
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useRoute(): Route {
  return parseHash(useSyncExternalStore(subscribe, () => location.hash));
}
