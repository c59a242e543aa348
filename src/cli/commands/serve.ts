import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { findCharacter } from '../../engine/strength/characters.ts';
import { TOP_LEVEL } from '../../engine/strength/scale.ts';
import type { Strength } from '../../engine/types.ts';
import { NoDriverError } from '../../server/platform/errors.ts';
import type { RunningServer } from '../../server/server.ts';
import { chosenDatabase, databaseOption } from '../database-option.ts';
import { takeFlagsFromEnvironment } from '../environment.ts';
import { examples, webAddress, wholeNumber } from '../options.ts';
import { onStopRequest } from '../stop-request.ts';

const DEFAULT_PORT = 5125;
const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'];

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly database?: string;
  readonly publicUrl?: string;
  readonly trustProxy?: string | true;
  readonly pushHosts?: readonly string[];
  readonly logLevel: string;
  readonly bots?: readonly Strength[] | boolean;
}

function builtApp(): string {
  const manifest = createRequire(import.meta.url).resolve('triagonal/package.json');
  return join(dirname(manifest), 'dist', 'web');
}

function hostName(text: string): string {
  // To Node, an empty host means every interface.
  if (text.trim() === '') throw new InvalidArgumentError('Give an address, such as 0.0.0.0.');
  return text.trim();
}

const wordsOf = (list: string): string[] => list.split(/[\s,]+/).filter(Boolean);

function botList(text: string): Strength[] {
  return [...new Set(wordsOf(text.toLowerCase()))].map((word) => {
    const character = findCharacter(word)?.id;
    if (character) return { character };
    if (/^\d+$/.test(word)) return { level: wholeNumber(1, TOP_LEVEL)(word) };
    throw new InvalidArgumentError(`"${word}" is neither a level nor a character, such as pip.`);
  });
}

async function startBots(
  server: RunningServer,
  { bots = true }: ServeOptions,
): Promise<() => Promise<void>> {
  if (!bots || !server.databaseLabel) return async () => {};
  const { startHouseBots } = await import('../bot/house-bots.ts');
  return startHouseBots(server.url, bots === true ? undefined : bots);
}

function hostList(text: string): string[] {
  return wordsOf(text).map((host) => {
    if (/[/@?#*\\]/.test(host) || !URL.canParse(`https://${host}`))
      throw new InvalidArgumentError(
        `"${host}" is no host. Give one such as push.example.org:8443.`,
      );
    return new URL(`https://${host}`).host;
  });
}

function announce({ url, networkUrls, databaseLabel }: RunningServer, publicUrl?: string): void {
  console.log(`Triagonal is running at ${url}`);
  const shared = publicUrl ? [publicUrl] : networkUrls;
  for (const address of shared) console.log(`Others can reach it at ${address}`);
  if (shared.length === 0)
    console.log('Only this computer can reach it. To share it on your network, add --host 0.0.0.0');
  if (databaseLabel) console.log(`Online games are kept in ${databaseLabel}`);
}

async function start(options: ServeOptions): Promise<RunningServer> {
  // Loaded only now, so that the other commands start fast.
  const { startServer, startWithoutOnlinePlay } = await import('../../server/server.ts');
  const database = chosenDatabase(options.database);
  const settings = { ...options, database, webRoot: builtApp() };
  return startServer(settings).catch((error) => {
    if (!(error instanceof NoDriverError)) throw error;
    console.log(`Online play is off. ${error.message}`);
    return startWithoutOnlinePlay(settings);
  });
}

async function serve(options: ServeOptions): Promise<void> {
  // Left alone, V8 lets garbage grow to several times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=100');
  // After one backlog V8 would take waiting moves for long-lived, and from then on keep them all.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const server = await start(options);
  const stopBots = await startBots(server, options);
  onStopRequest(() => void Promise.all([stopBots(), server.close()]));
  announce(server, options.publicUrl);
}

export function addServeCommand(program: Command): void {
  const command = program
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
    .option(
      '--bots [list]',
      'the characters or levels that wait in the lobby (default: all characters)',
      botList,
    )
    .option('--no-bots', 'leave the lobby to people')
    .option('--push-hosts <hosts>', 'more push services to send to, as host[:port],…', hostList)
    .addOption(
      new Option('--log-level <level>', 'how much to log, as JSON lines on standard error')
        .choices(LOG_LEVELS)
        .default('info'),
    )
    .addHelpText(
      'after',
      examples(
        'serve',
        'serve --host 0.0.0.0 --no-bots',
        'serve --public-url https://chess.example.org --trust-proxy',
      ),
    )
    .action(serve);
  takeFlagsFromEnvironment(program, command);
}
