import { expect, test, vi } from 'vitest';
import { Audience } from './audience.ts';

test.each([undefined, 'bo'])(
  'who was away before the start is not shown after it (invitee: %s)',
  (invitee) => {
    const tracker = { attend: vi.fn(), count: vi.fn() };
    const audience = new Audience('game', { now: () => 0 }, tracker);
    const watcher = (key: string) => ({ principal: { key, otherKeys: [] }, sendText: vi.fn() });
    const [ada, bo] = [watcher('ada'), watcher('bo')];
    audience.publish([{ seq: 1 }], {
      keys: { creator: 'ada', joiner: invitee },
      record: { seq: 1 },
    });
    audience.add(bo, []);
    const away = { here: false, claimAt: 60_000 };
    audience.showPresence({ creator: away, joiner: away, spectators: 1 });

    tracker.attend.mockClear();
    const record = { seq: 2, startedAt: 500_000 };
    audience.publish([{ seq: 2 }], { keys: { creator: 'ada', joiner: 'bo' }, record });
    expect(tracker.attend).toHaveBeenCalled();
    audience.add(ada, []);
    expect(ada.sendText.mock.calls.map(([json]) => JSON.parse(json).type)).toEqual([
      'seat',
      'events',
    ]);
  },
);
