import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';

export interface ServerProcess {
  readonly url: string;
  readonly child: ChildProcess;
  output(): string;
  /** All that it has written to standard error. */
  log(): string;
  /** Resolves to the exit status. */
  stop(signal: NodeJS.Signals): Promise<number | null>;
}

export interface SpawnOptions {
  readonly database: string;
  readonly port?: number;
  readonly args?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** What comes before the script on the command line. */
  readonly launcher?: readonly string[];
}

/** Runs the built `triagonal serve` on loopback, from the repository's root. It has no bots unless asked. */
export async function spawnServer(options: SpawnOptions): Promise<ServerProcess> {
  const { database, port = 0, args = [], launcher = [process.execPath] } = options;
  const [program, ...before] = launcher;
  const bots = args.includes('--bots') ? [] : ['--no-bots'];
  const serve = [
    'dist/cli.js',
    'serve',
    '--port',
    `${port}`,
    '--database',
    database,
    ...bots,
    ...args,
  ];
  const child = spawn(program, [...before, ...serve], { env: { ...process.env, ...options.env } });
  const exited = once(child, 'close');
  let log = '';
  let output = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const match = /running at (\S+)\n/.exec(output);
      if (match) resolve(match[1]);
    });
    exited.then(([status]) => reject(new Error(`The server ended with ${status}: ${log}`)), reject);
  });
  const stop = async (signal: NodeJS.Signals): Promise<number | null> => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { url, child, output: () => output, log: () => log, stop };
}
