import { describe, expect, test } from 'vitest';
import { DATABASE_KINDS, temporaryDatabase } from '../../testing/databases.ts';
import { Guest, PLAIN_CHALLENGE } from '../../testing/guest.ts';
import { Member, seatBoth } from '../../testing/members.ts';
import { testServer } from '../../testing/servers.ts';
import { SETTINGS } from '../../tournaments/testing/events.ts';

const from = (host: number) => ({ 'x-forwarded-for': `192.0.2.${host}` });

/** Ten challenges under each fresh secret. Resolves to the answers. */
async function flood(url, host, count, terms) {
  const guests = Array.from({ length: count / 10 }, () =>
    Guest.connect(url, undefined, from(host)),
  );
  const request = {
    type: 'create',
    name: `From ${host}`,
    challenge: { ...PLAIN_CHALLENGE, ...terms },
  };
  const post = async (guest) =>
    Promise.all(Array.from({ length: 10 }, async () => (await guest).ask(request)));
  return (await Promise.all(guests.map(post))).flat();
}

describe.each(DATABASE_KINDS)('on %s', (kind) => {
  const server = async (skip, limits = {}) =>
    testServer({ database: await temporaryDatabase(kind, skip), trustProxy: true, limits });

  test('one address may fill an empty lobby, but pushes nobody out of it', async ({ skip }) => {
    const { url } = await server(skip, { openChallengesPerAddress: 71 });
    const [early, neighbour, late] = await Promise.all(
      [1, 2, 3].map((host) => Guest.connect(url, undefined, from(host))),
    );
    const ids = [await early.create({ listed: true }), await neighbour.create({ listed: true })];
    await flood(url, 2, 70, { listed: true });
    await expect(neighbour.create()).rejects.toThrow('too-many-challenges');
    ids.push(await late.create({ listed: true }));
    await late.ask({ type: 'lobby', on: true });
    const { challenges } = late.last('lobby');
    expect(challenges).toHaveLength(50);
    expect(
      challenges
        .slice(0, 3)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(ids.sort());
  });

  test('invitations push neither a game nor a friend’s invitation out of a player’s list', async ({
    skip,
  }) => {
    const { url } = await server(skip);
    const anna = await Member.signedUp(url, 'Anna');
    const { white, gameId } = await seatBoth([anna, new Member(url)]);
    for (const host of [1, 2, 3])
      expect(await flood(url, host, 70, { invitee: 'Anna' })).not.toContain('too-many-games');
    const invitation = await (await Guest.connect(url, undefined, from(4))).create({
      invitee: 'Anna',
    });
    await white.ask({ type: 'my-games' });
    const ids = white.last('my-games').games.map(({ id }) => id);
    expect(ids).toHaveLength(31);
    expect(ids).toEqual(expect.arrayContaining([gameId, invitation]));
  });

  test('nor do many tournaments push out another address’s', async ({ skip }) => {
    const { url } = await server(skip);
    for (const host of [1, ...Array(28).fill(2), ...Array(28).fill(3)])
      await new Member(url).try(
        'POST tournaments',
        { ...SETTINGS, name: `At ${host}` },
        from(host),
      );
    const listed = await new Member(url).get('tournaments');
    expect(listed).toHaveLength(50);
    expect(listed.at(-1).settings.name).toBe('At 1');
  });
});
