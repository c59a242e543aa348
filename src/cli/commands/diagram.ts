import { extname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  DIAGRAM_VIEWS,
  type DiagramOptions,
  type DiagramShape,
  diagramSvg,
  PNG_SCALE,
} from '../../diagram/diagram.ts';
import { type Brush, COLOUR } from '../../diagram/inks.ts';
import { readFenOrMen } from '../../game/men.ts';
import { Snapshot } from '../../game/snapshot.ts';
import { MAX_BOARD_SIZE } from '../../rules/cell.ts';
import { SIDES } from '../../rules/piece.ts';
import type { VariantLike } from '../../rules/variant.ts';
import { problemCaptions } from '../../solver/problem/caption.ts';
import { problemOf } from '../../solver/problem/formats.ts';
import { DEFAULT_VARIANT } from '../../variants/built-in.ts';
import { svgToPng } from '../diagram/png.ts';
import { writeOutput } from '../files.ts';
import { GameFile } from '../game-file.ts';
import { InputError } from '../input-error.ts';
import {
  examples,
  outputOption,
  type PositionOptions,
  variantOverrideOption,
  wholeNumber,
} from '../options.ts';

interface DiagramCommandOptions extends Partial<PositionOptions>, DiagramOptions {
  readonly moves?: readonly string[];
  readonly arrow?: readonly DiagramShape[];
  readonly format?: 'svg' | 'png';
  readonly scale: number;
  readonly output?: string;
}

/** A position, with what its source adds to the diagram. */
interface Subject extends DiagramOptions {
  readonly snapshot: Snapshot;
}

const OTHER_PICTURES = /^\.(?:jpe?g|gif|webp|avif|bmp|tiff?|pdf|e?ps|svgz)$/;

/** Moves may come as one argument or many, with their numbers. */
function splitMoves(texts: readonly string[]): string[] {
  return texts
    .flatMap((text) => text.split(/\s+/))
    .map((word) => word.replace(/^\d+\.+/, ''))
    .filter((word) => word !== '' && !word.startsWith('e.p.'));
}

function addShape(text: string, shapes: DiagramShape[] = []): DiagramShape[] {
  const words = text.split(/[\s,]+/).filter(Boolean);
  const brush = words.find((word): word is Brush => Object.hasOwn(COLOUR.brushes, word));
  const [from, to, ...rest] = words.filter((word) => word !== brush);
  if (!from || rest.length > 0)
    throw new InvalidArgumentError(
      'Give one or two cells, and green, red, blue or yellow if you like.',
    );
  return [...shapes, { from, to, brush }];
}

/** Of the file's first game: the problem that it poses, or else its last position. */
async function subjectIn(path: string, variant: VariantLike | undefined): Promise<Subject> {
  for await (const { game } of new GameFile(path, { variant })) {
    const problem = problemOf(game);
    if (!problem) return { snapshot: game.snapshot(), lastMove: game.current.move };
    return {
      snapshot: Snapshot.fromFen(problem.variant, problem.fen),
      ...problemCaptions(problem),
    };
  }
  throw new InputError(`Nothing in ${path} could be read`);
}

async function writeDiagram(
  file: string | undefined,
  options: DiagramCommandOptions,
  command: Command,
): Promise<void> {
  const { variant, fen, moves = [], arrow: shapes, format, scale, output, ...look } = options;
  const ending = extname(output ?? '').toLowerCase();
  if (!format && OTHER_PICTURES.test(ending))
    command.error(`error: a diagram is written as .svg or .png, not as ${ending}`);
  if (file !== undefined && fen !== undefined)
    command.error('error: give a file or --fen, not both');

  let subject: Subject =
    file === undefined
      ? { snapshot: readFenOrMen(variant ?? DEFAULT_VARIANT, fen) }
      : await subjectIn(file, variant);
  for (const text of splitMoves(moves)) {
    const lastMove = subject.snapshot.parseMove(text);
    subject = { ...subject, snapshot: subject.snapshot.after(lastMove), lastMove };
  }
  const svg = diagramSvg(subject.snapshot, { ...subject, ...look, shapes });
  const isPng = format ? format === 'png' : ending === '.png';
  await writeOutput(output, isPng ? await svgToPng(svg, scale) : svg);
}

export function addDiagramCommand(program: Command): void {
  program
    .command('diagram')
    .description('draw a position as SVG or PNG')
    .argument('[file]', 'a problem, or a game whose last position to draw')
    .addOption(variantOverrideOption())
    .option(
      '--fen <position>',
      'a position string or a list of men, legal or not (default: the start)',
    )
    .option('--moves <moves...>', 'play these first, and mark the last')
    .addOption(
      new Option('--view <view>', 'levels side by side, or stacked')
        .choices(DIAGRAM_VIEWS)
        .default('flat'),
    )
    .option('--monochrome', 'pure black and white, with hatched cells')
    .addOption(
      new Option('--orientation <side>', 'the side at the bottom').choices(SIDES).default('white'),
    )
    .option('--title <text>', 'a caption above the levels')
    .option('--stipulation <text>', 'below the levels, with the count of men')
    .option('--count', 'count the men, also without a stipulation')
    .option(
      '--arrow <cells>',
      '"Ac1 Cc3", "Ac1 Cc3 red", or one cell for a ring; once for each',
      addShape,
    )
    .option('--columns <n>', 'flat: levels in each row', wholeNumber(1, MAX_BOARD_SIZE))
    .option('--no-coordinates', 'leave out the names of files and ranks')
    .addOption(outputOption())
    .addOption(
      new Option('--format <format>', "default: by the file's ending, else svg").choices([
        'svg',
        'png',
      ]),
    )
    .option('--scale <n>', 'PNG: a cell is 40 pixels times this', wholeNumber(1, 8), PNG_SCALE)
    .addHelpText(
      'after',
      examples(
        'diagram -o start.png',
        'diagram --fen "White UCc3" --view stack --monochrome --arrow "Cc3 Ee5" -o unicorn.svg',
        'diagram --variant hdc --moves e4-IV e5-IV --orientation black --title "Open game"',
      ),
    )
    .action(writeDiagram);
}
