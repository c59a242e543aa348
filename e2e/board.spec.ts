import type { Page } from '@playwright/test';
import { position } from '../src/board/testing/positions.ts';
import { Snapshot } from '../src/game/snapshot.ts';
import { MENAGERIE } from '../src/notation/testing/rule-sets.ts';
import { expect, expectAccessible, PHONE, switchToGerman, test } from './support/app.ts';
import { cell, clickCell, expectPiece, playMove } from './support/board.ts';
import { openGame } from './support/play.ts';

test.use({ reducedMotion: 'no-preference' });

const RAUMSCHACH = Snapshot.fromFen('raumschach');
const HDC = Snapshot.fromFen('hdc');

function startFrom(page: Page, snapshot: Snapshot) {
  return openGame(page, { variant: snapshot.variant.ref, fen: snapshot.fen() });
}

async function centreOf(page: Page, name: string) {
  const box = await cell(page, name).boundingBox();
  if (!box) throw new Error(`${name} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function drag(page: Page, from: string, to: string, button: 'left' | 'right' = 'left') {
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button });
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up({ button });
}

async function toggle(page: Page, ...names: string[]) {
  await page.getByRole('button', { name: 'View and aids' }).click();
  await page.getByText('More settings', { exact: true }).click();
  for (const name of names) await page.getByRole('switch', { name }).click();
  await page.keyboard.press('Escape');
}

async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Lists the pieces that slide from now on. */
async function watchSlides(page: Page) {
  const slides = await page.evaluateHandle(() => {
    const cells: unknown[] = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      if (this.matches('[data-figure]'))
        cells.push(this.parentElement?.dataset.cell ?? this.dataset.figure);
      return animate.apply(this, args);
    };
    return cells;
  });
  return () => slides.jsonValue();
}

const line = (page: Page, kind: string, from: string, to: string) =>
  page.locator(`[data-line="${kind}"][data-from="${from}"][data-to="${to}"]`);
const refusal = (page: Page) => page.locator('[data-board]').getByRole('alert');

for (const view of ['Stack', 'Flat']) {
  test(`${view}: moves by click and by drag, and says why a move is refused`, async ({ page }) => {
    await startFrom(page, RAUMSCHACH);
    await page.getByRole('radio', { name: view }).check();
    const slides = await watchSlides(page);
    await cell(page, 'Cb2').hover();
    await expect(page.locator('[data-hover="column"]')).toHaveCount(4);

    await cell(page, 'Ab1').click();
    await expect(page.locator('[data-target]')).toHaveCount(6);
    await cell(page, 'Cb2').click();
    await expectPiece(page, 'Cb2', 'white knight');
    await expect(line(page, 'last-move', 'Ab1', 'Cb2')).toBeAttached();
    await expect(page.getByRole('log')).toContainText('White knight from Ab1 to Cb2.');

    await drag(page, 'Ea5', 'Ea3');
    await expect(refusal(page)).toHaveText('The way is blocked on Ea4.');
    await expect(cell(page, 'Ea4')).toHaveAccessibleName(/at fault/);
    await drag(page, 'Eb5', 'Cb4');
    await expectPiece(page, 'Cb4', 'black knight');
    expect(await slides(), 'a dropped piece is already there').toEqual(['Cb2']);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
    await playMove(page, 'Ac2', 'Ac3');
    await expectPiece(page, 'Ac3', 'white pawn');
    expect(await slides()).toEqual(['Cb2']);
  });
}

test('is played by keyboard alone, promotion included', async ({ page }) => {
  await startFrom(page, position('raumschach', 'KAa1 PBc4 kEe5 pEa4'));
  await page.locator('[data-cell][tabindex="0"]').focus();
  await press(page, 'ArrowUp PageUp ArrowRight');
  await expect(cell(page, 'Bb2')).toBeFocused();
  await press(page, 'n Enter');
  await expect(cell(page, 'Cc4')).toHaveAccessibleName(/could never promote/);
  await press(page, 'ArrowUp Enter');
  await expect(page.getByRole('dialog', { name: 'Promote to' }).getByRole('button')).toHaveCount(5);
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(cell(page, 'Bc5')).toBeFocused();
  await press(page, 'ArrowDown Space n Enter u');
  await expectPiece(page, 'Bc5', 'white unicorn');
  await expect(cell(page, 'Bc5')).toBeFocused();

  const field = page.getByRole('combobox', { name: 'Type a move' });
  await field.fill('KEe3');
  await press(page, 'Enter');
  await expect(refusal(page)).toContainText('does not move from Ee5 to Ee3');
  await field.fill('ea4');
  await expect(page.getByRole('option')).toHaveText(['Ea4-Da4', 'Ea4-Ea3']);
  await press(page, 'ArrowDown ArrowDown');
  await expect(line(page, 'blue', 'Ea4', 'Ea3')).toBeAttached();
  await press(page, 'Enter');
  await expectPiece(page, 'Ea3', 'black pawn');
  await expect(field).toBeEmpty();
});

test('helps to read a position', async ({ page }) => {
  await startFrom(page, position('raumschach', 'KBe1 RAc1 nAc4 rAe2 kEa5'));
  await cell(page, 'Ac1').click();
  await expect(cell(page, 'Ac3')).toHaveAccessibleName('Ac3, target');
  await expect(cell(page, 'Ac4')).toHaveAccessibleName('Ac4, black knight, capture');
  await expect(cell(page, 'Ac2')).toHaveAccessibleName('Ac2, target, covered by the opponent');
  await cell(page, 'Ac2').hover();
  await expect(line(page, 'attack', 'Ae2', 'Ac2')).toBeAttached();

  await cell(page, 'Ac1').click();
  await cell(page, 'Ae2').click();
  await expect(page.locator('[data-status]')).toContainText('Preview: black rook on Ae2');
  await cell(page, 'Ae3').click();
  await expect(refusal(page)).toHaveText('It’s the other side’s turn.');

  await expect(cell(page, 'Ac4')).toHaveAccessibleName('Ac4, black knight');
  const ground = () =>
    cell(page, 'Cc3')
      .locator('rect')
      .first()
      .evaluate((it) => getComputedStyle(it).fill);
  const plain = await ground();
  await toggle(page, 'Attacked and undefended', 'Show attackers', 'Unicorn and bishop');
  await expect(cell(page, 'Ac4')).toHaveAccessibleName(/attacked and undefended/);
  expect(await ground()).not.toBe(plain);
  await cell(page, 'Ac2').hover();
  await expect(line(page, 'defence', 'Ac1', 'Ac2')).toBeAttached();

  await playMove(page, 'Ac1', 'Ab1');
  await playMove(page, 'Ae2', 'Be2');
  await expect(line(page, 'check', 'Be2', 'Be1')).toBeAttached();
  await expect(cell(page, 'Bd2')).toHaveAccessibleName(/covered: black/);
  await expect(cell(page, 'Bd1')).toHaveAccessibleName(/free for the king/);
  await playMove(page, 'Ab1', 'Ab2');
  await expect(refusal(page)).toHaveText('That would leave the king in check from Be2.');

  await page.getByRole('button', { name: 'Legend and keys' }).click();
  await expect(page.getByRole('dialog')).toContainText('The king can escape here');
  await expectAccessible(page);
});

test('the stack is the default here, shows the path to a target, and takes drawings', async ({
  page,
}) => {
  await startFrom(page, RAUMSCHACH);
  await expect(page.getByRole('radio', { name: 'Stack' })).toBeChecked();
  await cell(page, 'Bc1').click();
  await cell(page, 'Ec4').hover();
  const beads = line(page, 'path', 'Bc1', 'Ec4').locator('[data-through]');
  await expect(beads).toHaveCount(2);
  const [bead, passed] = [await beads.first().boundingBox(), await centreOf(page, 'Cc2')];
  expect(
    Math.hypot(bead.x + bead.width / 2 - passed.x, bead.y + bead.height / 2 - passed.y),
  ).toBeLessThan(2);

  await cell(page, 'Bc1').click();
  await drag(page, 'Bb1', 'Ee4', 'right');
  await cell(page, 'Cc3').click({ button: 'right', modifiers: ['Shift'] });
  await expect(line(page, 'green', 'Bb1', 'Ee4')).toBeAttached();
  await expect(cell(page, 'Cc3').locator('[data-circle="red"]')).toBeAttached();
  await cell(page, 'Ca3').click();
  await expect(page.locator('[data-line], [data-circle]')).toHaveCount(0);

  await page.getByRole('button', { name: 'Draw arrows and circles' }).click();
  await cell(page, 'Ab1').click();
  await cell(page, 'Cb2').click();
  await expect(line(page, 'green', 'Ab1', 'Cb2')).toBeAttached();
  await expectPiece(page, 'Ab1', 'white knight');
});

test('a rule set with a box and pieces of its own plays in every view', async ({ page }) => {
  const start = Snapshot.fromFen(MENAGERIE);
  await startFrom(page, start);
  let now = start;
  for (const view of ['Stack', 'Flat', 'Both']) {
    await page.getByRole('radio', { name: view }).check();
    await expect(page.locator('[data-cell]')).toHaveCount(6 * 5 * 4);
    const move = now.legalMoves().find(({ piece }) => !MENAGERIE.pieces[piece].art);
    await playMove(page, move.from, move.to);
    await expect(page.locator('[data-last-move]')).toContainText(
      MENAGERIE.pieces[move.piece].name,
      { ignoreCase: true },
    );
    now = now.after(move);
  }
  await expect(page.getByRole('button', { name: /^Focus on/ })).toHaveCount(4);
  await expect(page.getByRole('button', { name: /^Focus on/ }).first()).toBeVisible();
});

test('in German, D asks between Dame and duke, and promotes to the Dame', async ({ page }) => {
  await startFrom(page, position('hdc', 'Ka1-I Qd1-IV De1-V pb2-III kh8-VII'));
  await switchToGerman(page);
  await page.getByRole('combobox', { name: 'Zug eingeben' }).fill('De2-IV');
  await press(page, 'Enter');
  await expect(page.getByRole('option')).toHaveText([/Dame/, /Duke/]);
  await press(page, 'ArrowDown Enter');
  await expectPiece(page, 'e2-IV', 'white queen');
  await playMove(page, 'b2-III', 'b1-III');
  await expect(page.locator('[data-promotion=duke] kbd')).toHaveText('H');
  await press(page, 'd');
  await expectPiece(page, 'b1-III', 'black queen');
});

test('fits HDC on the screen, slices it three ways and remembers how', async ({ page }) => {
  await startFrom(page, HDC);
  const grids = page.getByRole('grid');
  await expect(page.getByRole('gridcell')).toHaveCount(512);
  for (const grid of await grids.all()) await expect(grid).toBeInViewport({ ratio: 1 });
  expect((await cell(page, 'a1-I').boundingBox())?.width).toBeGreaterThanOrEqual(24);

  const kingIsNearer = async () =>
    (await centreOf(page, 'e1-IV')).y > (await centreOf(page, 'e8-IV')).y;
  expect(await kingIsNearer()).toBe(true);
  await page.getByRole('button', { name: 'Flip the board' }).click();
  await expect.poll(kingIsNearer).toBe(false);

  await page.getByRole('radio', { name: 'File' }).check();
  await expect(page.getByRole('grid', { name: 'File e' }).locator('[data-piece]')).toHaveCount(32);
  await page.getByRole('radio', { name: 'Rank' }).check();
  await page.getByRole('button', { name: 'One slice enlarged' }).click();
  await playMove(page, 'b1-IV', 'b3-V');
  await page.reload();
  await expect(grids).toHaveAccessibleName('Rank 3');
  await expectPiece(page, 'b3-V', 'white knight');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('plays HDC by touch, with thumbnails and confirmation', async ({ page, context }) => {
    await startFrom(page, HDC);
    expect((await cell(page, 'e1-IV').boundingBox())?.width).toBeGreaterThanOrEqual(32);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await cell(page, 'b1-IV').tap();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Enlarge Layer V, 2 targets' }).tap();
    await cell(page, 'b3-V').tap();
    await expectPiece(page, 'b3-V', 'white knight');

    const finger = await context.newCDPSession(page);
    const [start, end] = [await centreOf(page, 'a7-V'), await centreOf(page, 'a5-V')];
    await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
    await finger.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [end] });
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectPiece(page, 'a5-V', 'black pawn');

    await toggle(page, 'Confirm moves on a touch screen');
    await clickCell(page, 'e2-IV', 'tap');
    await clickCell(page, 'e4-IV', 'tap');
    await expect(line(page, 'pending', 'e2-IV', 'e4-IV')).toBeAttached();
    await expectPiece(page, 'e4-IV', undefined);
    await page.getByRole('button', { name: 'Yes, pawn to E4–IV' }).tap();
    await expectPiece(page, 'e4-IV', 'white pawn');
  });
});
