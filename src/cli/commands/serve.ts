import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { StartupError } from '../../server/startup-error.ts';
import { InputError } from '../input-error.ts';
import { examples, wholeNumber } from '../options.ts';

const DEFAULT_PORT = 5125;

function builtApp(): string {
  const manifest = createRequire(import.meta.url).resolve('triagonal/package.json');
  return join(dirname(manifest), 'dist', 'web');
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the web app and online play')
    .option('--port <n>', 'the port', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .addHelpText('after', examples('serve'))
    .action(async (options: { port: number; host: string }) => {
      const { startServer } = await import('../../server/server.ts');
      try {
        const server = await startServer({ ...options, webRoot: builtApp() });
        console.log(`Triagonal is running at ${server.url}`);
      } catch (error) {
        throw error instanceof StartupError ? new InputError(error.message) : error;
      }
    });
}
