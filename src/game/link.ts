import { checkArgument, GAME } from '../notation/arguments.ts';
import { excerpt, TriagonalError } from '../notation/error.ts';
import { LIMITS, limitExceeded } from '../notation/limits.ts';
import { parseResult, resultOf, winnerOf } from '../notation/result.ts';
import { defineVariant } from '../notation/rule-file/define.ts';
import { parseVariant } from '../notation/variant-id.ts';
import { OUTCOME_REASONS } from '../rules/outcome.ts';
import { isBuiltIn, type Variant, type VariantLike } from '../rules/variant.ts';
import { Game } from './game.ts';
import { endAsRecorded } from './recorded-ending.ts';
import { lineAfter, pathTo } from './tree.ts';

const LINK_VERSION = '1';
const MOVE_SEPARATOR = '.';
const PLAYER_TAGS = { white: 'White', black: 'Black' };

export function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** A rule set from a file travels whole, as JSON in base64url, which no messenger cuts short. */
export function variantFields(variant: Variant): Record<string, string> {
  if (isBuiltIn(variant)) return { variant: variant.id };
  const rules = toBase64Url(new TextEncoder().encode(JSON.stringify(variant.ref)));
  return { variant: variant.id, rules };
}

function variantOfFields(fields: URLSearchParams): Variant {
  const rules = fields.get('rules');
  if (rules === null) return parseVariant(fields.get('variant') ?? damaged('variant'));
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(fromBase64Url(rules)));
  } catch {
    damaged('rules');
  }
  return defineVariant(json);
}

function positionFields(variant: Variant, fen: string): URLSearchParams {
  const fields = new URLSearchParams({ v: LINK_VERSION, ...variantFields(variant) });
  if (fen !== variant.start) fields.set('fen', fen);
  return fields;
}

// A slash needs no escape in a query, and a position string is full of them.
function writeFields(fields: URLSearchParams): string {
  return fields.toString().replaceAll('%2F', '/');
}

/** The query, without `?`, for one position. */
export function writePositionQuery(variant: VariantLike, fen: string): string {
  return writeFields(positionFields(parseVariant(variant), fen));
}

/**
 * The query, without `?`, for the line through the game's current position, with its ending and
 * the players' names. Other lines and comments are left out.
 */
export function writeLineQuery(game: Game): string {
  checkArgument('The game', game, GAME);
  const fields = positionFields(game.rules, game.startFen);
  const line = [...pathTo(game.current), ...lineAfter(game.current)];
  const { ending, recordedResult } = line.at(-1) ?? game.root;
  const result = ending ? resultOf(ending) : (recordedResult ?? '*');
  if (line.length > 0) fields.set('moves', line.map(({ move }) => move.uci).join(MOVE_SEPARATOR));
  if (game.current.ply < line.length) fields.set('ply', String(game.current.ply));
  if (result !== '*') fields.set('result', result);
  if (ending) fields.set('end', ending.reason);
  for (const [field, tag] of Object.entries(PLAYER_TAGS)) {
    const name = game.tags.get(tag);
    if (name) fields.set(field, name);
  }
  return writeFields(fields);
}

export function damaged(field: string): never {
  throw new TriagonalError('invalid-link', `The link is damaged: "${field}" is missing or wrong`, {
    reason: 'link-damaged',
    input: field,
  });
}

function checkVersion(version: string | null): void {
  if (version === LINK_VERSION) return;
  if (!version) damaged('v');
  const input = excerpt(version);
  throw new TriagonalError(
    'invalid-link',
    `The link has format ${input}, which needs a newer Triagonal`,
    { reason: 'link-version', input },
  );
}

function restoreEnding(game: Game, fields: URLSearchParams): void {
  const result = parseResult(fields.get('result') ?? '*') ?? damaged('result');
  if (fields.has('end')) {
    const reason = OUTCOME_REASONS.find((known) => known === fields.get('end')) ?? damaged('end');
    endAsRecorded(game, { winner: winnerOf(result), reason });
  } else if (result !== '*') {
    game.current.recordedResult = result;
  }
}

/** Whether a query is meant to carry a position or game, sound or not. */
export function isLinkQuery(query: string | URLSearchParams): boolean {
  const fields = new URLSearchParams(query);
  return ['v', 'fen', 'moves'].some((field) => fields.has(field));
}

/** The game that a query carries, standing at the shared position. Unknown fields are ignored. */
export function parseLinkQuery(query: string | URLSearchParams): Game {
  const fields = new URLSearchParams(query);
  checkVersion(fields.get('v'));
  const game = new Game(variantOfFields(fields), { fen: fields.get('fen') ?? undefined });

  const moves = (fields.get('moves') ?? '').split(MOVE_SEPARATOR).filter(Boolean);
  if (moves.length > LIMITS['game-length']) throw limitExceeded('game-length');
  for (const move of moves) game.play(move);
  restoreEnding(game, fields);

  const ply = fields.get('ply') ?? String(moves.length);
  if (!/^\d+$/.test(ply) || Number(ply) > moves.length) damaged('ply');
  while (game.current.ply > Number(ply)) game.undo();

  for (const [field, tag] of Object.entries(PLAYER_TAGS)) {
    const name = fields.get(field);
    if (name) game.tags.set(tag, name);
  }
  return game;
}
