import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { Engine } from '../../engine/node.ts';
import { UciSession } from '../../engine/uci/session.ts';
import { examples, fenOf, fenOption, type PositionOptions, variantOption } from '../options.ts';
import { readRuleFile } from '../rule-file.ts';
import { tableStore } from '../table-store.ts';

export function addUciCommand(program: Command): void {
  program
    .command('uci')
    .description('run the engine, speaking UCI on standard input and output')
    .addOption(variantOption())
    .addOption(fenOption())
    .addHelpText('after', examples('uci', 'uci --variant hdc <<< "go depth 6"'))
    .action(async (options: PositionOptions) => {
      const session = new UciSession(
        {
          name: `Triagonal ${program.version()}`,
          createEngine: (options) => new Engine({ ...options, tables: tableStore }),
          readRuleFile,
          send: (line) => process.stdout.write(`${line}\n`),
        },
        { variant: options.variant, fen: fenOf(options) },
      );
      for await (const line of createInterface(process.stdin)) if (!session.receive(line)) break;
      process.stdin.destroy();
      await session.close();
    });
}
