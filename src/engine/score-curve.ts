// What the search's values are worth in results. `npm run network -- scores` fits it to games.
import { parsePosition } from '../notation/position.ts';
import { BLACK, WHITE } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { isBuiltIn, type Variant, type VariantId } from '../rules/variant.ts';
import { CENTIPAWNS_PER_LOGIT, winningChance } from './score.ts';
import curves from './score-curves.generated.json' with { type: 'json' };
import { isMateValue, movesToMate } from './search/values.ts';
import type { Score } from './types.ts';

/** Each figure is given with no officer on the board, and with all. */
export interface ScoreCurve {
  /** The lead, in the evaluation's units, at which the odds of the points are e to 1. */
  readonly scale: readonly number[];
  /** The share of level positions that are drawn. */
  readonly draws: readonly number[];
}

/** For a rule file. `tune` fits weights to this scale. */
export const USUAL_CURVE: ScoreCurve = { scale: [400, 400], draws: [0.5, 0.15] };
const FITTED: Readonly<Record<VariantId, ScoreCurve>> = curves;

function officersIn(position: Position): number {
  return position.officerCount(WHITE) + position.officerCount(BLACK);
}

const startOfficers = new WeakMap<Variant, number>();

/** From 1 at the start down to 0. */
export function officerShare(position: Position): number {
  const { variant } = position;
  const atStart = startOfficers.get(variant) ?? officersIn(parsePosition(variant));
  startOfficers.set(variant, atStart);
  return Math.min(1, officersIn(position) / Math.max(1, atStart));
}

export function blend([ending, opening]: readonly number[], share: number): number {
  return ending + (opening - ending) * share;
}

function curveOf({ variant }: Position): ScoreCurve {
  return isBuiltIn(variant) ? FITTED[variant.id] : USUAL_CURVE;
}

/** A value that the search has found for `position`, as it is shown. */
export function scoreOf(position: Position, value: number): Score {
  if (isMateValue(value)) return { mate: movesToMate(value) };
  const scale = blend(curveOf(position).scale, officerShare(position));
  return { cp: Math.round((CENTIPAWNS_PER_LOGIT * value) / scale) || 0 };
}

/** Splits expected points into the chances of a win, a draw and a loss. Draws thin out with the lead. */
export function splitPoints(points: number, levelDraws: number): [number, number, number] {
  const lead = Math.abs(2 * points - 1);
  const draw = levelDraws * (1 - lead) * (1 + lead * Math.min(1, 1 / levelDraws - 1));
  return [points - draw / 2, draw, 1 - points - draw / 2];
}

/** Wins, draws and losses in a thousand games, for the side to move. */
export function wdlOf(position: Position, score: Score): [number, number, number] {
  const levelDraws = blend(curveOf(position).draws, officerShare(position));
  const chances = splitPoints(winningChance(position.variant, score), levelDraws);
  const [wins, , losses] = chances.map((chance) => Math.max(0, Math.round(1000 * chance)));
  return [wins, 1000 - wins - losses, losses];
}
