import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';

const RESTART_MS = 5000;

/** Runs `triagonal bot` for each level, and restarts one that ends. Returns how to stop them. */
export function startHouseBots(url: string, levels: readonly number[]): () => Promise<void> {
  const running = new Set<ChildProcess>();
  let stopped = false;

  function start(level: number): void {
    if (stopped) return;
    const bot = fork(process.argv[1], ['bot', '--server', url, '--level', `${level}`], {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      env: { ...process.env, TRIAGONAL_TOKEN: undefined },
    });
    running.add(bot);
    // On a busy computer, players' moves come before the bots' thinking.
    if (bot.pid !== undefined) setPriority(bot.pid, constants.priority.PRIORITY_LOW);
    bot.on('error', () => {});
    bot.on('exit', () => {
      running.delete(bot);
      setTimeout(start, RESTART_MS, level).unref();
    });
  }

  for (const level of levels) start(level);
  return async () => {
    stopped = true;
    const exits = [...running].map((bot) => once(bot, 'exit'));
    for (const bot of running) if (bot.connected) bot.disconnect();
    await Promise.all(exits);
  };
}
