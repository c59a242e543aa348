import type { Page } from '@playwright/test';
import { expectMainLine, SHORT_GAME, spareTheEngine } from './support/analysis.ts';
import { button, expect, expectAccessible, saved, switchToGerman, test } from './support/app.ts';
import { expectPiece } from './support/board.ts';
import { openGame } from './support/play.ts';

const game = (white: string, moves: string) =>
  `[White "${white}"]\n[Variant "raumschach"]\n\n${moves} *\n\n`;
const BAD_GAME = game('Careless', '1. Aa2-Aa3 REa5-Ea2');

async function pick(page: Page, text: string, names = { open: 'Open', choose: 'Choose a file' }) {
  await button(page, names.open).click();
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, names.choose).click(),
  ]);
  await picker.setFiles({ name: 'club.pgn', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ page }) => spareTheEngine(page));

test('chooses from a file of many games, past a bad one, which is worded in German too', async ({
  page,
}) => {
  const others = Array.from({ length: 300 }, (_, index) => game(`Player ${index}`, '1. Aa2-Aa3'));
  await page.goto('/#/analysis');
  await pick(page, [others[0], BAD_GAME, ...others.slice(1), game('Zoë', '1. Ab2-Ab3')].join(''));
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('302 games, 1 unreadable');
  await expect(dialog.getByRole('listitem').nth(1)).toContainText(
    /Game 2, line 9, move 1 \(Black\): REa5-Ea2.*blocked on Ea4/,
  );
  await page.getByLabel('Find a game').fill('zoë');
  await expectAccessible(page);
  await button(dialog, /^Open: Zoë/).click();
  await expectMainLine(page, ['Ab2-Ab3']);

  await switchToGerman(page);
  await pick(page, BAD_GAME, { open: 'Öffnen', choose: 'Datei wählen' });
  await expect(page.getByRole('dialog')).toContainText(
    /Partie 1, Zeile 4, Zug 1 \(Schwarz\).*Weg.*Ea4/,
  );
});

test('opens what is pasted or dropped, and lets the rule set be changed', async ({ page }) => {
  await page.goto('/#/analysis');
  await expect(button(page, 'Open')).toBeVisible();
  await page.evaluate(() => navigator.clipboard.writeText('Aa2-Aa3 Ea4-Ea3'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByText('Assumed Raumschach, but another rule set fits too.')).toBeVisible();
  await page.getByLabel('Rule set').selectOption('Raumschach Classic');
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText('Classic');
  await button(page, 'Open: Game 1').click();
  await expectMainLine(page, ['Aa2-Aa3', 'Ea4-Ea3']);
  await expectPiece(page, 'Be1', 'white unicorn');

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    const rgn = '[Variant "Raumschach-Normal-Form"]\n\n1. ♘Ab1–Cb2 *';
    data.items.add(new File([rgn], 'game.rgn'));
    return data;
  });
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await expect(page.getByText('Drop to open')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expectMainLine(page, ['NAb1-Cb2']);
});

test('shares links and a position string, and saves diagrams', async ({ page, browser }) => {
  await page.goto(`/#/analysis?${SHORT_GAME}&ply=2`);
  await button(page, 'Share').click();
  await button(page, 'Copy: Position string').click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /\|5\/1n3\/.* w - - 1 2$/,
  );
  await expectAccessible(page);

  const svg = await saved(page, 'Save as SVG');
  expect(svg.name).toMatch(/^raumschach-\d{4}-\d\d-\d\d-move-2\.svg$/);
  expect(svg.text).toMatch(/<use[^>]*#black-knight[^>]*data-cell="Cb4"/);
  const { bytes: png } = await saved(page, 'Save as PNG');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  // An empty picture of this size packs into far less.
  expect(png.length).toBeGreaterThan(40_000);
  await page.getByLabel('From move').selectOption('2');
  const { bytes: gif } = await saved(page, 'Save as GIF');
  const framesIn = async (data) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(data), type: 'image/gif' });
    await decoder.tracks.ready;
    await decoder.completed;
    return decoder.tracks.selectedTrack.frameCount;
  };
  expect(await page.evaluate(framesIn, [...gif])).toBe(3);

  const friend = await browser.newPage();
  await spareTheEngine(friend);
  await friend.goto(await page.getByLabel('Link to the game', { exact: true }).inputValue());
  await expectMainLine(friend, ['Aa2-Aa3', 'NEb5-Cb4', 'Ac2-Ac3', 'NCb4-Ab3#']);
  await friend.goto(await page.getByLabel('Link to the position', { exact: true }).inputValue());
  await expectMainLine(friend, []);
  await expectPiece(friend, 'Cb4', 'black knight');
  await friend.close();
});

test('a dialog that cannot be loaded says so, and the game goes on', async ({ browser }) => {
  // A page of its own, since this error is expected.
  const page = await browser.newPage();
  await page.route('**/ShareDialog*', (route) => route.abort());
  await openGame(page, { moves: 'Aa2Aa3' });
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog', { name: 'Share' })).toContainText('could not be loaded');
  await button(page, 'Close').click();
  await expectPiece(page, 'Aa3', 'white pawn');
  await page.close();
});
