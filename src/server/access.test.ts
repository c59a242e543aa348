// Every route, request and topic of the server, tried by those to whom nothing here belongs.

import Fastify from 'fastify';
import { expect, test } from 'vitest';
import { ROUTES } from '../protocol/api.ts';
import { orderSchema } from '../protocol/club/tournament.ts';
import { type ClientRequest, gameRequestSchema } from '../protocol/messages.ts';
import { actAsHost, openRegistry } from './host.ts';
import { guestKeyOf } from './platform/ids.ts';
import { DEFAULT_LIMITS } from './platform/limits.ts';
import { Platform } from './platform/platform.ts';
import { openStorage } from './platform/storage/storage.ts';
import { Device } from './push/testing/push-service.ts';
import { createSubjects, MIGRATIONS } from './subjects.ts';
import { temporaryDatabase } from './testing/databases.ts';
import { OPENING, play } from './testing/games.ts';
import { PLAIN_CHALLENGE } from './testing/guest.ts';
import { beat, eventually, Member, PASSWORD, seatBoth, shown } from './testing/members.ts';
import { testServer } from './testing/servers.ts';
import { SETTINGS } from './tournaments/testing/events.ts';

const valuesOf = (union, field: string): string[] =>
  union.def.options.flatMap(({ shape }) => shape[field].def.values ?? shape[field].options);
const actOption = gameRequestSchema.def.options.find(({ shape }) => 'action' in shape);
const ACTIONS = valuesOf(actOption.shape.action, 'kind');
const ORDERS = valuesOf(orderSchema, 'kind');

const routesFor = (who: string): string[] =>
  Object.keys(ROUTES).filter((route) => ROUTES[route].who === who);

/** Read from the subjects themselves, so that a new one cannot go without a case below. */
async function doorsOfServer(): Promise<string[]> {
  const [app, storage] = [Fastify(), await openStorage(':memory:', MIGRATIONS)];
  const platform = new Platform(storage, DEFAULT_LIMITS, app.log, undefined);
  const doors: string[] = [];
  for (const subject of [...platform.subjects, ...createSubjects(platform)]) {
    doors.push(...Object.keys(subject.routes ?? {}));
    for (const { options } of subject.requests ?? [])
      doors.push(...valuesOf({ def: { options } }, 'type'));
    doors.push(...Object.keys(subject.topics ?? {}).map((kind) => `topic ${kind}`));
  }
  await storage.close();
  return doors;
}

/** All of it is Anna's and Bo's, and unlisted. Cy has entered their tournament, and has its bye. */
async function club() {
  const { url } = await testServer({ limits: { messageBurst: 1000 } });
  const [anna, bo] = [await Member.signedUp(url, 'Anna'), await Member.signedUp(url, 'Bo')];
  const cy = await new Member(url).enter('POST accounts', {
    name: 'Cy',
    password: 'Cy’s own word',
  });
  const { id } = await anna.get('POST tournaments', { ...SETTINGS, listed: false });
  for (const member of [anna, bo, cy]) await member.get(`POST tournaments/${id}/entry`, {});
  await anna.get(`POST tournaments/${id}/orders`, { kind: 'start', round: 1 });
  const past = await beat([anna, bo], { rated: true });
  await eventually(async () => expect(await anna.text('games')).toContain(past));
  const live = await seatBoth([anna, bo]);
  await play(live, OPENING.slice(0, 2));
  await live.white.act({ kind: 'offer', offer: 'draw' });
  const challenge = await (await anna.connect()).create({ invitee: 'Bo' });
  const room = `game/${live.gameId}`;
  await live.white.ask({ type: 'say', room, text: 'Between us' });
  await live.white.ask({ type: 'say', room: `tournament/${id}`, text: 'Among entrants' });
  await live.white.ask({ type: 'subscribe', topic: `chat/${room}` });
  const [line] = (await shown(live.white, `chat/${room}`)).lines;
  await Member.signedUp(url, 'Pest');
  await anna.get('POST blocks', { kind: 'name', id: 'Pest' });
  const [block] = await anna.get('blocks');
  const [session] = (await anna.get('account')).sessions;

  /** What Anna can see of it all, but for what the clock changes. */
  const state = async () => {
    const socket = await anna.connect();
    await socket.ask({ type: 'my-games' });
    await socket.ask({ type: 'subscribe', topic: `chat/${room}` });
    const { rounds, entrants, settings, status, held } = await anna.get(`tournaments/${id}`);
    const tournament = { rounds, settings, status, held, entrants: entrants.slice(0, 2) };
    return [
      socket.last('my-games'),
      socket.last('topic'),
      tournament,
      await anna.get('account/export'),
    ];
  };
  const credentials = [anna, bo].flatMap(({ secret, token = '', recoveryCode }) =>
    [secret, token, recoveryCode].flatMap((each) => [each, guestKeyOf(each)]),
  );
  const secrets = [...credentials, '$argon2', 'Between us', session.id, line.id, block.id];
  return {
    url,
    anna,
    cy,
    id,
    past,
    live: live.gameId,
    challenge,
    room,
    line,
    session,
    block,
    state,
    secrets,
  };
}

type Try = { route: string; body?: object } | ClientRequest;
/** What is tried, and the answer to a stranger, then to Cy if that differs. */
type Case = [Try, stranger: string, player?: string];

function casesIn({
  url,
  id,
  past,
  live,
  challenge,
  room,
  line,
  session,
  block,
}: Awaited<ReturnType<typeof club>>) {
  const get = (route: string) => ({ route });
  const post = (route: string, body: object) => ({ route: `POST ${route}`, body });
  const asAnna = (path: string): Case[] => [
    [
      post(path, { name: 'Anna', password: PASSWORD, newPassword: 'taken over' }),
      'account-needed',
      'wrong-password',
    ],
  ];
  const act = (gameId: string, seen: number, kind: string) =>
    ({
      type: 'act',
      gameId,
      seen,
      action: { kind, name: 'Bo', uci: OPENING[2], offer: 'draw' },
    }) as Try;
  const follow = (topic: string): Try => ({ type: 'subscribe', topic });
  const order = { round: 1, board: 1, entrant: 1, rounds: 1, score: '0-1', on: true };
  const create = (terms: object): Try => ({
    type: 'create',
    name: 'Anna',
    challenge: { ...PLAIN_CHALLENGE, ...terms },
  });
  const tournament = `tournaments/${id}`;

  /** Asked without any id, so the answers may show none. */
  const blind: Record<string, Case[]> = {
    'POST accounts': [[post('accounts', { name: 'ANNA', password: 'taken over' }), 'name-taken']],
    'POST sessions': [
      [post('sessions', { name: 'Anna', password: 'Cy’s own word' }), 'wrong-password'],
    ],
    'POST recovery': [
      [post('recovery', { name: 'Anna', code: '', password: 'taken over' }), 'wrong-code'],
    ],
    'GET account': [[get('account'), 'account-needed', 'ok']],
    'POST account/password': asAnna('account/password'),
    'POST account/recovery-code': asAnna('account/recovery-code'),
    'POST account/bot-token': asAnna('account/bot-token'),
    'POST account/deletion': asAnna('account/deletion'),
    'GET account/export': [[get('account/export?name=Anna'), 'account-needed', 'ok']],
    'DELETE sessions/:which': [session.id, 'others'].map((which) => [
      get(`DELETE sessions/${which}`),
      'account-needed',
      'ok',
    ]),
    'GET account/leave': [[get('account/leave'), 'account-needed', 'ok']],
    'POST account/leave': [[post('account/leave', { days: 1 }), 'account-needed', 'ok']],
    'DELETE account/leave': [[get('DELETE account/leave'), 'account-needed', 'ok']],
    'GET account/listing': [[get('account/listing'), 'account-needed', 'ok']],
    'POST account/listing': [
      [post('account/listing', { listed: false, openToSlowGames: false }), 'account-needed', 'ok'],
    ],
    'GET members': [[get('members'), 'ok']],
    'GET push': [[get('push'), 'ok']],
    'POST push': [[post('push', new Device(url).subscription), 'no-push-service']],
    'DELETE push': [[{ route: 'DELETE push', body: { endpoint: url } }, 'ok']],
    'GET ladder/:variant': [[get('ladder/raumschach'), 'ok']],
    'GET players/:name': [[get('players/Anna'), 'ok']],
    'GET games': [[get('games?player=Anna'), 'ok']],
    'GET games/rated-in-play': [[get('games/rated-in-play'), 'ok']],
    'GET games.pgn': [[get('games.pgn?player=Anna'), 'ok']],
    'GET tournaments': [[get('tournaments'), 'ok']],
    'POST tournaments': [[post('tournaments', { ...SETTINGS, id, listed: false }), 'ok']],
    pair: [
      [
        { type: 'pair', variant: 'hdc', days: 3, rated: true, name: 'Anna' },
        'account-needed',
        'ok',
      ],
    ],
    'GET club': [[get('club'), 'ok']],
    'GET chat/unread': [[get('chat/unread'), 'ok']],
    'GET blocks': [[get('blocks'), 'ok']],
    'DELETE blocks/:id': [[get(`DELETE blocks/${block.id}`), 'ok']],
    'topic club': [[follow('club'), 'ok']],
    'topic reports': [[follow('reports'), 'not-yours']],
    lobby: [[{ type: 'lobby', on: true }, 'ok']],
    'my-games': [[{ type: 'my-games' }, 'ok']],
    create: [
      [create({ rated: true }), 'account-needed', 'ok'],
      [create({ tournament: { id, name: 'x', round: 1 } }), 'ok'],
    ],
    subscribe: [
      [follow('nothing/x'), 'no-such-topic'],
      [follow('constructor/x'), 'no-such-topic'],
    ],
  };
  /** Whoever has the link of a game or tournament may look, and no more. */
  const linked: Record<string, Case[]> = {
    'GET games/:id.pgn': [[get(`games/${live}.pgn`), 'ok']],
    'GET tournaments/:id': [[get(tournament), 'ok']],
    'GET tournaments/:id/games.pgn': [[get(`${tournament}/games.pgn`), 'ok']],
    'GET tournaments/:id/standings.csv': [[get(`${tournament}/standings.csv`), 'ok']],
    'POST tournaments/:id/entry': [
      [post(`${tournament}/entry`, { name: 'Bo' }), 'name-taken', 'ok'],
    ],
    'DELETE tournaments/:id/entry': [
      [get(`DELETE ${tournament}/entry?entrant=1`), 'not-yours', 'ok'],
    ],
    'POST tournaments/:id/orders': ORDERS.map((kind) => [
      post(`${tournament}/orders`, { ...order, kind }),
      'not-yours',
    ]),
    'DELETE tournaments/:id': [[get(`DELETE ${tournament}`), 'not-yours']],
    'POST reports': [
      [post('reports', { kind: 'line', id: line.id, reason: '' }), 'not-a-player'],
      [post('reports', { kind: 'game', id: live, reason: '' }), 'ok'],
    ],
    'POST blocks': [
      [post('blocks', { kind: 'line', id: line.id }), 'not-a-player'],
      [post('blocks', { kind: 'game', id: live }), 'not-a-player'],
    ],
    read: [[{ type: 'read', line: line.id }, 'not-a-player']],
    watch: [[{ type: 'watch', gameId: live, after: 0 }, 'ok']],
    unwatch: [[{ type: 'unwatch', gameId: live }, 'ok']],
    act: ACTIONS.flatMap((kind): Case[] => [
      [act(live, 5, kind), kind === 'join' ? 'seat-taken' : 'not-a-player'],
      [act(challenge, 1, kind), kind === 'join' ? 'not-invited' : 'not-a-player'],
    ]),
    wall: [[{ type: 'wall', tournamentId: id, round: 1, seen: [] }, 'ok']],
    say: [
      [{ type: 'say', room, text: 'Take it!' }, 'not-a-player'],
      [{ type: 'say', room: `tournament/${id}`, text: 'Hello' }, 'not-yours', 'ok'],
    ],
    mute: [[{ type: 'mute', line: line.id, on: true }, 'not-a-player']],
    unsubscribe: [[{ type: 'unsubscribe', topic: `chat/${room}` }, 'ok']],
    'topic chat': [
      [follow(`chat/${room}`), 'not-a-player'],
      [follow(`chat/tournament/${id}`), 'not-yours', 'ok'],
    ],
    plan: [[{ type: 'plan', gameId: live, lines: [] }, 'not-a-player']],
    'topic plan': [[follow(`plan/${live}/creator`), 'not-a-player']],
    'topic leave': [[follow(`leave/${live}`), 'ok']],
    'topic sync': [[follow('sync/Anna'), 'not-yours']],
    'topic tournament': [[follow(`tournament/${id}`), 'ok']],
    'topic rating-changes': [[follow(`rating-changes/${past}`), 'ok']],
  };
  return { blind, linked };
}

test('a stranger and another player can do and read nothing that is not theirs', async () => {
  const world = await club();
  const { blind, linked } = casesIn(world);
  const tried = new Set([
    ...Object.keys({ ...blind, ...linked }),
    ...routesFor('account'),
    ...routesFor('admin'),
  ]);
  expect([...tried].sort()).toEqual((await doorsOfServer()).sort());
  const before = await world.state();

  for (const member of [new Member(world.url), world.cy]) {
    const isStranger = member !== world.cy;
    const socket = await member.connect();
    const hidden = [...world.secrets, ...(isStranger ? ['Among entrants'] : [])];
    const unlisted = [
      world.past,
      world.live,
      world.challenge,
      '[White',
      ...(isStranger ? [world.id] : []),
    ];
    for (const [cases, unseen] of [
      [blind, [...hidden, ...unlisted]],
      [linked, hidden],
    ] as const)
      for (const [attempt, toStranger, toPlayer = toStranger] of Object.values(cases).flat()) {
        const what = `${isStranger ? 'A stranger' : 'Cy'}: ${JSON.stringify(attempt)}`;
        const response = 'route' in attempt && (await member.fetch(attempt.route, attempt.body));
        const body = response ? await response.text() : '';
        const code = response && (response.ok ? 'ok' : JSON.parse(body).code);
        expect(code || (await socket.ask(attempt as ClientRequest)), what).toBe(
          isStranger ? toStranger : toPlayer,
        );
        const received = body + JSON.stringify(socket.messages);
        expect(
          unseen.filter((each) => received.includes(each)),
          what,
        ).toEqual([]);
      }
    expect(socket.messages.filter(({ type }) => type === 'seat')).toEqual([]);
  }
  expect(await world.state()).toEqual(before);
});

test('routes for accounts and admins turn all others away before they read the input', async ({
  skip,
}) => {
  const database = await temporaryDatabase('SQLite', skip);
  const { url } = await testServer({ database });
  const [admin, member] = [await Member.signedUp(url, 'Ada'), await Member.signedUp(url, 'Bo')];
  const host = await openRegistry(database);
  await actAsHost(host, await host.named('Ada'), { kind: 'make-admin' });
  await host.storage.close();
  const adminsBot = Object.assign(
    new Member(url),
    await admin.get('POST account/bot-token', { password: PASSWORD }),
  );
  const forger = Object.assign(new Member(url), { token: admin.secret });
  const adminsSecret = new Member(url, admin.secret);

  const forAdmins = routesFor('admin');
  expect(
    Object.keys(ROUTES).filter((route) => route.includes(' admin/') && !forAdmins.includes(route)),
  ).toEqual([]);
  expect(forAdmins).toEqual(expect.arrayContaining(['POST club', 'POST tournaments/:id/takeover']));
  for (const route of [...routesFor('account'), ...forAdmins]) {
    const answerTo = (asker: Member) =>
      asker.try(route, /^(POST|PUT)/.test(route) ? {} : undefined);
    expect(await answerTo(adminsSecret), route).toBe('account-needed');
    expect(await answerTo(forger), route).toBe('signed-out');
    expect(await answerTo(adminsBot), route).toBe('not-yours');
    if (!forAdmins.includes(route)) continue;
    expect(await answerTo(member), route).toBe('not-yours');
    expect(await answerTo(admin), route).toMatch(/^(ok|bad-message|no-such-.*)$/);
  }
});
