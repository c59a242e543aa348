import { givesCheck } from '../../rules/gives-check.ts';
import type { MoveCode } from '../../rules/move.ts';
import { legalMoves } from '../../rules/movegen.ts';
import { outcomeOf } from '../../rules/outcome.ts';
import type { Position } from '../../rules/position.ts';
import { randomFractions } from '../../rules/random.ts';
import { isNoisy } from '../search/move-picker.ts';
import type { SearchLimits, SearchTerms, Strength } from '../types.ts';
import { BlindSpots } from './blind-spots.ts';
import { CHARACTER_GAP, findCharacter } from './characters.ts';
import { ratingOfLevel, rungAt } from './ladder.ts';
import { MAX_RATING, MIN_RATING, TOP_LEVEL, TOP_LEVEL_MOVE_TIME_MS } from './scale.ts';
import { STYLES } from './styles.ts';

/** All that makes one search weaker or more varied than the engine's best. */
export interface Handicap {
  readonly limits: SearchLimits;
  /** Added to a root move's value when moves are compared. */
  readonly noise: (move: MoveCode) => number;
  readonly blindSpots?: BlindSpots;
  /** The root moves that it thinks of, if not all. */
  readonly candidates?: MoveCode[];
  /** Searches that differ in this must not share what they find. */
  readonly salt: number;
}

const FULL_STRENGTH = { nodes: Infinity, noise: 3, blindness: 0 };
/** On a board full of pieces a node costs a thousand times as much, so nodes alone are no limit. */
const LONGEST_THOUGHT_MS = 3000;
/** The first moves are varied more, or every game would start alike. */
const OPENING_MOVES = 4;
const OPENING_NOISE = 10;
/** What a favoured move gets, in units of the noise: it is chosen e^STYLE times as often. */
const STYLE = 2.4;
/** For how many moves, given a seed, the same things are overlooked. */
const ATTENTION_SPAN = 3;
/** For so many moves the weakest opponent gives no mate. The next character already may. */
const MERCY_MOVES = 20;

/** Only at full strength does the engine use its network, its tables and more than one thread. */
export function isFullStrength({ rating, character, level = TOP_LEVEL }: Strength): boolean {
  return rating === undefined
    ? character === undefined && level === TOP_LEVEL
    : rating === MAX_RATING;
}

/** Taking the best sum picks each move with a chance that falls exponentially with its loss. */
function gumbel(random: () => number): number {
  return -Math.log(-Math.log(Math.min(0.9999, Math.max(0.0001, random()))));
}

function limitsWithin(nodes: number, given: SearchLimits): SearchLimits {
  const { moveTimeMs = LONGEST_THOUGHT_MS } = given;
  if (nodes < Infinity)
    return { ...given, moveTimeMs, nodes: Math.min(nodes, given.nodes ?? nodes) };
  const limit = given.depth ?? given.nodes ?? given.moveTimeMs ?? given.clock ?? given.mate;
  return limit === undefined ? { moveTimeMs: TOP_LEVEL_MOVE_TIME_MS } : given;
}

function mates(position: Position, move: MoveCode): boolean {
  position.make(move);
  const isMate = position.inCheck() && outcomeOf(position)?.reason === 'checkmate';
  position.unmake();
  return isMate;
}

/** A filter that would leave nothing is not applied. */
function narrow(moves: MoveCode[], keeps: (move: MoveCode) => boolean): MoveCode[] {
  const kept = moves.filter(keeps);
  return kept.length > 0 ? kept : moves;
}

/** `allowed` holds the moves that the request confines the search to, if it does. */
export function handicapOf(
  request: SearchTerms,
  position: Position,
  allowed: MoveCode[] | undefined,
): Handicap {
  const { variant, moveNumber, turn } = position;
  const character = findCharacter(request.character);
  const rating =
    request.rating ??
    (character && character.rating + character.styleCost) ??
    (request.level && ratingOfLevel(variant, request.level));
  if (!rating) return { limits: request, noise: () => 0, candidates: allowed, salt: MAX_RATING };

  const rung = rating === MAX_RATING ? FULL_STRENGTH : rungAt(variant, rating);
  const seed = request.seed ?? Math.random() * 2 ** 32;
  const random = randomFractions(seed ^ position.hashLow);
  const scale = moveNumber <= OPENING_MOVES ? Math.max(rung.noise, OPENING_NOISE) : rung.noise;
  const favours = character && STYLES[character.style];
  const noise = (move: MoveCode): number =>
    Math.round(scale * (gumbel(random) + (favours?.(position, move) ? STYLE : 0))) | 0;
  const limits = limitsWithin(rung.nodes, request);
  if (rung.blindness === 0) return { limits, noise, candidates: allowed, salt: rating };

  const spell = Math.floor(moveNumber / ATTENTION_SPAN);
  const blindSpots = new BlindSpots(
    rung.blindness,
    Math.imul(seed, 0x01000193) + Math.imul(spell, 0x632be5ab),
  );
  let candidates = allowed ?? legalMoves(position);
  if (moveNumber <= MERCY_MOVES && rating < MIN_RATING + CHARACTER_GAP)
    candidates = narrow(candidates, (move) => !mates(position, move));
  // Any quiet move of its own may occur to it: what it misses are its chances.
  const isChance = (move: MoveCode): boolean =>
    isNoisy(position, move) || givesCheck(position, move);
  if (!position.inCheck())
    candidates = narrow(candidates, (move) => !(isChance(move) && blindSpots.hides(move, turn)));
  return { limits, noise, blindSpots, candidates, salt: rating ^ blindSpots.seed };
}
