import { useEffect, useState } from 'react';
import type { Snapshot } from '../../../game/snapshot.ts';
import type { Probe } from '../../../tables/probe.ts';
import type { BuildProgress } from '../../../tables/provide.ts';
import type { Attempted } from '../../kit/errors/attempt.ts';
import { useAnswer } from '../../kit/workers/use-answer.ts';
import { TableClient } from './table-client.ts';

export interface Answer<Value> extends Attempted<Value> {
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
  useEffect(() => () => client.close(), [client]);
  const answer = useAnswer(subject, (asked) =>
    ask(client, asked).finally(() => setProgress(undefined)),
  );
  return { ...(answer ?? { progress }), client };
}

export function useProbe(snapshot: Snapshot | undefined): Asked<Probe> {
  return useTables(snapshot, (client, position) => client.probe(position));
}
