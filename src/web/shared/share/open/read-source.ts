import type { Game } from '../../../../game/game.ts';
import { isLinkQuery, variantFields } from '../../../../game/link.ts';
import { looksLikeMen, readMen } from '../../../../game/men.ts';
import { packGame } from '../../../../game/pack.ts';
import { gameResult, lastNode } from '../../../../game/pgn/ending.ts';
import { gameTitle, knownTag } from '../../../../game/title.ts';
import { parseAnyLinkQuery } from '../../../../game/whole-link.ts';
import { TriagonalError } from '../../../../notation/error.ts';
import type { Notice } from '../../../../notation/notice.ts';
import type { GameResult } from '../../../../notation/result.ts';
import { parseVariant } from '../../../../notation/variant-id.ts';
import type { VariantLike } from '../../../../rules/variant.ts';
import { parseProblemQuery, problemGame } from '../../../../solver/problem/formats.ts';
import { DEFAULT_VARIANT } from '../../../../variants/built-in.ts';
import { looksLikeFen, tidyPositionText } from '../position-text.ts';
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
const MOVE_NUMBER = /\b\d+\./;

/** A list keeps each game packed, which takes a fraction of the memory of its tree. */
function reopener(read: Game): () => Game {
  const unpack = packGame(read);
  return () => {
    const game = unpack();
    game.goTo(lastNode(game));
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

function readLink(query: string, variant: VariantLike | undefined): Entry {
  const fields = new URLSearchParams(query);
  if (variant) {
    fields.delete('rules');
    for (const [name, value] of Object.entries(variantFields(parseVariant(variant))))
      fields.set(name, value);
  }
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

function filesOf(source: Source, variant: VariantLike | undefined): readonly File[] {
  if (typeof source !== 'string') return source;
  const position = tidyPositionText(source, variant);
  const isOnePosition = looksLikeFen(position) && position.split(' ').length <= 6;
  return [new File([isOnePosition ? `[FEN "${position}"]` : source], '')];
}

/** A list of men with a slip in it is no game either, but its own error says more. */
function menError(
  source: Source,
  variant: VariantLike = DEFAULT_VARIANT,
): TriagonalError | undefined {
  if (typeof source !== 'string' || !looksLikeMen(source) || MOVE_NUMBER.test(source))
    return undefined;
  try {
    readMen(variant, source);
    return undefined;
  } catch (error) {
    if (error instanceof TriagonalError) return error;
    throw error;
  }
}

export async function* readSource(
  source: Source,
  options: ReadFilesOptions = {},
): AsyncGenerator<Entry> {
  const query = typeof source === 'string' ? LINK.exec(source)?.[1] : undefined;
  if (query && isLinkQuery(query)) {
    yield readLink(query, options.variant);
    return;
  }

  const files = filesOf(source, options.variant);
  let number = 0;
  for await (const { reading, file } of readFiles(files, options)) {
    number++;
    const fileName = files.length > 1 ? file.name : undefined;
    if (reading.error)
      yield { number, error: menError(source, options.variant) ?? reading.error, fileName };
    else {
      const { game, notices } = reading;
      yield { ...summarise(game), number, notices, open: reopener(game) };
    }
  }
}
