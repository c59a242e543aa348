import { expect, test } from 'vitest';
import type { EventBody, Timing } from '../../protocol/events.ts';
import { applyEvent, foldEvents } from '../../protocol/record.ts';
import { moveInPlace } from './move-in-place.ts';
import { newPairing } from './new-game.ts';

const MOVE: EventBody = { type: 'moved', uci: 'Aa2Aa3', lagMs: 40 };
const BODIES: EventBody[] = [
  MOVE,
  MOVE,
  MOVE,
  { type: 'offered', offer: 'draw', side: 'black' },
  MOVE,
  MOVE,
  { type: 'took-back', plies: 2 },
  MOVE,
  { ...MOVE, result: { winner: 'white', reason: 'checkmate' } },
];

test.each<Timing>([
  { kind: 'none' },
  { kind: 'days', days: 3 },
  { kind: 'clock', baseMs: 60_000, incrementMs: 2000 },
])('a record that is moved in place says what its log says, with timing $kind', (timing) => {
  const pairing = {
    white: { key: 'ada', name: 'Ada' },
    black: { key: 'bo', name: 'Bo' },
    terms: { variant: 'raumschach', timing, listed: false },
  } as const;
  const events = [...newPairing(pairing, 0).events];
  let kept = foldEvents(events);
  for (const body of BODIES) {
    const event = { seq: kept.seq + 1, at: 100 * kept.seq ** 2, ...body };
    events.push(event);
    if (event.type === 'moved') moveInPlace(kept, applyEvent(kept, event));
    else kept = applyEvent(kept, event);
    expect(kept).toEqual(foldEvents(events));
  }
});
