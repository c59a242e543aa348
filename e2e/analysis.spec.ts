import { readFileSync } from 'node:fs';
import { openTree } from '../src/openings/engine-tree.ts';
import { VARIANTS } from '../src/variants/built-in.ts';
import {
  expectMainLine,
  moveTree,
  SHORT_GAME,
  savedPgn,
  spareTheEngine,
} from './support/analysis.ts';
import { button, expect, expectAccessible, test } from './support/app.ts';
import { expectPiece, playMoves } from './support/board.ts';
import { presetGame } from './support/play.ts';

const TREE = JSON.parse(readFileSync('src/variants/raumschach/openings.generated.json', 'utf8'));
const FIRST_MOVES = openTree(VARIANTS.raumschach, TREE)(VARIANTS.raumschach.start).continuations;

test.beforeEach(({ page }) => spareTheEngine(page));

test('builds a tree of variations that outlasts a reload, and says why a link fails', async ({
  page,
}) => {
  await page.goto('/#/analysis');
  await playMoves(page, 'Aa2Aa3 Ea4Ea3');
  await button(moveTree(page), 'Aa2-Aa3').click();
  await playMoves(page, 'Eb5Cb4');
  await expect(page.getByTestId('variation')).toHaveText('1… NEb5-Cb4');

  await button(page, 'Comment and glyphs').click();
  await page.getByLabel('Comment on 1… NEb5-Cb4').pressSequentially('A <b>trap');
  await button(page, 'Good move').click();
  await button(page, 'Promote the variation').click();
  await expectMainLine(page, ['Aa2-Aa3', 'NEb5-Cb4!']);
  await expectAccessible(page);

  await button(page, 'Good move').press('ArrowDown');
  await expectPiece(page, 'Ea3', 'black pawn');
  await button(page, 'Delete from here').click();
  await expect(page.getByTestId('variation')).toHaveCount(0);
  await button(page, 'Undo the deletion').click();

  await page.reload();
  await expectPiece(page, 'Ea3', 'black pawn');
  expect(await savedPgn(page)).toContain('1. Aa2-Aa3 NEb5-Cb4 $1 {A <b>trap} (1... Ea4-Ea3) *');

  await button(page, /^Analysis board/).click();
  await page.getByLabel('Event or title').fill('Knight trap');
  await button(page, 'Done').click();
  await page.goto('/#/analysis?v=1&variant=hdc&moves=e2-IVe4-IV');
  await expectMainLine(page, ['e4–IV']);
  await button(page, 'Analyses').click();
  await button(page, /^Knight trap/).click();
  await expect(moveTree(page)).toContainText('A <b>trap');

  await button(page, 'Analyses').click();
  await button(page, 'Delete: Knight trap').click();
  await button(page, 'Delete').click();
  await expectMainLine(page, []);
  await button(page, 'Analyses').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/HyperDimension/]);

  await page.goto('/#/analysis?v=1&variant=raumschach&moves=Aa1Aa4');
  await expect(page.getByRole('alert')).toContainText('Aa2');
  await page.goto('/#/analysis?study=elsewhere');
  await expect(page.getByText('it was saved in another browser')).toBeVisible();
});

test('shows the engine’s lines, bar and arrows, previews a line, and plays on from a position', async ({
  page,
}) => {
  await page.goto(`/#/analysis?${SHORT_GAME.replace('.Cb4Ab3', '')}`);
  await page.getByRole('switch', { name: 'Engine' }).check();
  const lines = page.getByRole('list', { name: 'Best lines' }).getByRole('listitem');
  await expect(lines).toHaveCount(3);
  await expect(lines.first()).toHaveText('#-12... NCb4-Ab3#');
  await expect(page.getByRole('img', { name: 'White’s winning chances: 0%' })).toBeVisible();
  await expect(page.locator('[data-line="blue"][data-from="Cb4"][data-to="Ab3"]')).toBeAttached();
  await button(lines.first(), '2... NCb4-Ab3#').hover();
  await expectPiece(page, 'Ab3', 'black knight');
  await page.getByRole('switch', { name: 'Engine' }).uncheck();
  await expectPiece(page, 'Cb4', 'black knight');
  await expectMainLine(page, ['Aa2-Aa3', 'NEb5-Cb4', 'Ac2-Ac3']);

  await page.getByRole('switch', { name: 'Engine' }).check();
  await button(lines.first(), '2... NCb4-Ab3#').click();
  await expect(page.getByTestId('score')).toHaveText('0–1');
  await expect(button(page, 'Play from here')).toBeDisabled();

  await page.getByRole('switch', { name: 'Engine' }).uncheck();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await button(page, 'Play from here').click();
  await button(page, 'Start game').click();
  await expectPiece(page, 'Cb4', 'black knight');
  await playMoves(page, 'Ab2Ab3');
  await expect(page.getByRole('list', { name: 'Moves' }).getByRole('button')).toHaveCount(2);
});

test('explores the engine’s lines, a file and the player’s own games', async ({ page }) => {
  await presetGame(page, { moves: 'Ac2Ac3' });
  await page.goto('/#/analysis');
  await button(page, 'Opening explorer').click();
  const explorer = page.getByRole('region', { name: 'Opening explorer' });
  const rows = explorer.locator('tbody tr');
  await expect(rows).toHaveCount(FIRST_MOVES.length);
  await expect(explorer).toContainText('The engine’s best moves');

  await explorer.getByRole('radio', { name: 'My games' }).check();
  await expect(rows).toHaveText(['Ac2-Ac31']);

  await explorer.getByRole('radio', { name: 'File' }).check();
  const games = [
    '[White "Ada"]\n\n1. Aa3 Ea3 2. Ab3 Eb3 1-0',
    '[White "Bob"]\n\n1. Ab3 Ea3 2. Aa3 Eb3 {Bold.} 0-1',
    '[White "Cy"]\n\n1. RAa1-Aa4 *',
  ];
  const buffer = Buffer.from(games.map((game) => `[Variant "raumschach"]\n${game}`).join('\n\n'));
  await explorer.locator('[type=file]').setInputFiles({ name: 'a.pgn', mimeType: '', buffer });
  for (const move of ['Aa2-Aa3', 'Ea4-Ea3', 'Ab2-Ab3']) await button(explorer, move).click();
  await expect(rows).toHaveText(['Eb4-Eb3250%50%']);
  await expect(explorer.getByRole('status')).toContainText('1 game could not be read');
  await expectAccessible(page);
  await button(explorer, /^Bob/).click();
  await expectMainLine(page, ['Ab2-Ab3', 'Ea4-Ea3', 'Aa2-Aa3', 'Eb4-Eb3']);
  await expect(moveTree(page)).toContainText('Bold.');
});

test('a comment box stays open when another tab has changed the analysis', async ({
  page,
  context,
}) => {
  await page.goto(`/#/analysis?${SHORT_GAME}`);
  await page.waitForURL(/study=/);
  const address = page.url();
  const other = await context.newPage();
  await other.goto(address);
  for (const tab of [page, other]) await button(tab, /^Comment/).click();
  await other.getByRole('textbox').fill('From there');
  await other.reload();
  await expect(other.getByText('From there').first()).toBeVisible();
  await page.getByRole('textbox').fill('From here');
  await expect(page).not.toHaveURL(address);
  await page.keyboard.type(', and more');
  await expect(page.getByRole('textbox')).toHaveValue('From here, and more');
});
