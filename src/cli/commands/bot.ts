import { type Command, InvalidArgumentError, Option } from 'commander';
import type { TimeControl } from '../../game/clock.ts';
import { MINUTE_MS, SECOND_MS, TERMS } from '../../protocol/terms.ts';
import { DEFAULT_VARIANT, VARIANT_IDS } from '../../variants/built-in.ts';
import type { BotFlags } from '../bot/play-online.ts';
import { InputError } from '../input-error.ts';
import { examples, webAddress, wholeNumber } from '../options.ts';
import { addStrengthOptions } from '../strength-options.ts';

function parseClock(text: string): TimeControl {
  const [, minutes, seconds = '0'] = /^(\d+(?:\.\d+)?)(?:\+(\d+))?$/.exec(text) ?? [];
  const baseMs = Math.round(Number(minutes) * MINUTE_MS);
  const incrementMs = Number(seconds) * SECOND_MS;
  const fits = baseMs >= TERMS.shortestBaseMs && baseMs <= TERMS.longestBaseMs;
  if (fits && incrementMs <= TERMS.longestIncrementMs) return { baseMs, incrementMs };
  throw new InvalidArgumentError('Give up to 180 minutes and 180 seconds a move, such as 5+3.');
}

async function bot(flags: BotFlags): Promise<void> {
  if (flags.token === undefined && (flags.rated || flags.tournament !== undefined))
    throw new InputError('Rated games and tournaments need the --token of an account');
  const { playOnline } = await import('../bot/play-online.ts');
  await playOnline(flags);
}

export function addBotCommand(program: Command): void {
  const command = program
    .command('bot')
    .description('wait in a server’s lobby as a bot, and play whoever accepts')
    .requiredOption('--server <url>', 'the server’s address', webAddress);
  addStrengthOptions(command, 4)
    .addOption(
      new Option('--engine <command>', 'play with this UCI engine').conflicts([
        'level',
        'rating',
        'character',
      ]),
    )
    .option('--name <name>', 'the name shown (default: its strength)')
    .addOption(
      new Option('--variant <id>', 'the rule set').choices(VARIANT_IDS).default(DEFAULT_VARIANT),
    )
    .addOption(
      new Option('--clock <minutes+seconds>', 'the clock of its challenge')
        .argParser(parseClock)
        .default(parseClock('15+10'), '15+10'),
    )
    .option('--movetime <ms>', 'the most time for a move', wholeNumber(1, 1e8))
    .option('--games <count>', 'games on a clock at a time', wholeNumber(1, 40), 4)
    .addOption(new Option('--token <token>', 'play as an account').env('TRIAGONAL_TOKEN'))
    .option('--rated', 'make its challenge rated')
    .option('--tournament <link>', 'enter this tournament, and post no challenge')
    .addHelpText(
      'after',
      examples(
        'bot --server http://127.0.0.1:5125',
        'bot --server https://chess.example.org --variant hdc --level 6 --clock 10+5',
        'bot --server https://chess.example.org --engine ./my-engine --name Mine',
      ),
    )
    .action(bot);
}
