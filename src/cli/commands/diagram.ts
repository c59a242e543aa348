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
import { Game } from '../../game/game.ts';
import { readFenOrMen } from '../../game/men.ts';
import { Snapshot } from '../../game/snapshot.ts';
import { type FrameOptions, framesOf, GIF_SCALE, MOVE_MS } from '../../pictures/frames.ts';
import { paint, svgToPng } from '../../pictures/paint.ts';
import { MAX_BOARD_SIZE } from '../../rules/cell.ts';
import { SIDES } from '../../rules/piece.ts';
import type { VariantLike } from '../../rules/variant.ts';
import { problemCaptions } from '../../solver/problem/caption.ts';
import { problemOf } from '../../solver/problem/formats.ts';
import { DEFAULT_VARIANT } from '../../variants/built-in.ts';
import { writeOutput } from '../files.ts';
import { GameFile } from '../game-file.ts';
import { InputError } from '../input-error.ts';
import {
  examples,
  fenOf,
  outputOption,
  type PositionOptions,
  variantOverrideOption,
  wholeNumber,
} from '../options.ts';
import { Progress } from '../progress.ts';

interface DiagramCommandOptions extends Partial<PositionOptions>, FrameOptions {
  readonly moves?: readonly string[];
  readonly arrow?: readonly DiagramShape[];
  readonly format?: (typeof FORMATS)[number];
  readonly scale?: number;
  readonly output?: string;
}

/** A position, with what its source adds to the diagram. */
interface Subject extends DiagramOptions {
  readonly snapshot: Snapshot;
}

const FORMATS = ['svg', 'png', 'gif'] as const;
const MOST_MOVES = 9999;
const OTHER_PICTURES = /^\.(?:jpe?g|webp|avif|bmp|tiff?|pdf|e?ps|svgz)$/;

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

async function firstGameIn(path: string, variant: VariantLike | undefined): Promise<Game> {
  for await (const { game } of new GameFile(path, { variant })) return game;
  throw new InputError(`Nothing in ${path} could be read`);
}

/** The problem that a game poses, or else its last position. */
function subjectOf(game: Game): Subject {
  const problem = problemOf(game);
  if (!problem) return { snapshot: game.snapshot(), lastMove: game.current.move };
  return { snapshot: Snapshot.fromFen(problem.variant, problem.fen), ...problemCaptions(problem) };
}

function drawPosition(game: Game | undefined, options: DiagramCommandOptions): string {
  const { variant = DEFAULT_VARIANT, fen, moves = [], arrow: shapes } = options;
  let subject: Subject = game ? subjectOf(game) : { snapshot: readFenOrMen(variant, fen) };
  for (const text of splitMoves(moves)) {
    const lastMove = subject.snapshot.parseMove(text);
    subject = { ...subject, snapshot: subject.snapshot.after(lastMove), lastMove };
  }
  return diagramSvg(subject.snapshot, { ...subject, ...options, shapes });
}

async function drawGame(game: Game, options: DiagramCommandOptions): Promise<Uint8Array> {
  const { moves = [], arrow: shapes, scale = GIF_SCALE } = options;
  for (const text of splitMoves(moves)) game.play(text);
  const frames = framesOf(game, { ...options, shapes });
  if (frames.length === 0) throw new InputError('The game has no moves between --from and --to');
  const { animate } = await import('../../pictures/animation.ts');
  const progress = new Progress();
  return animate(frames, {
    paint: (svg) => paint(svg, scale),
    onProgress: (share) => progress.update('drawn', share),
  }).finally(() => progress.clear());
}

async function writeDiagram(
  file: string | undefined,
  options: DiagramCommandOptions,
  command: Command,
): Promise<void> {
  const { variant, output, scale = PNG_SCALE } = options;
  const ending = extname(output ?? '').toLowerCase();
  if (!options.format && OTHER_PICTURES.test(ending))
    command.error(
      `error: a diagram is written as .svg or .png, or animated as .gif, not as ${ending}`,
    );
  if (file !== undefined && options.fen !== undefined)
    command.error('error: give a file or --fen, not both');

  const format = options.format ?? ending.slice(1);
  const game = file === undefined ? undefined : await firstGameIn(file, variant);
  if (format === 'gif')
    return writeOutput(
      output,
      await drawGame(game ?? new Game(variant, { fen: fenOf(options) }), options),
    );
  const svg = drawPosition(game, options);
  await writeOutput(output, format === 'png' ? await svgToPng(svg, scale) : svg);
}

export function addDiagramCommand(program: Command): void {
  program
    .command('diagram')
    .description('draw a position as SVG or PNG, or a game as an animated GIF')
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
      new Option('--format <format>', "default: by the file's ending, else svg").choices(FORMATS),
    )
    .option(
      '--scale <n>',
      `a cell is 40 pixels times this (default: ${PNG_SCALE} for PNG, ${GIF_SCALE} for GIF)`,
      wholeNumber(1, 8),
    )
    .option(
      '--from <move>',
      'GIF: the number of the first move to show',
      wholeNumber(1, MOST_MOVES),
    )
    .option('--to <move>', 'GIF: the number of the last', wholeNumber(1, MOST_MOVES))
    .option('--delay <ms>', 'GIF: the time for each move', wholeNumber(20, 60_000), MOVE_MS)
    .addHelpText(
      'after',
      examples(
        'diagram -o start.png',
        'diagram game.pgn --from 12 --view stack -o finish.gif',
        'diagram --fen "White UCc3" --view stack --monochrome --arrow "Cc3 Ee5" -o unicorn.svg',
        'diagram --variant hdc --moves e4-IV e5-IV --orientation black --title "Open game"',
      ),
    )
    .action(writeDiagram);
}
