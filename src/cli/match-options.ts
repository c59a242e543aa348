import { type Command, InvalidArgumentError, Option } from 'commander';
import type { TimeControl } from '../game/clock.ts';
import { DEFAULT_DECISIVE_CP } from '../match/adjudication.ts';
import type { SprtBounds } from '../match/statistics.ts';
import { fenOption, type PositionOptions, variantOption, wholeNumber } from './options.ts';

type EngineOption = readonly [name: string, value: string];

export interface MatchOptions extends PositionOptions {
  readonly games: number;
  readonly movetime?: number;
  readonly nodes?: number;
  readonly depth?: number;
  readonly clock?: TimeControl;
  readonly firstOption?: readonly EngineOption[];
  readonly secondOption?: readonly EngineOption[];
  readonly sprt?: SprtBounds;
  readonly maxPlies: number;
  readonly adjudication: boolean;
  readonly decisive: number;
  readonly openingPlies: number;
  readonly seed: number;
  readonly concurrency: number;
  readonly patience: number;
  readonly pgn?: string;
}

export const DEFAULT_MOVE_TIME_MS = 100;

function parseGames(text: string): number {
  const games = wholeNumber(2, 1_000_000)(text);
  if (games % 2 === 0) return games;
  throw new InvalidArgumentError('Give an even number: each opening is played from both sides.');
}

function parseClock(text: string): TimeControl {
  const [, base, increment = '0'] =
    /^(\d{1,5}(?:\.\d+)?)(?:\+(\d{1,3}(?:\.\d+)?))?$/.exec(text) ?? [];
  if (!(Number(base) > 0))
    throw new InvalidArgumentError('Give seconds and an increment, such as 10+0.1.');
  return { baseMs: 1000 * Number(base), incrementMs: 1000 * Number(increment) };
}

function parseSprt(text: string): SprtBounds {
  const [, elo0, elo1] = (/^(-?[\d.]+),(-?[\d.]+)$/.exec(text) ?? []).map(Number);
  if (elo0 < elo1) return { elo0, elo1 };
  throw new InvalidArgumentError('Give two Elo differences, the lower first, such as 0,10.');
}

function addEngineOption(text: string, earlier: readonly EngineOption[] = []): EngineOption[] {
  const [, name, value] = /^([^=\n]+)=(.+)$/.exec(text) ?? [];
  if (name === undefined)
    throw new InvalidArgumentError('Give NAME=VALUE, such as "Skill Level=3".');
  return [...earlier, [name, value]];
}

export function addMatchOptions(command: Command): Command {
  return command
    .addOption(variantOption())
    .addOption(fenOption())
    .option('--games <count>', 'an even number of games', parseGames, 100)
    .option(
      '--movetime <ms>',
      `time for each move (with no other limit: ${DEFAULT_MOVE_TIME_MS})`,
      wholeNumber(1, 1e8),
    )
    .option('--nodes <count>', 'nodes for each move', wholeNumber(1, 1e12))
    .option('--depth <plies>', 'depth for each move', wholeNumber(1, 100))
    .addOption(
      new Option('--clock <base+increment>', 'a clock, in seconds')
        .argParser(parseClock)
        .conflicts('movetime'),
    )
    .option(
      '--first-option <name=value>',
      'a UCI option of the first engine; repeatable',
      addEngineOption,
    )
    .option(
      '--second-option <name=value>',
      'a UCI option of the second engine; repeatable',
      addEngineOption,
    )
    .option('--sprt <elo0,elo1>', 'stop once one of the two differences is established', parseSprt)
    .option('--max-plies <count>', 'draw a game that gets this long', wholeNumber(1, 20_000), 600)
    .option(
      '--decisive <centipawns>',
      'the score at which both engines agree on a win',
      wholeNumber(1, 100_000),
      DEFAULT_DECISIVE_CP,
    )
    .option('--no-adjudication', 'play on when both engines agree on the result')
    .option(
      '--opening-plies <count>',
      'random plies that start each pair of games',
      wholeNumber(0, 40),
      4,
    )
    .option('--seed <number>', 'chooses the openings', wholeNumber(0, 2 ** 31), 1)
    .option('--concurrency <count>', 'games at a time', wholeNumber(1, 256), 1)
    .option(
      '--patience <seconds>',
      'silence, beyond its time, after which an engine forfeits',
      wholeNumber(1, 86_400),
      30,
    )
    .option('--pgn <file>', 'save the games');
}
