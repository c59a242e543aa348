import { useEffect, useState } from 'react';
import type { Snapshot } from '../../../game/snapshot.ts';
import type { Probe } from '../../../tables/probe.ts';
import type { BuildProgress } from '../../../tables/provide.ts';
import { TableClient } from './table-client.ts';

export interface Answer<Value> {
  /** Undefined until the question now asked is answered. */
  readonly value?: Value;
  readonly error?: unknown;
  /** While a table is being built for it. */
  readonly progress?: BuildProgress;
}

/** With the client, for further questions. */
type Asked<Value> = Answer<Value> & { readonly client: TableClient };

/** Asks the tables again whenever `subject` changes. Nothing is asked about `undefined`. */
export function useTables<Subject, Value>(
  subject: Subject | undefined,
  ask: (client: TableClient, subject: Subject) => Promise<Value>,
): Asked<Value> {
  const [progress, setProgress] = useState<BuildProgress>();
  const [client] = useState(() => new TableClient(setProgress));
  const [answer, setAnswer] = useState<Answer<Value> & { readonly subject?: Subject }>({});
  useEffect(() => () => client.close(), [client]);
  useEffect(() => {
    if (subject === undefined) return;
    let isWanted = true;
    const settle = (outcome: Answer<Value>): void => {
      if (!isWanted) return;
      setAnswer({ ...outcome, subject });
      setProgress(undefined);
    };
    ask(client, subject).then(
      (value) => settle({ value }),
      (error) => settle({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, [client, subject, ask]);
  return { ...(answer.subject === subject ? answer : { progress }), client };
}

const askProbe = (client: TableClient, snapshot: Snapshot): Promise<Probe> =>
  client.probe(snapshot);

export function useProbe(snapshot: Snapshot | undefined): Asked<Probe> {
  return useTables(snapshot, askProbe);
}
