import { type Command, Option } from 'commander';
import { Engine } from '../../engine/node.ts';
import type { Strength } from '../../engine/types.ts';
import { Game } from '../../game/game.ts';
import { writePgn } from '../../game/pgn/write.ts';
import { opposite, SIDES, type Side } from '../../rules/piece.ts';
import type { VariantLike } from '../../rules/variant.ts';
import { STANDARD_STREAM } from '../files.ts';
import { GameFile } from '../game-file.ts';
import { InputError } from '../input-error.ts';
import { examples, fenOf, fenOption, variantOverrideOption, wholeNumber } from '../options.ts';
import { SavedGame } from '../play/saved-game.ts';
import { COMMANDS, type Computer, Session, type Table } from '../play/session.ts';
import { Terminal } from '../play/terminal.ts';
import { COMMAND_HELP, SIDE_NAMES } from '../play/wording.ts';
import {
  addStrengthOptions,
  strengthArguments,
  strengthName,
  strengthOf,
} from '../strength-options.ts';
import { tableStore } from '../table-store.ts';

const DEFAULT_LEVEL = 3;

interface PlayOptions extends Strength {
  readonly variant?: VariantLike;
  readonly fen?: string;
  readonly side?: Side | 'both';
  readonly seed?: number;
}

async function loadGame(path: string, variant: VariantLike | undefined): Promise<Game> {
  for await (const { game, number } of new GameFile(path, { variant })) {
    if (number === 1) return game;
    break;
  }
  throw new InputError(`Cannot continue the first game of ${path}`);
}

function labelNewGame({ tags }: Game, computer: Computer | undefined): void {
  tags.set('Date', new Date().toLocaleDateString('sv').replaceAll('-', '.'));
  if (computer) tags.set(SIDE_NAMES[computer.side], `Triagonal ${strengthName(computer.strength)}`);
}

/** Saves the game; from a script, or if saving fails, prints it instead. */
async function keepGame({ game, computer, terminal, savedGame }: Table): Promise<void> {
  if (!savedGame.hasChanges) return;
  if (terminal.isInteractive || terminal.interrupted.aborted) {
    try {
      const path = await savedGame.rescue();
      const seats = computer
        ? [opposite(computer.side), ...strengthArguments(computer.strength)].join(' ')
        : 'both';
      terminal.show(`\nSaved as ${path}`);
      if (!game.outcome()) terminal.show(`To continue: triagonal play "${path}" --side ${seats}`);
      return;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      terminal.complain(`${error.message}. Here is the game:`);
    }
  }
  terminal.show(`\n${writePgn(game).trimEnd()}`);
}

async function play(
  path: string | undefined,
  options: PlayOptions,
  command: Command,
): Promise<void> {
  const { variant, fen, seed } = options;
  if (path !== undefined && fen !== undefined)
    command.error('error: give a file or --fen, not both');
  if (path === STANDARD_STREAM)
    command.error('error: standard input is for the moves; name a file');
  const game =
    path === undefined ? new Game(variant, { fen: fenOf(options) }) : await loadGame(path, variant);
  const side = options.side ?? game.turn();
  const computer =
    side === 'both' ? undefined : { side: opposite(side), strength: strengthOf(options), seed };
  if (path === undefined) labelNewGame(game, computer);

  const table: Table = {
    game,
    computer,
    engine: new Engine({ tables: tableStore }),
    terminal: new Terminal(COMMANDS),
    savedGame: new SavedGame(game, path),
  };
  try {
    await new Session(table).run();
  } finally {
    await keepGame(table);
    table.terminal.close();
    table.engine.close();
  }
}

export function addPlayCommand(program: Command): void {
  addStrengthOptions(program.command('play'), DEFAULT_LEVEL)
    .description('play a game in the terminal')
    .argument('[file]', 'a saved game to continue')
    .addOption(variantOverrideOption())
    .addOption(fenOption())
    .addOption(
      new Option(
        '--side <side>',
        'your side, or both for two players (default: the side to move)',
      ).choices([...SIDES, 'both']),
    )
    .option('--seed <n>', "make the computer's choices repeatable", wholeNumber(0, 2 ** 31 - 1))
    .addHelpText('after', `\nIn the game, type a move or:\n${COMMAND_HELP}`)
    .addHelpText(
      'after',
      examples('play', 'play --variant hdc --side black --level 5', 'play game.pgn --side both'),
    )
    .action(play);
}
