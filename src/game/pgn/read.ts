import { checkArgument, withMethod } from '../../notation/arguments.ts';
import { TriagonalError } from '../../notation/error.ts';
import { createNotice, type Notice } from '../../notation/notice.ts';
import { Decoder } from '../../notation/pgn/decode.ts';
import { Lexer } from '../../notation/pgn/lexer.ts';
import { parseMovetext } from '../../notation/pgn/movetext.ts';
import { cutAtGaps, type GameRecord } from '../../notation/pgn/record.ts';
import { DERIVED_TAGS, ROSTER } from '../../notation/pgn/tags.ts';
import type { GameResult } from '../../notation/result.ts';
import { parseVariant } from '../../notation/variant-id.ts';
import type { VariantLike } from '../../rules/variant.ts';
import type { Game } from '../game.ts';
import { replayUnderBestVariant } from './choose-variant.ts';
import { restoreEnding } from './ending.ts';
import { withDetails } from './replay.ts';

export interface ReadOptions {
  /** Read every game under this rule set, whatever the file says. */
  readonly variant?: VariantLike;
}

export interface GoodReading {
  /** The game's place in the file, and the line where it starts, both counted from 1. */
  readonly number: number;
  readonly line: number;
  /** At the end of its main line. */
  readonly game: Game;
  /** As recorded; `*` if the file gives none. */
  readonly result: GameResult;
  readonly notices: readonly Notice[];
  readonly error?: undefined;
}

export interface BadReading {
  readonly number: number;
  readonly line: number;
  readonly game?: undefined;
  readonly error: TriagonalError;
}

export type GameReading = GoodReading | BadReading;

/** Large input is read in slices of this size, so that few games wait at a time. */
const SLICE_LENGTH = 1 << 14;
/** So many parts of a list with blank lines tell whether its parts are games of their own. */
const PARTS_TRIED = 5;

function locate(error: TriagonalError): TriagonalError {
  const { game, line, moveNumber, side, assumedVariant } = error.details;
  const move = moveNumber ? `, move ${moveNumber} (${side === 'white' ? 'White' : 'Black'})` : '';
  const assumption = assumedVariant ? ` (assumed ${assumedVariant})` : '';
  const message = `Game ${game}, line ${line}${move}: ${error.message}${assumption}`;
  return new TriagonalError(error.code, message, error.details);
}

function readRecord(record: GameRecord, number: number, variant?: VariantLike): GameReading {
  const { line } = record;
  try {
    const movetext = parseMovetext(record);
    const { game, notices: replayNotices } = replayUnderBestVariant(record, movetext, variant);
    for (const [name, { value }] of record.tags)
      if (!DERIVED_TAGS.includes(name) && ROSTER.get(name) !== value) game.tags.set(name, value);
    const notices = [...record.notices, ...movetext.notices, ...replayNotices];
    restoreEnding(game, record, notices);
    game.rest();
    notices.sort((one, other) => one.line - other.line);
    return { number, line, game, result: game.current.recordedResult ?? '*', notices };
  } catch (error) {
    return { number, line, error: locate(withDetails(error, { game: number, line })) };
  }
}

function withNotice(reading: GameReading, notice: Notice): GameReading {
  return reading.error ? reading : { ...reading, notices: [...reading.notices, notice] };
}

function shareOfPartsThatAreGames(record: GameRecord, variant?: VariantLike): number {
  let tried = 0;
  let games = 0;
  for (const part of cutAtGaps(record)) {
    if (readRecord(part, 0, variant).game) games++;
    if (++tried === PARTS_TRIED) break;
  }
  return games / tried;
}

/** A list with blank lines is one game if it replays as one, and otherwise may be several. */
function* readOneOrSeveral(
  record: GameRecord,
  firstNumber: number,
  variant?: VariantLike,
): Generator<GameReading> {
  const whole = readRecord(record, firstNumber, variant);
  const [gap] = record.gaps;
  const share = gap === undefined || record.fault ? 0 : shareOfPartsThatAreGames(record, variant);
  if (whole.game && share === 1) {
    yield withNotice(whole, createNotice('lists-joined', record.tokens[gap].line, {}));
  } else if (whole.game || share <= 0.5) {
    yield whole;
  } else {
    let number = firstNumber;
    for (const part of cutAtGaps(record)) {
      const reading = readRecord(part, number, variant);
      const isFirst = number++ === firstNumber;
      yield isFirst ? reading : withNotice(reading, createNotice('lists-split', part.line, {}));
    }
  }
}

class GameReader {
  readonly #lexer = new Lexer();
  readonly #decoder = new Decoder(this.#lexer);
  readonly #variant: VariantLike | undefined;
  #count = 0;

  constructor(options: ReadOptions | null) {
    const variant = options?.variant;
    this.#variant = variant === undefined ? undefined : parseVariant(variant);
  }

  *write(piece: string | Uint8Array): Generator<GameReading> {
    if (typeof piece !== 'string' && !ArrayBuffer.isView(piece))
      throw new TriagonalError('invalid-argument', 'A game file is a string or a Uint8Array');
    for (let start = 0; start < piece.length; start += SLICE_LENGTH) {
      if (typeof piece === 'string') this.#lexer.write(piece.slice(start, start + SLICE_LENGTH));
      else this.#decoder.write(piece.subarray(start, start + SLICE_LENGTH));
      yield* this.#readFinished();
    }
  }

  *end(): Generator<GameReading> {
    this.#decoder.end();
    this.#lexer.end();
    yield* this.#readFinished();
    if (this.#count > 0) return;
    const error = new TriagonalError('no-game', 'No game found: there are no moves and no tags');
    yield { number: 1, line: 1, error };
  }

  *#readFinished(): Generator<GameReading> {
    for (const record of this.#lexer.takeRecords()) {
      for (const reading of readOneOrSeveral(record, this.#count + 1, this.#variant)) {
        this.#count++;
        yield reading;
      }
    }
  }
}

/**
 * Reads PGN, `.rgn` or a bare list of moves. Each game gives a reading, good or bad, and a file
 * without any gives one bad reading, so the list is never empty.
 */
export function readGames(file: string | Uint8Array, options: ReadOptions = {}): GameReading[] {
  const reader = new GameReader(options);
  return [...reader.write(file), ...reader.end()];
}

/** The game of a text that must hold just one. Whatever else it holds costs next to nothing. */
export function readOnlyGame(text: string, refuseMore: () => never): Game {
  const lexer = new Lexer(refuseMore);
  for (let start = 0; start < text.length; start += SLICE_LENGTH)
    lexer.write(text.slice(start, start + SLICE_LENGTH));
  lexer.end();
  const { game, error } = readRecord(lexer.takeRecords()[0] ?? refuseMore(), 1);
  if (!game) throw error;
  return game;
}

/** As `readGames`, for a file that arrives in pieces, in memory that does not grow with it. */
export async function* streamGames(
  pieces: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
  options: ReadOptions = {},
): AsyncGenerator<GameReading> {
  checkArgument(
    'The pieces of a file',
    pieces,
    withMethod('iterable', Symbol.iterator, Symbol.asyncIterator),
  );
  const reader = new GameReader(options);
  for await (const piece of pieces) yield* reader.write(piece);
  yield* reader.end();
}
