// Apart from link.ts, so that a page which only needs a position does not load the PGN reader.

import { deflateSync, Inflate, strToU8 } from 'fflate';
import { checkArgument, GAME, readQuery } from '../notation/arguments.ts';
import { LIMITS, limitExceeded } from '../notation/limits.ts';
import { ROSTER } from '../notation/pgn/tags.ts';
import type { Game } from './game.ts';
import { damaged, fromBase64Url, parseLinkQuery, toBase64Url, writeLineQuery } from './link.ts';
import { readOnlyGame } from './pgn/read.ts';
import { writePgn } from './pgn/write.ts';
import { followPath, type GameNode, indexPath } from './tree.ts';

const VERSION = '2';
/** Deflate grows a thousandfold at most, so a limit is noticed within a few megabytes. */
const CHUNK_BYTES = 2048;

function unpack(packed: string): string {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    const bytes = fromBase64Url(packed);
    for (let at = 0; at < bytes.length && size <= LIMITS['game-size']; at += CHUNK_BYTES)
      inflater.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  } catch {
    damaged('pgn');
  }
  if (size > LIMITS['game-size']) throw limitExceeded('game-size');
  const decoder = new TextDecoder();
  return parts.map((part) => decoder.decode(part, { stream: true })).join('');
}

function isPlain({ children, comments, startingComments, nags, clockMs }: GameNode): boolean {
  const notes = comments.length + startingComments.length + nags.length;
  return children.length <= 1 && notes === 0 && clockMs === undefined;
}

function fitsVersion1(game: Game): boolean {
  const isCarried = ([name, value]: [string, string]): boolean =>
    name === 'White' || name === 'Black' || ROSTER.get(name) === value;
  return [game.root, ...game.mainline()].every(isPlain) && [...game.tags].every(isCarried);
}

/**
 * The query, without `?`, for all that a game's PGN holds, and its current position. A game that
 * loses nothing by it gets a readable link of version 1.
 */
export function writeLinkQuery(game: Game): string {
  checkArgument('The game', game, GAME);
  if (fitsVersion1(game)) return writeLineQuery(game);
  const path = indexPath(game.current);
  const fields = new URLSearchParams({ v: VERSION, ply: String(path.length) });
  const turns = path.flatMap((child, ply) => (child > 0 ? `${ply}-${child}` : []));
  if (turns.length > 0) fields.set('via', turns.join('.'));
  fields.set('pgn', toBase64Url(deflateSync(strToU8(writePgn(game)), { level: 9 })));
  return fields.toString();
}

export function isWholeLink(query: string | URLSearchParams): boolean {
  return readQuery(query).get('v') === VERSION;
}

/** The game that a query carries, standing at the shared position. Unknown fields are ignored. */
export function parseAnyLinkQuery(query: string | URLSearchParams): Game {
  if (!isWholeLink(query)) return parseLinkQuery(query);
  const fields = readQuery(query);
  const game = readOnlyGame(unpack(fields.get('pgn') || damaged('pgn')), () => damaged('pgn'));

  const ply = fields.get('ply') ?? String(game.current.ply);
  if (!/^\d+$/.test(ply) || Number(ply) > LIMITS['game-length']) damaged('ply');
  const path = new Array<number>(Number(ply)).fill(0);
  for (const turn of fields.get('via')?.split('.') ?? []) {
    const [, at, child] = /^(\d+)-(\d+)$/.exec(turn) ?? damaged('via');
    if (Number(at) >= path.length) damaged('via');
    path[Number(at)] = Number(child);
  }
  const node = followPath(game.root, path);
  if (node.ply !== path.length) damaged('ply');
  game.goTo(node);
  return game;
}
