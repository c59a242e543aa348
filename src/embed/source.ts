import { Game } from '../game/game.ts';
import { readFenOrMen } from '../game/men.ts';
import { type GameReading, readGames, streamGames } from '../game/pgn/read.ts';
import { Snapshot } from '../game/snapshot.ts';
import { gameTitle } from '../game/title.ts';
import { defineVariant } from '../notation/rule-file/define.ts';
import { parseVariant } from '../notation/variant-id.ts';
import type { Side } from '../rules/piece.ts';
import type { Variant } from '../rules/variant.ts';
import { problemGame, problemOf } from '../solver/problem/formats.ts';
import { type Problem, partsOf, tidyProblem } from '../solver/problem/problem.ts';
import { customaryTurn, parseStipulation } from '../solver/problem/stipulation.ts';
import { VARIANTS } from '../variants/built-in.ts';

/** What the element's attributes and text say that it shows. */
export type Source = Readonly<
  Partial<Record<'variant' | 'fen' | 'moves' | 'src' | 'stipulation' | 'text', string>>
>;

/** One of the things that a viewer holds. It has a game, which may pose a problem, or a diagram. */
export interface Chapter {
  readonly title?: string;
  readonly game?: Game;
  readonly problem?: Problem;
  /** A position that no game could hold, such as a lone unicorn. */
  readonly diagram?: Snapshot;
  /** Why a later game of a file cannot be shown. */
  readonly fault?: string;
}

/** The rest of a longer file is not fetched. */
const MOST_CHAPTERS = 200;

/** A rule set as its attribute holds it, from an id, a rule file or a value from `defineVariant`. */
export function variantText(given: string | object): string {
  const ref = typeof given === 'object' && 'ref' in given ? given.ref : given;
  return typeof ref === 'string' ? ref : JSON.stringify(ref);
}

function variantOf({ variant }: Source): Variant | undefined {
  if (!variant) return undefined;
  return variant.startsWith('{') ? defineVariant(variant) : parseVariant(variant);
}

/** With no rule set named, the position's shape tells HDC from Raumschach. */
function readPosition(variant: Variant | undefined, fen?: string, turn?: Side): Snapshot {
  try {
    return readFenOrMen(variant ?? VARIANTS.raumschach, fen, turn);
  } catch (error) {
    if (variant) throw error;
    try {
      return readFenOrMen(VARIANTS.hdc, fen, turn);
    } catch {
      throw error;
    }
  }
}

/** Throws if a twin does not fit. */
function problemChapter(problem: Problem, title = problem.stipulation): Chapter {
  partsOf(problem);
  return { title, problem, game: problemGame(problem) };
}

function chapterOf({ game, error }: GameReading, { stipulation }: Source): Chapter {
  if (error) throw error;
  const title = gameTitle(game);
  const problem = stipulation
    ? tidyProblem({ variant: game.rules, fen: game.startFen, stipulation })
    : problemOf(game);
  game.goTo(game.root);
  return problem ? problemChapter(problem, title) : { title, game };
}

/** One bad game does not hide the others, unless it is the first. */
function chaptersOf([first, ...others]: readonly GameReading[], source: Source): Chapter[] {
  const opening = chapterOf(first, source);
  const later = others.slice(0, MOST_CHAPTERS - 1).map((reading) => {
    try {
      return chapterOf(reading, source);
    } catch (error) {
      return {
        diagram: Snapshot.empty(first.game?.rules ?? VARIANTS.raumschach),
        fault: (error as Error).message,
      };
    }
  });
  return [opening, ...later];
}

/** Throws if the source cannot be read. */
export function readChapters(source: Source): Chapter[] {
  const { text } = source;
  const variant = variantOf(source);
  return text
    ? chaptersOf(readGames(text, { variant }), source)
    : [readAttributes(source, variant)];
}

function readAttributes({ fen, moves, stipulation }: Source, variant?: Variant): Chapter {
  const turn = stipulation ? customaryTurn(parseStipulation(stipulation)) : undefined;
  const start = readPosition(variant, fen, turn);
  if (stipulation)
    return problemChapter(tidyProblem({ variant: start.variant, fen: start.fen(), stipulation }));
  if (!moves)
    return start.error()
      ? { diagram: start }
      : { game: new Game(start.variant, { fen: start.fen() }) };
  const [{ game, error }] = fen
    ? readGames(`[FEN "${start.fen()}"]\n${moves}`, { variant: start.variant })
    : readGames(moves, { variant });
  if (error) throw error;
  return { game };
}

async function* piecesOf({ body }: Response): AsyncGenerator<Uint8Array> {
  const reader = body?.getReader();
  try {
    for (let piece = await reader?.read(); piece?.value; piece = await reader?.read())
      yield piece.value;
  } finally {
    void reader?.cancel().catch(() => {});
  }
}

export async function fetchChapters(
  source: Source & { src: string },
  signal: AbortSignal,
): Promise<Chapter[]> {
  const variant = variantOf(source);
  const response = await fetch(source.src, { signal }).catch((cause) => {
    throw new Error(`${source.src}: ${cause.message}`);
  });
  if (!response.ok) throw new Error(`${source.src}: HTTP ${response.status}`);
  const readings: GameReading[] = [];
  for await (const reading of streamGames(piecesOf(response), { variant }))
    if (readings.push(reading) === MOST_CHAPTERS) break;
  return chaptersOf(readings, source);
}
