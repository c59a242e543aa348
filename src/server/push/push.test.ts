import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { globalAgent } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS } from '../../protocol/terms.ts';
import { temporaryDatabase } from '../testing/databases.ts';
import { OPENING } from '../testing/games.ts';
import { eventually, Member, PASSWORD, seatBoth } from '../testing/members.ts';
import { testServer } from '../testing/servers.ts';
import { later, skipAhead } from '../testing/time.ts';
import { SETTINGS } from '../tournaments/testing/events.ts';
import { isPushService } from './hosts.ts';
import { retryAfterMs } from './post.ts';
import {
  claimsOf,
  type Device,
  type PushService,
  startPushService,
} from './testing/push-service.ts';
import { wordsFor } from './wording.ts';

const BY_DAYS = { timing: { kind: 'days', days: 2 } } as const;
let service: PushService;
let folder: string;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'triagonal-'));
  service = await startPushService(folder);
  globalAgent.options.ca = readFileSync(service.certificate);
});
afterAll(() => {
  // Test files share this process, and the agent's authority overrides a request's.
  delete globalAgent.options.ca;
  service.close();
  rmSync(folder, { recursive: true });
});

const start = (options = {}) => testServer({ pushHosts: [service.host], ...options });
const told = (device: Device, titles: string[]) =>
  eventually(async () => expect(device.titles).toEqual(titles));

async function subscribed(member: Member, language?: string): Promise<Device> {
  const device = service.device();
  await member.get('POST push', { ...device.subscription, language });
  return device;
}

/** White has made the first move, and Black had left before it. */
async function whiteHasMoved(members: [Member, Member], beforehand: () => Promise<unknown>) {
  const pair = await seatBoth(members, BY_DAYS);
  await pair.black.close();
  await beforehand();
  await pair.white.move(OPENING[0]);
  return pair;
}

test('only the browsers’ services, and those of the host, count', () => {
  const counts = (endpoint: string) => isPushService(endpoint, ['push.example:8443']);
  const good = [
    'https://fcm.googleapis.com/fcm/send/a',
    'https://updates.push.services.mozilla.com/wpush/v2/a',
    'https://web.push.apple.com/a',
    'https://wns2-par02p.notify.windows.com/w/?token=a',
    'https://push.example:8443/a',
  ];
  const bad = [
    'http://fcm.googleapis.com/a',
    'https://fcm.googleapis.com:8443/a',
    'https://fcm.googleapis.com.example/a',
    'https://fcm.googleapis.com@other.example/a',
    'https://push.example/a',
    'nonsense',
  ];
  expect([...good, ...bad].filter(counts)).toEqual(good);
});

test('Retry-After is seconds or a date', () => {
  const headers = ['120', 'Thu, 01 Jan 1970 00:00:05 GMT', 'soon', undefined];
  expect(headers.map((header) => retryAfterMs(header, 1000))).toEqual([
    120_000,
    4000,
    undefined,
    undefined,
  ]);
});

describe('a player', () => {
  test('cannot subscribe with an unknown host or a false key', async () => {
    const { subscription } = service.device();
    expect(
      (await new Member((await testServer()).url).fetch('POST push', subscription)).status,
    ).toBe(400);
    const keys = { ...subscription.keys, p256dh: 'B'.repeat(87) };
    expect(await new Member((await start()).url).try('POST push', { ...subscription, keys })).toBe(
      'bad-message',
    );
  });

  test('is told of a challenge, a move, an offer and the end, in each device’s language', async () => {
    const { url } = await start({ publicUrl: 'https://club.example/' });
    const [ada, bo] = [await Member.signedUp(url, 'Ada'), await Member.signedUp(url, 'Bo')];
    const [phone, laptop, adas] = [
      await subscribed(bo, 'de-AT'),
      await subscribed(bo),
      await subscribed(ada),
    ];
    const white = await ada.connect();
    const gameId = await white.create({ ...BY_DAYS, invitee: 'Bo' });
    await told(laptop, ['New challenge']);
    await (await bo.connect()).ask({
      type: 'act',
      gameId,
      seen: 1,
      action: { kind: 'join', name: 'Bo' },
    });
    await white.move(OPENING[0], 2);
    await told(laptop, ['New challenge', 'Your move']);
    await told(phone, ['Neue Herausforderung', 'Du bist am Zug']);
    await white.act({ kind: 'offer', offer: 'takeback' });
    await eventually(async () => expect(laptop.titles[2]).toBe('Ada asks to take back a move'));
    await white.act({ kind: 'resign' });
    await eventually(async () => expect(laptop.titles[3]).toBe('You won'));

    const [, { message, headers }, , last] = laptop.received;
    expect(message).toEqual({
      title: 'Your move',
      body: 'Ada played NAb1-Cb2.',
      language: 'en',
      gameId,
      url: `#/online/${gameId}`,
      waiting: 1,
    });
    expect([last.message.waiting, last.headers.topic]).toEqual([0, headers.topic]);
    expect(headers.topic).not.toContain(gameId);
    const { publicKey } = await ada.get('push');
    expect(claimsOf(headers.authorization, publicKey)).toMatchObject({
      aud: `https://${service.host}`,
      sub: 'https://club.example',
    });
    expect(adas.titles).toEqual([]);
  });

  test('is told of a challenge that was declined or has lapsed, and not of one they cancelled', async ({
    skip,
  }) => {
    const options = {
      database: await temporaryDatabase('SQLite', skip),
      pushHosts: [service.host],
    };
    const server = await testServer(options);
    const [ada, bo] = [new Member(server.url), await Member.signedUp(server.url, 'Bo')];
    const device = await subscribed(ada);
    const [creator, invitee] = [await ada.connect(), await bo.connect()];
    await creator.create(BY_DAYS);
    await creator.act({ kind: 'abort' });
    await creator.create(BY_DAYS);
    await invitee.watch(await creator.create({ ...BY_DAYS, invitee: 'Bo' }));
    await creator.close();
    await invitee.act({ kind: 'abort' });
    await told(device, ['Challenge declined']);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 14 * DAY_MS, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    await later(server, options, 14 * DAY_MS);
    await told(device, ['Challenge declined', 'No opponent found']);
  });

  test('is told that a round has started', async () => {
    const { url } = await start();
    const [ada, bo] = [new Member(url), new Member(url)];
    const device = await subscribed(bo);
    const { id } = await ada.get('POST tournaments', { ...SETTINGS, name: 'Cup' });
    await ada.get(`POST tournaments/${id}/entry`, { name: 'Ada' });
    await bo.get(`POST tournaments/${id}/entry`, { name: 'Bo' });
    await ada.get(`POST tournaments/${id}/orders`, { kind: 'start', round: 1 });
    await told(device, ['Cup: round 1 has started']);
  });

  test('is told of a game in the background, and not of a move that their plan has answered', async () => {
    const { url } = await start();
    const members = [new Member(url), new Member(url)] as const;
    const { white, black, gameId } = await seatBoth(members, BY_DAYS);
    const device = await subscribed(members[1]);
    await black.ask({ type: 'watch', gameId, after: 2, background: true });
    await black.ask({ type: 'plan', gameId, lines: [OPENING.slice(0, 2)] });
    await white.move(OPENING[0]);
    await white.untilSeq(4);
    await white.move(OPENING[2]);
    await told(device, ['Your move']);
    expect(device.received[0].message.body).toContain('Aa2-Aa3');
  });

  test('is sent a message again only as the push service asks', async ({ skip }) => {
    const database = await temporaryDatabase('SQLite', skip);
    const { url } = await start({ database });
    const bo = await Member.signedUp(url, 'Bo');
    const devices = Array.from({ length: 6 }, service.device);
    const [busy, failing, expired, moved, silent, ended] = devices;
    busy.answers.push([429, { 'retry-after': '3600' }]);
    failing.answers.push([500]);
    expired.answers.push([410]);
    moved.answers.push([307, { location: ended.endpoint }]);
    silent.answers.push([0]);
    const { white } = await whiteHasMoved([new Member(url), bo], async () => {
      for (const { subscription } of devices) await bo.get('POST push', subscription);
      await bo.get('DELETE push', { endpoint: ended.endpoint });
    });
    await told(failing, ['Your move', 'Your move']);
    expect(busy.titles).toEqual(['Your move']);
    await skipAhead(database, 3_600_000);
    await told(busy, ['Your move', 'Your move']);
    await white.act({ kind: 'resign' });
    await told(moved, ['Your move', 'You won']);
    expect([expired.titles, ended.titles]).toEqual([['Your move'], []]);
    const { notifications } = await bo.get('account/export');
    expect(notifications.map(({ endpoint }) => endpoint).sort()).toEqual(
      [busy, failing, moved, silent].map(({ endpoint }) => endpoint).sort(),
    );
  });

  test('hears no more on a device whose session was ended', async () => {
    const { url } = await start();
    const [bo, stolen] = [
      await Member.signedUp(url, 'Bo'),
      await Member.signedIn(url, 'Bo', PASSWORD),
    ];
    const [lost, kept] = [await subscribed(stolen), await subscribed(bo)];
    await bo.get('DELETE sessions/others');
    await whiteHasMoved([new Member(url), bo], async () => {});
    await told(kept, ['Your move']);
    await eventually(async () =>
      expect((await bo.get('account/export')).notifications).toHaveLength(1),
    );
    expect(lost.titles).toEqual([]);
  });

  test('loses with the old password what was subscribed as a guest', async () => {
    const bo = new Member((await start()).url);
    await subscribed(bo);
    await bo.enter('POST accounts', { name: 'Bo', password: PASSWORD });
    const { endpoint } = await subscribed(bo);
    expect((await bo.get('account/export')).notifications).toHaveLength(2);
    await bo.get('POST account/password', { password: PASSWORD, newPassword: 'a better one' });
    expect((await bo.get('account/export')).notifications).toMatchObject([{ endpoint }]);
  });

  test('is told after a restart, under the same key, and warned in time', async ({ skip }) => {
    const options = {
      database: await temporaryDatabase('SQLite', skip),
      pushHosts: [service.host],
    };
    let server = await testServer(options);
    const [ada, bo] = [new Member(server.url), new Member(server.url)];
    const key = await bo.get('push');
    const early = service.device();
    await whiteHasMoved([ada, bo], () => bo.get('POST push', early.subscription));
    server = await later(server, options, 0);
    await told(early, ['Your move']);
    expect(await bo.get('push')).toEqual(key);
    const late = await subscribed(bo);
    await later(server, options, 1.75 * DAY_MS);
    await told(early, ['Your move', 'Your time is running out']);
    await told(late, ['Your time is running out']);
    expect(late.received[0].message.body).toBe('You have 6 hours left to move against Ada.');
  });

  test('is told once by several instances, and not while looking at the game on one', async ({
    skip,
  }) => {
    const database = await temporaryDatabase('PostgreSQL', skip);
    const servers = [
      await start({ database }),
      await start({ database }),
      await start({ database }),
    ];
    const members = [new Member(servers[0].url), new Member(servers[1].url)] as const;
    const pair = await seatBoth(members, BY_DAYS);
    await pair.white.ask({ type: 'unwatch' });
    const whites = await Promise.all([0, 1, 2, 3, 4].map(() => subscribed(members[0])));
    const blacks = await subscribed(members[1]);
    await pair.white.move(OPENING[0], 2);
    await pair.black.untilSeq(3);
    await pair.black.move(OPENING[1]);
    for (const device of whites) await told(device, ['Your move']);
    await pair.white.move(OPENING[2], 4);
    await pair.black.untilSeq(5);
    await pair.black.act({ kind: 'offer', offer: 'draw' });
    for (const device of whites) await told(device, ['Your move', 'Bo offers a draw']);
    expect(blacks.titles).toEqual([]);
  });
});

test('if neither player shows up, each is told of a loss, as the app shows it', () => {
  const game = {
    challenge: {},
    names: { creator: 'Ada', joiner: 'Bo' },
    creatorSide: 'white',
    result: { reason: 'aborted', cause: 'no-show' },
  };
  expect(wordsFor({ kind: 'over', seat: 'joiner' }, game, 'en')[0]).toBe('You lost');
});
