import { useCallback, useEffect, useRef, useState } from 'react';
import { isTemporary } from '../../../../client/server-link.ts';
import type { AnswerOf, ArgumentsOf, DataOf, JsonRoute } from '../../../../protocol/api.ts';
import { Refusal } from '../../../../protocol/refusal.ts';
import { sharedLink, useLink } from '../link/shared-link.ts';

const RETRY_MS = 3000;

export interface Loading<Data> {
  readonly data?: Data;
  readonly error?: unknown;
}

/** What a route answers. It is read again after a reconnection, or a passing failure. */
export function useResource<R extends JsonRoute & `GET ${string}`>(
  route: R,
  ...input: ArgumentsOf<R>
): Loading<AnswerOf<R>> & { reload(): void } {
  const isOnline = useLink().status === 'online';
  const asked = JSON.stringify([route, input[0] ?? {}]);
  const [state, setState] = useState<Loading<AnswerOf<R>> & { asked: string }>();
  const latest = useRef(0);
  const reload = useCallback(() => {
    const turn = ++latest.current;
    const show = (answer: Loading<AnswerOf<R>>): void => {
      if (turn === latest.current) setState({ asked, ...answer });
    };
    sharedLink()
      .call(...(JSON.parse(asked) as [R, ...ArgumentsOf<R>]))
      .then(
        (data) => show({ data }),
        (error) => show({ error }),
      );
  }, [asked]);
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
  return { ...(state?.asked === asked && state), reload };
}

/** A topic's latest state. */
export function useTopic<Topic extends string>(topic: Topic): Loading<DataOf<Topic>> {
  const [state, setState] = useState<Loading<DataOf<Topic>> & { topic: string }>();
  useEffect(
    () =>
      sharedLink().topic(
        topic,
        (data) => setState({ topic, data }),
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
