#!/usr/bin/env node
import { CommanderError } from 'commander';
import { TriagonalError } from '../notation/error.ts';
import { BAD_INPUT, BAD_USAGE, InputError } from './input-error.ts';
import { createProgram } from './program.ts';

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A terminal that has been closed takes no output, but a game may still have to be saved.
  if (error.code === 'EIO') return;
  if (error.code === 'EPIPE') process.exit();
  console.error(`error: Cannot write the output: ${error.message}`);
  process.exit(BAD_INPUT);
});

try {
  const words = process.argv.slice(2);
  await createProgram().parseAsync(words.length > 0 ? words : ['serve'], { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else if (error instanceof TriagonalError || error instanceof InputError) {
    console.error(`error: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}
