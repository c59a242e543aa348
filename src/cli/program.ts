import { Command } from 'commander';
import { description, version } from '../../package.json' with { type: 'json' };
import { addAccountsCommand } from './commands/accounts.ts';
import { addAnalyseCommand } from './commands/analyse.ts';
import { addBackupCommands } from './commands/backup.ts';
import { addBenchCommand } from './commands/bench.ts';
import { addBotCommand } from './commands/bot.ts';
import { addConvertCommand } from './commands/convert.ts';
import { addDiagramCommand } from './commands/diagram.ts';
import { addMatchCommand } from './commands/match.ts';
import { addPerftCommand } from './commands/perft.ts';
import { addPlayCommand } from './commands/play.ts';
import { addProbeCommand } from './commands/probe.ts';
import { addReplayCommand } from './commands/replay.ts';
import { addServeCommand } from './commands/serve.ts';
import { addSolveCommand } from './commands/solve.ts';
import { addUciCommand } from './commands/uci.ts';

export function createProgram(): Command {
  const program = new Command('triagonal')
    .description(description)
    .version(version)
    .showHelpAfterError('Add --help for usage.')
    .exitOverride();
  addPerftCommand(program);
  addServeCommand(program);
  addAccountsCommand(program);
  addBackupCommands(program);
  addBotCommand(program);
  addUciCommand(program);
  addBenchCommand(program);
  addReplayCommand(program);
  addConvertCommand(program);
  addDiagramCommand(program);
  addAnalyseCommand(program);
  addPlayCommand(program);
  addMatchCommand(program);
  addSolveCommand(program);
  addProbeCommand(program);
  return program;
}
