// Load on the built `triagonal serve`, on loopback: npm run bench:online -- [--short] [--tenfold]
// [--games N] [--seconds N] [--postgres URL]. It reads memory and CPU time from /proc, on Linux.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { spawnServer } from '../src/server/testing/server-process.ts';
import { Table, writeScript } from './online/table.ts';

const MOVE_INTERVAL_MS = 2000;
const TARGET = { games: 1000, p99Ms: 100, memoryMb: 400 };
const SCRIPTS = 30;
/** Played at full speed first, so that the measured games are past their openings. */
const WARM_UP_MOVES = 40_000;
const MOST_WARM_UP_PLIES = 40;
const AT_ONCE = 50;
const SPARE_FILES = 100;
const PATIENCE_MS = 15_000;

const { values: flags } = parseArgs({
  options: {
    short: { type: 'boolean' },
    tenfold: { type: 'boolean' },
    games: { type: 'string' },
    seconds: { type: 'string' },
    postgres: { type: 'string' },
  },
});

function fromProc(pid: number | undefined, file: string, pattern: RegExp): number {
  try {
    return Number(pattern.exec(readFileSync(`/proc/${pid}/${file}`, 'utf8'))?.[1]);
  } catch {
    return Number.NaN;
  }
}

/** The main thread's time on a core, in milliseconds. */
const cpuMs = (pid: number | undefined): number => fromProc(pid, 'schedstat', /^(\d+)/) / 1e6;

function note(stage: string): void {
  console.error(`${process.uptime().toFixed(0).padStart(4)} s: ${stage}`);
}

function gameCount(): number {
  const asked = Number(
    flags.games ?? (flags.short ? 100 : TARGET.games * (flags.tenfold ? 10 : 1)),
  );
  const files = fromProc(process.pid, 'limits', /Max open files\s+(\d+)/);
  const possible = Math.floor((files - SPARE_FILES) / 2);
  if (!(possible < asked)) return asked;
  console.log(
    `A process may open ${files} files here, which is enough for ${possible} games, not ${asked}.`,
  );
  return possible;
}

async function inParallel(count: number, task: (index: number) => Promise<unknown>): Promise<void> {
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < count) await task(next++);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/** Each game keeps to its own beat. A late move does not put off the ones after it. */
async function playOnTheBeat(tables: readonly Table[], rounds: number): Promise<number[]> {
  const latencies: number[] = [];
  const start = performance.now();
  const playing = tables.map(async (table, index) => {
    for (let round = 0; round < rounds; round++) {
      const due = start + (round + index / tables.length) * MOVE_INTERVAL_MS;
      await sleep(Math.max(0, due - performance.now()));
      // The app pings every four seconds.
      table.players[round % 2].ping();
      latencies.push(await table.move());
    }
  });
  const patience = sleep(rounds * MOVE_INTERVAL_MS + PATIENCE_MS, undefined, { ref: false });
  await Promise.race([Promise.allSettled(playing), patience]);
  return latencies.toSorted((a, b) => a - b);
}

async function gamesInMemory(url: string): Promise<number> {
  const health = (await (await fetch(`${url}/healthz`)).json()) as { gamesInMemory: number };
  return health.gamesInMemory;
}

const games = gameCount();
const rounds = Math.ceil(
  (Number(flags.seconds ?? (flags.short ? 6 : 30)) * 1000) / MOVE_INTERVAL_MS,
);
const warmUpPlies = Math.min(MOST_WARM_UP_PLIES, Math.ceil(WARM_UP_MOVES / games));
const scripts = Array.from({ length: SCRIPTS }, (_, index) =>
  writeScript(index % 10 === 0 ? 'hdc' : 'raumschach', warmUpPlies + rounds, index),
);
// Not the system's temporary folder, which may be in memory, where a commit costs nothing.
const folder = mkdtempSync(join('.cache', 'bench-online-'));
const database = flags.postgres ?? join(folder, 'games.db');
const server = await spawnServer({ database, args: ['--trust-proxy'] });
const { pid } = server.child;
try {
  const tables: Table[] = [];
  note(`opening ${games} games`);
  await inParallel(games, async (index) => {
    const table = await Table.open(server.url, index, scripts[index % SCRIPTS]);
    tables[index] = table;
  });
  note('warming up');
  for (let ply = 0; ply < warmUpPlies; ply++)
    await inParallel(games, (index) => tables[index].move());

  note('measuring');
  const [startedAt, cpuBefore] = [performance.now(), cpuMs(pid)];
  const latencies = await playOnTheBeat(tables, rounds);
  const elapsedMs = performance.now() - startedAt;
  const busyMs = cpuMs(pid) - cpuBefore;
  const percentile = (share: number): string =>
    latencies[Math.ceil(share * latencies.length) - 1].toFixed(1);
  note('finishing');
  const held = await gamesInMemory(server.url);
  await inParallel(games, (index) => tables[index].resign().catch(() => {}));
  // The server lets finished games go once a second.
  await sleep(2500);

  const peakMb = fromProc(pid, 'status', /VmHWM:\s+(\d+)/) / 1024;
  console.log(
    `${games} games (a tenth HDC) from ply ${warmUpPlies}, ${2 * games} sockets, on ${flags.postgres ? 'PostgreSQL' : 'SQLite'}`,
  );
  console.log(
    `moves delivered   ${latencies.length} of ${games * rounds}, ${((1000 * latencies.length) / elapsedMs).toFixed(0)} a second`,
  );
  console.log(
    `move to opponent  p50 ${percentile(0.5)} ms, p99 ${percentile(0.99)} ms, max ${percentile(1)} ms`,
  );
  console.log(`peak memory       ${peakMb.toFixed(0)} MB`);
  console.log(
    `server thread     ${((100 * busyMs) / elapsedMs).toFixed(0)}% busy, ${(busyMs / latencies.length).toFixed(2)} ms a move`,
  );
  console.log(
    `games in memory   ${held} in play, ${await gamesInMemory(server.url)} once finished and still watched`,
  );
  console.log(
    `target            at ${TARGET.games} games, p99 under ${TARGET.p99Ms} ms and under ${TARGET.memoryMb} MB`,
  );
  if (latencies.length < games * rounds) process.exitCode = 1;
} finally {
  await server.stop('SIGKILL');
  rmSync(folder, { recursive: true, force: true });
}
