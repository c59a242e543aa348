import pg from 'pg';
import { causeOf } from '../cause.ts';
import { CONNECT_TIMEOUT_MS } from './postgres.ts';

const OPTIONAL_SSL = /(?<=[?&]sslmode=)(prefer|allow)(?=&|$)/;

/** `prefer` and `allow` mean TLS if the server has it. The driver would insist on it. */
export async function settleSsl(url: string): Promise<string> {
  if (!OPTIONAL_SSL.test(url)) return url;
  const encrypted = url.replace(OPTIONAL_SSL, 'no-verify');
  const probe = new pg.Client({
    connectionString: encrypted,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  const failure = await probe.connect().then(() => '', causeOf);
  await probe.end();
  return failure.includes('does not support SSL')
    ? url.replace(OPTIONAL_SSL, 'disable')
    : encrypted;
}
