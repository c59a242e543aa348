import { type Command, Option } from 'commander';
import { drawDiagram } from '../../diagram/diagram.ts';
import type { Move } from '../../game/move.ts';
import { Snapshot } from '../../game/snapshot.ts';
import { MAX_BOARD_SIZE } from '../../rules/cell.ts';
import { SIDES, type Side } from '../../rules/piece.ts';
import { writeOutput } from '../files.ts';
import {
  examples,
  fenOption,
  outputOption,
  type PositionOptions,
  variantOption,
  wholeNumber,
} from '../options.ts';

interface DiagramCommandOptions extends PositionOptions {
  readonly moves?: readonly string[];
  readonly orientation: Side;
  readonly title?: string;
  readonly columns?: number;
  readonly coordinates: boolean;
  readonly output?: string;
}

/** Moves may come as one argument or many, with their numbers. */
function splitMoves(texts: readonly string[]): string[] {
  return texts
    .flatMap((text) => text.split(/\s+/))
    .map((word) => word.replace(/^\d+\.+/, ''))
    .filter((word) => word !== '' && !word.startsWith('e.p.'));
}

async function writeDiagram(options: DiagramCommandOptions): Promise<void> {
  const { variant, fen, moves = [], output, ...look } = options;
  let snapshot = Snapshot.fromFen(variant, fen);
  const error = snapshot.error();
  if (error) throw error;
  let lastMove: Move | undefined;
  for (const text of splitMoves(moves)) {
    lastMove = snapshot.parseMove(text);
    snapshot = snapshot.after(lastMove);
  }
  await writeOutput(output, drawDiagram(snapshot, { ...look, lastMove }));
}

export function addDiagramCommand(program: Command): void {
  program
    .command('diagram')
    .description('draw a position as SVG')
    .addOption(variantOption())
    .addOption(fenOption())
    .option('--moves <moves...>', 'play these first, and mark the last')
    .addOption(
      new Option('--orientation <side>', 'the side at the bottom').choices(SIDES).default('white'),
    )
    .option('--title <text>', 'a caption above the levels')
    .option('--columns <n>', 'levels in each row', wholeNumber(1, MAX_BOARD_SIZE))
    .option('--no-coordinates', 'leave out the names of files and ranks')
    .addOption(outputOption())
    .addHelpText(
      'after',
      examples(
        'diagram -o start.svg',
        'diagram --variant hdc --moves e4-IV e5-IV --orientation black --title "Open game"',
      ),
    )
    .action(writeDiagram);
}
