import { setTimeout as sleep } from 'node:timers/promises';
import { PASSWORD as password } from '../../src/server/testing/members.ts';
import { request } from './http.ts';
import { ACCOUNTS, nameOf } from './old-club.ts';

const AT_ONCE = 30;
const PAUSE_MS = 1000;
const SEARCHES = [
  '',
  'variant=hdc',
  'result=draw',
  'to=2024-02-01',
  `player=${nameOf(9)}&result=lost`,
  `player=${nameOf(ACCOUNTS - 1)}`,
];

/** Signs in. The function that it returns asks the old club for its costliest things, until `signal`. */
export async function prepareChores(url: string): Promise<(signal: AbortSignal) => Promise<void>> {
  const tokens: string[] = [];
  for (const account of [0, 1, 2])
    tokens.push(
      JSON.parse(await request(url, 'sessions', { body: { name: nameOf(account), password } }))
        .token,
    );
  const [admin, exporter, leaver] = tokens;
  const many = (pathOf: (index: number) => string): Promise<unknown> =>
    Promise.all(
      Array.from({ length: AT_ONCE }, (_, index) => request(url, pathOf(index), { token: admin })),
    );
  const once = {
    'rename an account': () =>
      request(url, `admin/accounts/${nameOf(3)}`, {
        token: admin,
        body: { kind: 'rename', newName: 'Renamed' },
      }),
    'delete an account': () =>
      request(url, 'account/deletion', { token: leaver, body: { password } }),
    'export an account': () => request(url, 'account/export', { token: exporter }),
  };
  const repeated = {
    '30 searches': () => many((index) => `games?${SEARCHES[index % SEARCHES.length]}`),
    '30 ladders': () => many(() => 'ladder/raumschach'),
  };
  const times = new Map<string, number[]>();
  const run = async (chores: Record<string, () => Promise<unknown>>): Promise<void> => {
    for (const [name, chore] of Object.entries(chores)) {
      await sleep(PAUSE_MS);
      const start = performance.now();
      await chore();
      times.set(name, [...(times.get(name) ?? []), performance.now() - start]);
    }
  };
  return async (signal) => {
    const again = async (): Promise<void> => {
      while (!signal.aborted) await run(repeated);
    };
    await Promise.all([run(once), again()]);
    for (const [name, all] of times)
      console.log(
        `${name.padEnd(18)}${all.length} times, at most ${Math.max(...all).toFixed(0)} ms`,
      );
  };
}
