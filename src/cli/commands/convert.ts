import type { Command } from 'commander';
import type { ReadOptions } from '../../game/pgn/read.ts';
import { writePgn } from '../../game/pgn/write.ts';
import { GameFile, gameFileArgument } from '../game-file.ts';
import { examples, outputOption, variantOverrideOption } from '../options.ts';

interface ConvertOptions extends ReadOptions {
  readonly output?: string;
}

export function addConvertCommand(program: Command): void {
  program
    .command('convert')
    .description('write any readable game file as clean PGN')
    .addArgument(gameFileArgument())
    .addOption(variantOverrideOption())
    .addOption(outputOption())
    .addHelpText('after', examples('convert game.rgn', 'convert notes.txt --output game.pgn'))
    .action((path: string, { variant, output }: ConvertOptions) =>
      new GameFile(path, { variant }).rewrite(output, ({ game }) => writePgn(game)),
    );
}
