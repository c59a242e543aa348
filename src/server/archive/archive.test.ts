import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readGames } from '../../game/pgn/read.ts';
import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import { DATABASE_KINDS, temporaryDatabase, temporaryFolder } from '../testing/databases.ts';
import { PLAIN_CHALLENGE } from '../testing/guest.ts';
import { beat, eventually, Member, PASSWORD, seatBoth } from '../testing/members.ts';
import { testServer } from '../testing/servers.ts';

const found = async (member: Member, query = '') =>
  (await member.get(`games?${query}`)).games.map(({ id }) => id);

describe.each(DATABASE_KINDS)('on %s', (kind) => {
  test('ratings, the ladder and searches, in which unlisted games stay unlisted', async ({
    skip,
  }) => {
    const { url } = await testServer({ database: await temporaryDatabase(kind, skip) });
    const [anna, bo, cy] = await Promise.all(
      ['Anna', 'Bo', 'Cy'].map((name) => Member.signedUp(url, name)),
    );
    const stranger = new Member(url);
    const open = await beat([anna, bo], { rated: true, listed: true });
    await eventually(async () => expect(await found(anna)).toEqual([open]));
    const hidden = await beat([bo, anna], { rated: true });
    const casual = await beat(
      [new Member(url), anna],
      { listed: true, variant: 'raumschach-classic' },
      ['100% Di', 'x'],
    );
    await eventually(async () => expect(await found(anna)).toContain(hidden));
    const unplayed = await seatBoth([anna, bo], { rated: true });
    await unplayed.black.act({ kind: 'resign' });
    await eventually(async () =>
      expect(await found(anna)).toEqual([unplayed.gameId, casual, hidden, open]),
    );

    const { ratings } = await stranger.get('players/anna');
    expect(ratings).toMatchObject([{ variant: 'raumschach', games: 2, provisional: true }]);
    expect(ratings[0].history.map(({ rating }) => rating)).toEqual([1662, 1433]);
    const ladder = await stranger.get('ladder/raumschach');
    expect(ladder.map(({ name, rating }) => `${name} ${rating}`)).toEqual(['Bo 1567', 'Anna 1433']);
    expect(await stranger.get('ladder/hdc')).toEqual([]);
    expect(await anna.try('POST account/bot-token', { password: PASSWORD })).toBe(
      'has-rated-games',
    );

    for (const outsider of [stranger, cy])
      for (const route of [
        'games',
        'games?player=Anna',
        'games.pgn',
        'players/Anna',
        'ladder/raumschach',
      ])
        expect(await outsider.text(route), route).not.toMatch(new RegExp(`${hidden}|White "Bo"`));
    const today = new Date((await cy.get('games')).games[0].ended).toISOString().slice(0, 10);
    expect(await found(cy, 'player=anna&result=won')).toEqual([open]);
    expect(await found(bo, 'player=anna&result=lost')).toEqual([casual, hidden]);
    expect(await found(cy, 'player=100%25+di')).toEqual([casual]);
    expect(await found(cy, 'variant=raumschach&result=white')).toEqual([open]);
    expect(await found(cy, `from=${today}&to=${today}`)).toContain(casual);
    const dayEast = new Date((await cy.get('games')).games[0].ended + 840 * 60_000)
      .toISOString()
      .slice(0, 10);
    expect(await found(cy, `from=${dayEast}&to=${dayEast}&zone=840`)).toContain(casual);
    expect(await found(cy, `from=${dayEast}&to=${dayEast}&zone=-720`)).toEqual([]);
    for (const query of ['result=draw', 'to=2020-01-01', 'from=2999-01-01', 'player=%25'])
      expect(await found(cy, query), query).toEqual([]);
    for (const query of ['result=won', 'from=2026-02-30', 'variant=chess', 'after=1'])
      expect(await cy.try(`games?${query}`), query).toBe('bad-message');

    expect(
      readGames(await bo.text('games.pgn?variant=raumschach')).map(({ game }) =>
        game?.tags.get('WhiteElo'),
      ),
    ).toEqual(['1433', '1338', '1500']);
    expect(await stranger.text(`games/${hidden}.pgn`)).toContain('[White "Bo"]');
    const dayIn = async (zone: number) =>
      /\[Date .*/.exec(await stranger.text(`games/${hidden}.pgn?zone=${zone}`))?.[0];
    expect(await dayIn(720)).not.toBe(await dayIn(-720));
    expect(await stranger.try(`games/${'x'.repeat(16)}.pgn`)).toBe('no-such-game');
  });

  test('pages follow one another without gap or repeat', async ({ skip }) => {
    const { url } = await testServer({ database: await temporaryDatabase(kind, skip) });
    const member = new Member(url);
    const ids = await Promise.all(
      Array.from({ length: CLUB_TERMS.archivePage + 2 }, async () => {
        const { gameId, black } = await seatBoth([new Member(url), member]);
        await black.act({ kind: 'resign' });
        return gameId;
      }),
    );
    await eventually(async () => {
      const { games, next } = await member.get('games');
      const all = [...games.map(({ id }) => id), ...(await found(member, `after=${next}`))];
      expect(all.sort()).toEqual(ids.sort());
    });
  });
});

test('a rated game takes two accounts and the usual start, and a named one that player', async () => {
  const { url } = await testServer();
  const [anna, bo, cy, guest] = await Promise.all([
    ...['Anna', 'Bo', 'Cy'].map(async (name) => (await Member.signedUp(url, name)).connect()),
    new Member(url).connect(),
  ]);
  const create = (socket: typeof anna, terms: object) =>
    socket.ask({ type: 'create', name: 'x', challenge: { ...PLAIN_CHALLENGE, ...terms } });
  expect(await create(guest, { rated: true })).toBe('account-needed');
  expect(await create(anna, { rated: true, fen: 'any' })).toBe('rated-from-position');
  for (const invitee of ['Nobody', 'Anna'])
    expect(await create(anna, { invitee })).toBe('no-such-player');
  const join = async (socket: typeof anna, gameId: string) => {
    await socket.watch(gameId);
    return socket.act({ kind: 'join', name: 'Bo' });
  };
  expect(await join(guest, await anna.create({ rated: true }))).toBe('account-needed');
  const named = await anna.create({ invitee: 'bo' });
  for (const other of [guest, cy]) expect(await join(other, named)).toBe('not-invited');
  expect(await join(bo, named)).toBe('ok');
});

test('the finished games of the first version’s database enter the archive', async () => {
  const database = join(temporaryFolder(), 'copy.db');
  copyFileSync(join(import.meta.dirname, '../testing/version-1.db'), database);
  const ada = new Member((await testServer({ database })).url, 'a'.repeat(32));
  await eventually(async () => expect(await found(ada, 'player=Ada')).toHaveLength(1));
  expect(await ada.text('games.pgn')).toMatch(/\[(White|Black) "Bo"\]/);
});
