import type { Game } from '../../../../game/game.ts';
import { isLinkQuery } from '../../../../game/link.ts';
import { gameResult } from '../../../../game/pgn/ending.ts';
import { readGames } from '../../../../game/pgn/read.ts';
import { writePgn } from '../../../../game/pgn/write.ts';
import { parseAnyLinkQuery } from '../../../../game/whole-link.ts';
import { TriagonalError } from '../../../../notation/error.ts';
import type { Notice } from '../../../../notation/notice.ts';
import type { GameResult } from '../../../../notation/result.ts';
import type { VariantId } from '../../../../rules/variant.ts';
import { parseProblemQuery, problemGame } from '../../../../solver/problem/formats.ts';
import { gameTitle, knownTag } from '../game-names.ts';
import { looksLikePosition, tidyPositionText } from '../position-text.ts';
import { type ReadFilesOptions, readFiles } from './read-files.ts';

/** Pasted text, or files. */
export type Source = string | readonly File[];

export interface GoodEntry {
  readonly number: number;
  readonly title: string | undefined;
  /** Event and date, as far as the title does not give them. */
  readonly occasion: readonly string[];
  /** The rule set's name. */
  readonly ruleSet: string;
  readonly plies: number;
  readonly result: GameResult;
  readonly notices: readonly Notice[];
  readonly open: () => Game;
  readonly error?: undefined;
}

export interface BadEntry {
  readonly number: number;
  readonly error: TriagonalError;
  /** Where there are several files, since the error counts games and lines in its own. */
  readonly fileName?: string;
}

export type Entry = GoodEntry | BadEntry;

const LINK = /^\s*<?(?:https?:\/\/[^\s#]*)?#\/?[^\s?]*\?(\S+?)>?\s*$/;

/** A list keeps each game as text, which takes a fraction of the memory of its tree. */
function reopener(pgn: string): () => Game {
  return () => {
    const [{ game, error }] = readGames(pgn);
    if (!game) throw error;
    return game;
  };
}

function summarise(game: Game): Omit<GoodEntry, 'number' | 'notices' | 'open'> {
  const title = gameTitle(game);
  const occasion = ['Event', 'Date'].flatMap((name) => knownTag(game, name) ?? []);
  return {
    title,
    occasion: occasion.filter((value) => value !== title),
    ruleSet: game.rules.name,
    plies: game.mainline().length,
    result: gameResult(game),
  };
}

function readLink(query: string, variant: VariantId | undefined): Entry {
  const fields = new URLSearchParams(query);
  if (variant) fields.set('variant', variant);
  const open = (): Game => {
    const problem = parseProblemQuery(fields);
    return problem ? problemGame(problem) : parseAnyLinkQuery(fields);
  };
  try {
    return { ...summarise(open()), number: 1, notices: [], open };
  } catch (error) {
    if (error instanceof TriagonalError) return { number: 1, error };
    throw error;
  }
}

function filesOf(source: Source): readonly File[] {
  if (typeof source !== 'string') return source;
  const isOnePosition =
    looksLikePosition(source) && tidyPositionText(source).split(' ').length <= 6;
  return [new File([isOnePosition ? tidyPositionText(source) : source], '')];
}

export async function* readSource(
  source: Source,
  options: ReadFilesOptions & { readonly variant?: VariantId } = {},
): AsyncGenerator<Entry> {
  const query = typeof source === 'string' ? LINK.exec(source)?.[1] : undefined;
  if (query && isLinkQuery(query)) {
    yield readLink(query, options.variant);
    return;
  }

  const files = filesOf(source);
  let number = 0;
  for await (const { reading, file } of readFiles(files, options)) {
    number++;
    const fileName = files.length > 1 ? file.name : undefined;
    if (reading.error) yield { number, error: reading.error, fileName };
    else {
      const { game, notices } = reading;
      yield { ...summarise(game), number, notices, open: reopener(writePgn(game)) };
    }
  }
}
