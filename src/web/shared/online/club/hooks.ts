import { useCallback, useEffect, useRef, useState } from 'react';
import { isTemporary } from '../../../../client/server-link.ts';
import { Refusal } from '../../../../protocol/refusal.ts';
import { sharedLink, useLink } from '../link/shared-link.ts';
import { call } from './api.ts';

const RETRY_MS = 3000;

export interface Loading<Data> {
  readonly data?: Data;
  readonly error?: unknown;
}

/** What the server has at a path. It is read again after a reconnection, or a passing failure. */
export function useResource<Data>(path: string): Loading<Data> & { reload(): void } {
  const isOnline = useLink().status === 'online';
  const [state, setState] = useState<Loading<Data> & { path: string }>();
  const latest = useRef(0);
  const reload = useCallback(() => {
    const turn = ++latest.current;
    const show = (answer: Loading<Data>): void => {
      if (turn === latest.current) setState({ path, ...answer });
    };
    call<Data>('GET', path).then(
      (data) => show({ data }),
      (error) => show({ error }),
    );
  }, [path]);
  useEffect(() => {
    if (isOnline) reload();
  }, [isOnline, reload]);
  useEffect(() => {
    const error = state?.error;
    const mayPass = error instanceof Refusal ? isTemporary(error) : error !== undefined;
    if (!mayPass || !isOnline) return;
    const timer = setTimeout(reload, RETRY_MS);
    return () => clearTimeout(timer);
  }, [state, isOnline, reload]);
  return { ...(state?.path === path && state), reload };
}

/** A topic's latest state. */
export function useTopic<Data>(topic: string): Loading<Data> {
  const [state, setState] = useState<Loading<Data> & { topic: string }>();
  useEffect(
    () =>
      sharedLink().topic(
        topic,
        (data) => setState({ topic, data: data as Data }),
        (error: Refusal) => setState({ topic, error }),
      ),
    [topic],
  );
  return state?.topic === topic ? state : {};
}

export interface Attempt {
  readonly busy: boolean;
  readonly error?: unknown;
  run(work: () => Promise<unknown>): void;
}

/** One request at a time, however often its button is tapped. */
export function useAttempt(): Attempt {
  const [state, setState] = useState<Omit<Attempt, 'run'>>({ busy: false });
  const run = (work: () => Promise<unknown>): void => {
    if (state.busy) return;
    setState({ busy: true });
    work().then(
      () => setState({ busy: false }),
      (error) => setState({ busy: false, error }),
    );
  };
  return { ...state, run };
}
