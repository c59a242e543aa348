import { expect, test } from 'vitest';
import { OPENING, play, startGame } from '../testing/games.ts';
import { Guest } from '../testing/guest.ts';
import { Member } from '../testing/members.ts';
import { testServer } from '../testing/servers.ts';
import { SETTINGS } from '../tournaments/testing/events.ts';

async function unfurl(address: string) {
  const html = await (await fetch(address)).text();
  const tags = [...html.matchAll(/property="og:([\w:]+)" content="([^"]*)"/g)];
  const plain = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  return { html, ...Object.fromEntries(tags.map(([, name, content]) => [name, plain(content)])) };
}
const bytesAt = async (address) => Buffer.from(await (await fetch(address)).arrayBuffer());

test('a game’s link shows its players, and a picture that follows the position', async () => {
  const { url } = await testServer();
  const pair = await startGame(url);
  const link = `${url}/game/${pair.gameId}`;
  const before = await unfurl(link);
  expect(before).toMatchObject({ title: 'Ada – Bo', description: 'Raumschach · Move 1' });
  expect(before.html).toContain(`href="../#/online/${pair.gameId}"`);
  const first = await bytesAt(before.image);
  expect([first.toString('latin1', 1, 4), first.readUInt32BE(16), first.readUInt32BE(20)]).toEqual([
    'PNG',
    1200,
    630,
  ]);

  await play(pair, OPENING.slice(0, 2));
  await pair.black.act({ kind: 'resign' });
  const after = await unfurl(link);
  expect(after.description).toBe('Raumschach · 1-0');
  expect(after.image).not.toBe(before.image);
  expect((await bytesAt(after.image)).equals(first)).toBe(false);
});

test('an invitation speaks its sender’s language, and a name stays text', async () => {
  const { url } = await testServer({ publicUrl: 'https://chess.example/club/' });
  const name = '"><script>x';
  const id = await (await Guest.connect(url)).create({}, name);
  const { html, title, image } = await unfurl(`${url}/game/${id}?lang=de`);
  expect(title).toBe(`${name} lädt dich zu einer Partie ein`);
  expect(html).not.toContain('<script>x');
  expect(image).toBe(`https://chess.example/club/game/${id}/picture.png?lang=de&at=0`);
});

test('a tournament’s link shows its name and players', async () => {
  const { url } = await testServer();
  const [anna, bo] = [new Member(url), new Member(url)];
  const { id } = await anna.get('POST tournaments', { ...SETTINGS, name: 'Winter Cup' });
  await anna.get(`POST tournaments/${id}/entry`, { name: 'Anna' });
  await bo.get(`POST tournaments/${id}/entry`, { name: 'Bo' });
  expect((await unfurl(`${url}/tournament/${id}`)).description).toBe('Raumschach · Anna, Bo');
  await anna.get(`POST tournaments/${id}/orders`, { kind: 'start', round: 1 });
  const { title, description, image } = await unfurl(`${url}/tournament/${id}`);
  expect([title, description]).toEqual(['Winter Cup', 'Raumschach · Round 1 · Anna, Bo']);
  expect((await fetch(image)).headers.get('content-type')).toBe('image/png');
});

test.each(['game/0123456789abcdef', 'tournament/%00', 'game/%22%3E%3Cb%3E'])(
  '%s shows nothing, and still leads to the app',
  async (path) => {
    const { url } = await testServer();
    const { html, title } = await unfurl(`${url}/${path}`);
    expect([title, html.includes('<b>'), html.includes('href="../#/online/')]).toEqual([
      undefined,
      false,
      true,
    ]);
    expect((await fetch(`${url}/${path}/picture.png`)).status).toBe(404);
  },
);
