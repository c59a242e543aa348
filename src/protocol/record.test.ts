import { expect, test, vi } from 'vitest';
import { timeLeft } from '../game/clock.ts';
import { readGames } from '../game/pgn/read.ts';
import { writePgn } from '../game/pgn/write.ts';
import type { EventBody, GameEvent, Timing } from './events.ts';
import { applyEvent, foldEvents } from './record.ts';
import { deadlineOf } from './rights.ts';
import { DAY_MS, TERMS } from './terms.ts';
import { toGame } from './to-game.ts';

const CLOCK: Timing = { kind: 'clock', baseMs: 60_000, incrementMs: 2000 };
const ODD_NAME = 'A\\"] [Result "0-1';
type Step = [second: number, body: EventBody];
const moved = (second: number, uci: string): Step => [second, { type: 'moved', uci }];
const MOVES = [moved(10, 'Ab1Cb2'), moved(20, 'Eb5Cb4'), moved(25, 'Aa2Aa3'), moved(35, 'Ea4Ea3')];

function fold(timing: Timing, ...steps: Step[]) {
  const challenge = { variant: 'raumschach', timing, side: 'white', listed: false } as const;
  const all: Step[] = [
    [0, { type: 'created', challenge, name: ODD_NAME, firstTurn: 'white', date: 0 }],
    [1, { type: 'joined', name: 'Bo', creatorSide: 'white' }],
    ...steps,
  ];
  return foldEvents(
    all.map(([second, body], index): GameEvent => ({ ...body, seq: index + 1, at: second * 1000 })),
  );
}

test('the clocks start once both have moved, and earn the increment', () => {
  expect(deadlineOf(fold(CLOCK, MOVES[0]))).toBe(10_000 + TERMS.firstMoveMs);
  const record = fold(CLOCK, ...MOVES);
  expect(record.clock?.remainingMs).toEqual({ white: 57_000, black: 52_000 });
  expect(deadlineOf(record)).toBe(35_000 + 57_000);
});

test('a takeback puts both clocks back to where they stood', () => {
  const { clock, moves } = fold(CLOCK, ...MOVES, [50, { type: 'took-back', plies: 1 }]);
  expect(moves).toHaveLength(3);
  expect(clock && [timeLeft(clock, 'white', 51_000), timeLeft(clock, 'black', 51_000)]).toEqual([
    57_000, 59_000,
  ]);
});

test('days are given afresh for each move, and an untimed game has no deadline', () => {
  expect(deadlineOf(fold({ kind: 'days', days: 3 }, ...MOVES))).toBe(35_000 + 3 * DAY_MS);
  expect(deadlineOf(fold({ kind: 'none' }, ...MOVES))).toBeUndefined();
});

test('the fold changes nothing, and refuses a gap', () => {
  const record = fold(CLOCK, ...MOVES);
  const copy = structuredClone(record);
  applyEvent(record, { type: 'took-back', plies: 2, seq: 7, at: 40_000 });
  expect(record).toEqual(copy);
  expect(() => applyEvent(record, { type: 'took-back', plies: 2, seq: 8, at: 0 })).toThrow(
    'in place of 7',
  );
});

test('names stay text in PGN, beside the clocks and the result', () => {
  const record = fold(CLOCK, ...MOVES, [
    40,
    { type: 'ended', result: { winner: 'white', reason: 'resignation' } },
  ]);
  const [reading] = readGames(writePgn(toGame(record)));
  if ('error' in reading) throw reading.error;
  expect(reading.game.tags.get('White')).toBe(ODD_NAME);
  expect(reading.result).toBe('1-0');
  expect(reading.game.mainline().map(({ clockMs }) => clockMs)).toEqual([
    60_000, 60_000, 57_000, 52_000,
  ]);
});

test('the PGN has the date of the player’s own time zone', () => {
  const dateIn = (zone: string) => {
    vi.stubEnv('TZ', zone);
    return toGame(fold(CLOCK)).tags.get('Date');
  };
  expect(['Asia/Tokyo', 'America/Denver'].map(dateIn)).toEqual(['1970.01.01', '1969.12.31']);
});
