import pg from 'pg';
import { causeOf } from '../errors.ts';
import { CONNECT_TIMEOUT_MS } from './postgres.ts';

const SSL_MODE = /(?<=[?&]sslmode=)[^&]*/;
const NO_TLS_HERE = /does not support SSL|pg_hba\.conf.*SSL/;

/** The driver has no `prefer`, which is libpq's default: TLS if the server takes it. */
export async function settleSsl(url: string): Promise<string> {
  const given = SSL_MODE.exec(url)?.[0];
  // A certificate, or the driver's own switches, already say what is wanted.
  if (/[?&]uselibpqcompat=/.test(url) || (!given && /[?&]ssl\w*=/.test(url))) return url;
  const withMode = (mode: string): string =>
    given ? url.replace(SSL_MODE, mode) : `${url}${url.includes('?') ? '&' : '?'}sslmode=${mode}`;
  const mode = given ?? (process.env.PGSSLMODE || 'prefer');
  // To the driver they mean this, but it warns of them.
  if (mode === 'require' || mode === 'verify-ca') return withMode('verify-full');
  if (mode !== 'prefer' && mode !== 'allow') return url;
  const encrypted = withMode('no-verify');
  const probe = new pg.Client({
    connectionString: encrypted,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  const failure = await probe.connect().then(() => '', causeOf);
  await probe.end();
  return NO_TLS_HERE.test(failure) ? withMode('disable') : encrypted;
}
