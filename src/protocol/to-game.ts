import { Game } from '../game/game.ts';
import { endAsRecorded } from '../game/recorded-ending.ts';
import { resolveVariant } from '../notation/rule-file/define.ts';
import type { Timing } from './events.ts';
import { type GameRecord, seatOfSide } from './record.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from './terms.ts';

function timeControlTag(timing: Timing): string {
  if (timing.kind === 'none') return '-';
  if (timing.kind === 'days') return `1/${(timing.days * DAY_MS) / SECOND_MS}`;
  return `${timing.baseMs / SECOND_MS}+${timing.incrementMs / SECOND_MS}`;
}

/** The day in a zone, in minutes east of UTC. By default where this runs: in the app, the player's. */
export function dateTag(time: number, zone = -new Date(time).getTimezoneOffset()): string {
  return new Date(time + zone * MINUTE_MS).toISOString().slice(0, 10).replaceAll('-', '.');
}

/** The game at its last position, with names, clock times and result. `link` leads to it. */
export function toGame(record: GameRecord, link?: string): Game {
  const { challenge, names, result } = record;
  const game = new Game(resolveVariant(challenge.variant), { fen: challenge.fen });
  game.tags
    .set('Event', 'Online game')
    .set('Site', link ?? '?')
    .set('Date', dateTag(record.date))
    .set('TimeControl', timeControlTag(challenge.timing));
  if (names.joiner !== undefined) {
    game.tags.set('White', names[seatOfSide(record, 'white')] ?? '?');
    game.tags.set('Black', names[seatOfSide(record, 'black')] ?? '?');
  }
  for (const { uci, clockMs } of record.moves) {
    game.play(uci);
    game.current.clockMs = clockMs;
  }
  if (result) endAsRecorded(game, { winner: result.winner, reason: result.reason });
  return game;
}
