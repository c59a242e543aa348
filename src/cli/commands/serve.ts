import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { StartupError } from '../../server/platform/startup-error.ts';
import type { RunningServer } from '../../server/server.ts';
import { databaseOption, defaultDatabase } from '../database-option.ts';
import { InputError } from '../input-error.ts';
import { examples, wholeNumber } from '../options.ts';

const DEFAULT_PORT = 5125;
const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'];

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly database?: string;
  readonly publicUrl?: string;
  readonly trustProxy?: string | true;
  readonly logLevel: string;
}

function builtApp(): string {
  const manifest = createRequire(import.meta.url).resolve('triagonal/package.json');
  return join(dirname(manifest), 'dist', 'web');
}

function webAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
    throw new InvalidArgumentError('Give a full address, such as https://chess.example.org.');
  return url.origin + url.pathname.replace(/\/*$/, '/');
}

function hostName(text: string): string {
  // To Node, an empty host means every interface.
  if (text.trim() === '') throw new InvalidArgumentError('Give an address, such as 0.0.0.0.');
  return text.trim();
}

function announce({ url, networkUrls, databaseLabel }: RunningServer, publicUrl?: string): void {
  console.log(`Triagonal is running at ${url}`);
  const shared = publicUrl ? [publicUrl] : networkUrls;
  for (const address of shared) console.log(`Others can reach it at ${address}`);
  if (shared.length === 0)
    console.log('Only this computer can reach it. To share it on your network, add --host 0.0.0.0');
  console.log(`Online games are kept in ${databaseLabel}`);
}

/** The first signal stops the server in good order; a second, no longer heard, ends it at once. */
function stopOnSignal(server: RunningServer): void {
  const stop = (): void => {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    void server.close();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

async function serve(options: ServeOptions): Promise<void> {
  // Loaded only now, so that the other commands start fast.
  const { startServer } = await import('../../server/server.ts');
  // Left alone, V8 lets garbage grow to several times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const database = options.database || (await defaultDatabase());
  try {
    const server = await startServer({ ...options, database, webRoot: builtApp() });
    stopOnSignal(server);
    announce(server, options.publicUrl);
  } catch (error) {
    throw error instanceof StartupError ? new InputError(error.message) : error;
  }
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the web app and online play')
    .option('--port <n>', 'the port', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--host <address>', 'where to listen; 0.0.0.0 shares it', hostName, '127.0.0.1')
    .addOption(databaseOption())
    .option('--public-url <url>', 'the address that players see, behind a proxy', webAddress)
    .option(
      '--trust-proxy [addresses]',
      'believe the X-Forwarded headers of these proxies, or of whoever connects',
    )
    .addOption(
      new Option('--log-level <level>', 'how much to log, as JSON lines on standard error')
        .choices(LOG_LEVELS)
        .default('info'),
    )
    .addHelpText(
      'after',
      examples(
        'serve',
        'serve --host 0.0.0.0',
        'serve --public-url https://chess.example.org --trust-proxy',
      ),
    )
    .action(serve);
}
