import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE_MS } from '../../protocol/terms.ts';
import { GameTime } from '../platform/time/game-time.ts';
import { Guest } from '../testing/guest.ts';
import { Member } from '../testing/members.ts';
import { testServer } from '../testing/servers.ts';
import { PresenceStore } from './store/presence-store.ts';

const CHALLENGE = { listed: true, timing: { kind: 'clock', baseMs: 300_000, incrementMs: 0 } };

test.for([
  [40, true, 'ok'],
  [40, false, 'game-over'],
  [181, true, 'game-over'],
])(
  'after %i minutes, with its maker there: %s, a challenge answers %s',
  async ([minutes, there, answer]) => {
    const { url } = await testServer();
    const [maker, taker] = [await Guest.connect(url), await Guest.connect(url)];
    await taker.watch(await maker.create(CHALLENGE));
    const { now } = GameTime.prototype;
    onTestFinished(() => void vi.restoreAllMocks());
    vi.spyOn(PresenceStore.prototype, 'wasConnectedSince').mockResolvedValue(there);
    vi.spyOn(GameTime.prototype, 'now').mockImplementation(function () {
      return now.call(this) + minutes * MINUTE_MS;
    });
    expect(await taker.act({ kind: 'join', name: 'Bo' })).toBe(answer);
  },
);

test('a challenge that its invitee turns down is declined, and one that its maker ends is not', async () => {
  const { url } = await testServer();
  const [maker, anna] = [
    await Guest.connect(url),
    await (await Member.signedUp(url, 'Anna')).connect(),
  ];
  for (const [by, cause] of [
    [anna, 'declined'],
    [maker, undefined],
  ]) {
    await anna.watch(await maker.create({ invitee: 'Anna' }));
    await by.act({ kind: 'abort' });
    expect(await maker.until(() => maker.record.result)).toEqual({ reason: 'aborted', cause });
  }
});
