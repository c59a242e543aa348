import { expect, test } from 'vitest';
import { timeLeft } from '../../../game/clock.ts';
import { foldEvents } from '../../../protocol/record.ts';
import { DAY_MS } from '../../../protocol/terms.ts';
import { clockWithLeave } from './leave.ts';

test('the clock runs before and after its player’s leave, and stands during it', () => {
  const challenge = {
    variant: 'raumschach',
    timing: { kind: 'days', days: 3 },
    side: 'white',
    listed: false,
  } as const;
  const record = foldEvents([
    { type: 'created', seq: 1, at: 0, challenge, name: 'Ada', firstTurn: 'white', date: 0 },
    { type: 'joined', seq: 2, at: 0, name: 'Bo', creatorSide: 'white' },
  ]);
  const away = [{ from: DAY_MS, until: 5 * DAY_MS }];
  const daysLeft = (leave, day: number) =>
    timeLeft(clockWithLeave(record, leave, day * DAY_MS), 'white', (day + 0.5) * DAY_MS) / DAY_MS;
  expect([2, 4, 6].map((day) => daysLeft({ creator: away, joiner: [] }, day))).toEqual([2, 2, 0.5]);
  expect(daysLeft({ creator: [], joiner: away }, 2)).toBe(0.5);
});
