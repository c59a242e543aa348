// Load on the built `triagonal serve`, on loopback; see docs/developing/benchmarks.md.
// It reads memory and CPU time from /proc, on Linux.

import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type ServerProcess, spawnServer } from '../src/server/testing/server-process.ts';
import { prepareChores } from './online/chores.ts';
import { describeDelays, inParallel, playOnTheBeat } from './online/load.ts';
import { writeOldClub } from './online/old-club.ts';
import { Player } from './online/player.ts';
import { measureSwiss } from './online/swiss.ts';
import { Table, writeScript } from './online/table.ts';

const SCRIPTS = 30;
/** Played at full speed first, so that the measured games are past their openings. */
const WARM_UP_MOVES = 10_000;
const MOST_WARM_UP_PLIES = 40;
/** Played without the costly requests, to compare with. */
const CONTROL_ROUNDS = 3;
const SPARE_FILES = 100;

const { values: flags } = parseArgs({
  options: {
    short: { type: 'boolean' },
    tenfold: { type: 'boolean' },
    games: { type: 'string' },
    seconds: { type: 'string' },
    interval: { type: 'string', default: '3000' },
    postgres: { type: 'string' },
    instances: { type: 'string', default: '1' },
    crowd: { type: 'boolean' },
    /** Games that the database holds already. Costly requests about them run beside the play. */
    stored: { type: 'string' },
    swiss: { type: 'boolean' },
    /** A folder for the server's CPU profile. */
    profile: { type: 'string' },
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

/** And its time in the queue for one. Much of this shows that the machine was not free. */
const queuedMs = (pid: number | undefined): number =>
  fromProc(pid, 'schedstat', /^\d+ (\d+)/) / 1e6;

function note(stage: string): void {
  console.error(`${process.uptime().toFixed(0).padStart(4)} s: ${stage}`);
}

const games = Number(flags.games ?? (flags.short ? 100 : flags.tenfold ? 10_000 : 1000));
const intervalMs = Number(flags.interval);
const rounds = Math.ceil((Number(flags.seconds ?? (flags.short ? 6 : 30)) * 1000) / intervalMs);
const warmUpPlies = flags.crowd
  ? 0
  : Math.min(MOST_WARM_UP_PLIES, Math.ceil(WARM_UP_MOVES / games));
const scripts = Array.from({ length: SCRIPTS }, (_, index) =>
  writeScript(
    index % 10 === 0 ? 'hdc' : 'raumschach',
    warmUpPlies + CONTROL_ROUNDS + rounds,
    index,
  ),
);
// Where a process may open too few files, the last games are second games of the first players.
const mostFiles = fromProc(process.pid, 'limits', /Max open files\s+(\d+)/) || 1e9;
const pairCount = Math.min(games, Math.floor((mostFiles - SPARE_FILES) / 2));
const servers: ServerProcess[] = [];
const pairs: Promise<[Player, Player]>[] = [];

/** With several instances, the two players of every game are on different ones. */
async function openTable(index: number): Promise<Table> {
  const connect = (number: number): Promise<Player> =>
    Player.connect(servers[(number + index) % servers.length].url, number);
  pairs[index % pairCount] ??= Promise.all([connect(2 * index), connect(2 * index + 1)]);
  return Table.open(await pairs[index % pairCount], scripts[index % SCRIPTS]);
}

async function measureSteadyPlay(): Promise<void> {
  const tables: Table[] = [];
  note(`opening ${games} games`);
  await inParallel(games, async (index) => {
    tables[index] = await openTable(index);
  });
  note('warming up');
  for (let ply = 0; ply < warmUpPlies; ply++)
    await inParallel(games, (index) => tables[index].move());

  const chores = flags.stored ? await prepareChores(servers[0].url) : undefined;
  if (chores) {
    const alone = await playOnTheBeat(tables, CONTROL_ROUNDS, intervalMs);
    console.log(`before requests   ${describeDelays(alone)}`);
  }
  note('measuring');
  const measuring = new AbortController();
  const choresDone = chores?.(measuring.signal);
  const pids = [process.pid, ...servers.map(({ child }) => child.pid)];
  const [startedAt, cpuBefore, queuedBefore] = [
    performance.now(),
    pids.map(cpuMs),
    pids.map(queuedMs),
  ];
  const delays = await playOnTheBeat(tables, rounds, intervalMs);
  const elapsedMs = performance.now() - startedAt;
  const rate = ((1000 * delays.length) / elapsedMs).toFixed(0);
  console.log(`${games} games (a tenth HDC) from ply ${warmUpPlies}, ${2 * pairCount} sockets`);
  console.log(`moves delivered   ${delays.length} of ${games * rounds}, ${rate} a second`);
  console.log(`move to opponent  ${describeDelays(delays)}`);
  for (const [index, pid] of pids.entries()) {
    const busyMs = cpuMs(pid) - cpuBefore[index];
    const queued = ((100 * (queuedMs(pid) - queuedBefore[index])) / elapsedMs).toFixed(0);
    const peakMb = fromProc(pid, 'status', /VmHWM:\s+(\d+)/) / 1024;
    console.log(
      `${(index === 0 ? 'players' : `instance ${index}`).padEnd(18)}${((100 * busyMs) / elapsedMs).toFixed(0)}% busy, ${queued}% kept waiting, ${(busyMs / delays.length).toFixed(2)} ms a move, peak ${peakMb.toFixed(0)} MB`,
    );
  }
  measuring.abort();
  await choresDone;
  if (delays.length < games * rounds) process.exitCode = 1;
}

/** Offers the games evenly over the whole run, while those that were taken play. */
async function measureCrowding(): Promise<void> {
  const tables: Table[] = [];
  let offered = 0;
  let refused = 0;
  const offer = (): Promise<unknown> =>
    openTable(offered++).then(
      (table) => tables.push(table),
      () => refused++,
    );
  for (let round = 1; round <= rounds; round++) {
    const running = [...tables];
    const [delays] = await Promise.all([
      playOnTheBeat(running, 1, intervalMs),
      playOnTheBeat(Array(Math.ceil(games / rounds)).fill({ move: offer }), 1, intervalMs),
    ]);
    if (running.length > 0 && round % 5 === 0)
      console.log(`${running.length} games, ${refused} refused: ${describeDelays(delays)}`);
  }
}

/** The SQLite file takes a while to write, so it is kept for the next run. */
async function storeGames(count: number): Promise<void> {
  note(`storing ${count} games`);
  const kept = join('.cache', `club-of-${count}.db`);
  if (flags.postgres) return writeOldClub(database, count);
  if (!existsSync(kept)) {
    const fresh = join(folder, 'old.db');
    await writeOldClub(fresh, count);
    renameSync(fresh, kept);
  }
  copyFileSync(kept, database);
  // Or the server's first commits would wait for the whole copy to reach the disk.
  const copy = await open(database, 'r+');
  await copy.sync().finally(() => copy.close());
  // The day's backup counts as taken.
  mkdirSync(`${database}.backups`);
  writeFileSync(`${database}.backups/daily-${new Date().toISOString().slice(0, 10)}.db`, '');
}

// Not the system's temporary folder, which may be in memory, where a commit costs nothing.
const folder = mkdtempSync(join('.cache', 'bench-online-'));
const database = flags.postgres ?? join(folder, 'games.db');
const profiling = flags.profile ? ['--cpu-prof', `--cpu-prof-dir=${flags.profile}`] : [];
try {
  if (flags.stored) await storeGames(Number(flags.stored));
  const launcher = [process.execPath, ...profiling];
  while (servers.length < Number(flags.instances))
    servers.push(await spawnServer({ database, launcher, args: ['--trust-proxy'] }));
  if (flags.swiss) await measureSwiss(servers[0].url, () => cpuMs(servers[0].child.pid));
  else await (flags.crowd ? measureCrowding() : measureSteadyPlay());
} finally {
  await Promise.all(servers.map((server) => server.stop(flags.profile ? 'SIGTERM' : 'SIGKILL')));
  rmSync(folder, { recursive: true, force: true });
}
