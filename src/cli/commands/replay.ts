import type { Command } from 'commander';
import type { GoodReading, ReadOptions } from '../../game/pgn/read.ts';
import { excerpt } from '../../notation/error.ts';
import { GameFile, gameFileArgument } from '../game-file.ts';
import { examples, variantOverrideOption } from '../options.ts';

interface ReplayOptions extends ReadOptions {
  readonly json?: boolean;
}

function asJson({ game, result }: GoodReading): string {
  const summary = { variant: game.variant, plies: game.current.ply, fen: game.fen(), result };
  return `${JSON.stringify(summary)}\n`;
}

function asText({ number, game, result }: GoodReading): string {
  const names = [game.tags.get('White'), game.tags.get('Black')];
  const { ply } = game.current;
  const reason = game.outcome()?.reason;
  const facts = [
    names.some(Boolean) && names.map((name) => excerpt(name || '?')).join(' - '),
    game.rules.name,
    `${ply} ${ply === 1 ? 'ply' : 'plies'}`,
    reason ? `${result} (${reason})` : result,
  ];
  return `Game ${number}: ${facts.filter(Boolean).join(', ')}\n  ${game.fen()}\n`;
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('check each game of a file and show where it ends')
    .addArgument(gameFileArgument())
    .addOption(variantOverrideOption())
    .option('--json', 'a line of JSON for each game')
    .addHelpText('after', examples('replay games.pgn', 'replay notes.txt --variant hdc --json'))
    .action((path: string, { variant, json }: ReplayOptions) =>
      new GameFile(path, { variant }).rewrite(undefined, json ? asJson : asText),
    );
}
