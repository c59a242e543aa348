import { useEffect, useRef, useState } from 'react';
import type { VariantLike } from '../../../../rules/variant.ts';
import { type Entry, readSource, type Source } from './read-source.ts';

/** As many as a page's memory holds with ease. */
export const MOST_GAMES = 100_000;
const SHOW_EVERY_MS = 200;

export interface Reading {
  readonly status: 'reading' | 'done' | 'stopped' | 'too-many' | 'failed';
  readonly entries: readonly Entry[];
  /** From 0 to 1. */
  readonly progress: number;
  readonly failure?: string;
}

const BEGUN: Reading = { status: 'reading', entries: [], progress: 0 };

async function read(
  source: Source,
  variant: VariantLike | undefined,
  signal: AbortSignal,
  show: (reading: Reading) => void,
): Promise<Reading> {
  const entries: Entry[] = [];
  let shownAt = performance.now();
  const onProgress = (progress: number): void => {
    if (performance.now() - shownAt < SHOW_EVERY_MS) return;
    shownAt = performance.now();
    show({ status: 'reading', entries: [...entries], progress });
  };
  const end = { entries, progress: 1 };
  try {
    for await (const entry of readSource(source, { variant, signal, onProgress })) {
      if (entries.length === MOST_GAMES) return { ...end, status: 'too-many' };
      entries.push(entry);
    }
    return { ...end, status: 'done' };
  } catch (error) {
    if (signal.aborted) return { ...end, status: 'stopped' };
    return { ...end, status: 'failed', failure: (error as Error).message };
  }
}

/** Reads a source, and again whenever the rule set changes. */
export function useReading(
  source: Source,
  variant: VariantLike | undefined,
): Reading & { readonly stop: () => void } {
  const [reading, setReading] = useState(BEGUN);
  const running = useRef<AbortController>(undefined);
  useEffect(() => {
    const controller = new AbortController();
    const show = (next: Reading): void => {
      if (running.current === controller) setReading(next);
    };
    running.current = controller;
    show(BEGUN);
    void read(source, variant, controller.signal, show).then(show);
    return () => controller.abort();
  }, [source, variant]);
  return { ...reading, stop: () => running.current?.abort() };
}
