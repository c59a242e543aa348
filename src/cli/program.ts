import { Command } from 'commander';
import { description, version } from '../../package.json' with { type: 'json' };
import { addPerftCommand } from './commands/perft.ts';

export function createProgram(): Command {
  const program = new Command('triagonal')
    .description(description)
    .version(version)
    .showHelpAfterError('Add --help for usage.')
    .exitOverride();
  addPerftCommand(program);
  return program;
}
