#!/usr/bin/env node
import { CommanderError } from 'commander';
import { TriagonalError } from '../notation/error.ts';
import { StartupError } from '../server/platform/errors.ts';
import { BAD_INPUT, BAD_USAGE, InputError } from './input-error.ts';
import { createProgram } from './program.ts';
import { watchStandardStreams } from './standard-streams.ts';

const program = createProgram();
watchStandardStreams(program);

try {
  const words = process.argv.slice(2);
  await program.parseAsync(words.length > 0 ? words : ['serve'], { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else if (
    error instanceof TriagonalError ||
    error instanceof InputError ||
    error instanceof StartupError
  ) {
    console.error(`error: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}
