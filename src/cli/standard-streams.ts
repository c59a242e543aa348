import type { Command } from 'commander';
import { STANDARD_STREAM } from './files.ts';
import { BAD_INPUT } from './input-error.ts';

/** The options by which a command is given a file to write. */
const FILE_OPTIONS = ['output', 'pgn'];

/** A reader such as `head` may close its pipe early. That is no failure, and must not cost a file. */
export function watchStandardStreams(program: Command): void {
  let writesFile = false;
  program.hook('preAction', (_, command) => {
    const options = command.opts();
    writesFile = FILE_OPTIONS.some(
      (name) => (options[name] ?? STANDARD_STREAM) !== STANDARD_STREAM,
    );
  });
  // There is nowhere left to report a failure to.
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A terminal that has been closed takes no output, but a game may still have to be saved.
    if (error.code === 'EIO' || (error.code === 'EPIPE' && writesFile)) return;
    if (error.code === 'EPIPE') process.exit();
    console.error(`error: Cannot write the output: ${error.message}`);
    process.exit(BAD_INPUT);
  });
}
