import type { Command } from 'commander';
import { perftReport } from '../../engine/perft-report.ts';
import { parsePosition } from '../../notation/position.ts';
import { parseVariant } from '../../notation/variant-id.ts';
import { MAX_PERFT_DEPTH } from '../../rules/perft.ts';
import {
  examples,
  fenOf,
  fenOption,
  type PositionOptions,
  variantOption,
  wholeNumber,
} from '../options.ts';

export function addPerftCommand(program: Command): void {
  program
    .command('perft')
    .description('count the legal move paths of a given length')
    .argument('<depth>', 'the length in plies', wholeNumber(0, MAX_PERFT_DEPTH))
    .addOption(variantOption())
    .addOption(fenOption())
    .addHelpText('after', examples('perft 3 --variant hdc'))
    .action(async (depth: number, options: PositionOptions) => {
      const position = parsePosition(parseVariant(options.variant), fenOf(options));
      for await (const line of perftReport(position, depth)) console.log(line);
    });
}
