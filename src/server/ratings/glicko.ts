import rate from 'glicko2-lite';
import { DAY_MS } from '../../protocol/terms.ts';

export interface Glicko {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const UNRATED: Glicko = { rating: 1500, deviation: 350, volatility: 0.06 };
/** Above this deviation a rating is shown with a question mark. */
export const PROVISIONAL_ABOVE = 110;
const TAU = 0.5;
/** Rating points to one unit of the scale on which volatility is measured. */
const SCALE = 173.7178;
const IDLE_PERIOD_MS = 7 * DAY_MS;

/** One rating period. `points` is 1, ½ or 0. */
export function afterGames(
  { rating, deviation, volatility }: Glicko,
  games: readonly { readonly opponent: Omit<Glicko, 'volatility'>; readonly points: number }[],
): Glicko {
  const results = games.map(({ opponent, points }): [number, number, number] => [
    opponent.rating,
    opponent.deviation,
    points,
  ]);
  const next = rate(rating, deviation, volatility, results, { tau: TAU });
  return { rating: next.rating, deviation: next.rd, volatility: next.vol };
}

/** A rating grows less certain while its owner does not play. */
export function afterPause({ rating, deviation, volatility }: Glicko, idleMs: number): Glicko {
  const drift = SCALE * volatility * Math.sqrt(Math.max(0, idleMs) / IDLE_PERIOD_MS);
  return {
    rating,
    volatility,
    deviation: Math.min(UNRATED.deviation, Math.hypot(deviation, drift)),
  };
}
