import { arrange } from '../src/web/shared/teaching/arrangement.ts';
import { expect, expectAccessible, PHONE, switchOffWebGl, test } from './support/app.ts';
import { expectPiece, playMove } from './support/board.ts';
import { countDrawing, cubePoint, drawnAfter, framesOnceIdle } from './support/cube.ts';
import { openGame } from './support/play.ts';

/** Beside the flat view, unless `showCube` has another way to it. */
async function openCube(
  page,
  pieces,
  showCube = () => page.getByRole('radio', { name: 'Both' }).check(),
) {
  await openGame(page, { fen: arrange('raumschach', { pieces }).fen() });
  await showCube();
}

const cubeOf = (page) => page.locator('[data-cube]');
const levelButton = (page, name) => page.getByRole('button', { name: `Focus on ${name} ` });
const at = (page, cell, options = {}) => cubePoint(page, 'raumschach', cell, options);

test('the mouse reaches a target behind a piece, and a lost cube can be restarted', async ({
  page,
}) => {
  await openCube(page, 'KAc1 RAa2 PAe2 nEb5 kEe5');
  await expect(levelButton(page, 'A')).toBeVisible();
  await page.getByRole('button', { name: 'View from the front' }).click();
  const front = { preset: 'front' };

  const hidden = await at(page, 'Ac2', front);
  await expect(async () => {
    await page.mouse.move(hidden[0], hidden[1] + 1);
    await page.mouse.move(...hidden);
    await expect(cubeOf(page).getByText('Ac1')).toBeVisible({ timeout: 1000 });
  }, 'the king stands in front of Ac2').toPass();
  await page.mouse.click(...(await at(page, 'Aa2', { ...front, lift: 0.4 })));
  await expect(page.locator('[data-cell="Ac2"]')).toHaveAttribute('data-target');
  await page.mouse.click(...hidden);
  await expectPiece(page, 'Ac2', 'white rook');

  await page.mouse.click(...(await at(page, 'Eb5', { ...front, lift: 0.4 })));
  await page.mouse.click(...(await at(page, 'Cb4', front)));
  await expectPiece(page, 'Cb4', 'black knight');

  await page.mouse.move(...(await at(page, 'Cc2', { ...front, lift: 0 })));
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(...(await at(page, 'Dd2', { ...front, lift: 0 })));
  await page.mouse.up({ button: 'right' });
  await expect(page.locator('[data-line=green][data-from=Cc2][data-to=Dd2]')).toBeAttached();

  await page
    .locator('[data-cube] canvas')
    .evaluate((canvas) =>
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    );
  await expect(page.getByText('The browser has stopped the cube’s graphics.')).toBeVisible();
  await page.getByRole('button', { name: 'Restart the cube' }).click();
  await expect(levelButton(page, 'A')).toBeVisible();
});

test('the cube takes drags and keys, frames the part in play, and turns without moving', async ({
  page,
}) => {
  await openCube(page, 'KAc1 RAa2 PAe2 kBe5');
  const place = () => levelButton(page, 'A').evaluate(({ style }) => style.translate);
  await expect(levelButton(page, 'A')).toBeVisible();
  const home = await place();
  await page.mouse.move(...(await at(page, 'Aa2', { lift: 0.4 })));
  await page.mouse.down();
  await page.mouse.move(...(await at(page, 'Ca2')), { steps: 3 });
  await page.mouse.up();
  await expectPiece(page, 'Ca2', 'white rook');
  expect(await place(), 'the camera stays').toBe(home);

  for (const key of ['n', 'Enter', 'ArrowLeft', 'PageDown', 'Enter'])
    await cubeOf(page).getByRole('application').press(key);
  await expectPiece(page, 'Ad5', 'black king');
  await page.getByRole('button', { name: 'Zoom to the action' }).click();
  await expect.poll(place).not.toBe(home);

  await page.getByRole('button', { name: 'Reset the view' }).click();
  await expect.poll(place).toBe(home);
  const label = levelButton(page, 'A');
  const [x, y] = await at(page, 'Ca4');
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 20, { steps: 2 });
  await page.mouse.up();
  await expect.poll(place).not.toBe(home);
  await expect(page.locator('[data-target]')).toHaveCount(0);

  await page.getByRole('slider', { name: 'Level spacing' }).fill('4');
  await label.click();
  await expect(label).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Reset the view' }).click();
  await expect.poll(place).toBe(home);
  await expect(label).toHaveAttribute('aria-pressed', 'false');
  await cubeOf(page).getByRole('application').press('Shift+ArrowUp');
  await expect.poll(place).not.toBe(home);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap moves, and asks which is meant of targets behind one another', async ({ page }) => {
    const view = page.getByRole('combobox', { name: 'View' });
    await openCube(page, 'KAa1 QEc3 kEa4', () => view.selectOption('Cube'));
    await expect(levelButton(page, 'A')).toBeVisible();
    await page.getByRole('slider', { name: 'Level spacing' }).fill('1.25');
    const place = () => levelButton(page, 'A').evaluate(({ style }) => style.translate);
    const top = { preset: 'top', spacing: 1.25 };
    const before = await place();
    await page.getByRole('button', { name: 'View from above' }).tap();
    await expect.poll(place).not.toBe(before);
    await page.touchscreen.tap(...(await at(page, 'Ec3', { ...top, lift: 0.5 })));
    await expect(cubeOf(page).getByText('Ec3')).toBeVisible();
    await page.touchscreen.tap(...(await at(page, 'Cc3', top)));
    const chooser = page.getByRole('group', { name: 'Which cell?' });
    await expect(chooser.getByRole('button', { name: 'Ec2' })).toBeVisible();
    await chooser.getByRole('button', { name: 'Cc3' }).tap();
    await view.selectOption('Flat');
    await expectPiece(page, 'Cc3', 'white queen');
  });
});

test('the cube draws HDC in 100 calls, nothing while idle, and a move until it is over', async ({
  page,
}) => {
  await countDrawing(page);
  await page.goto('/#/handbook/hdc/setup');
  await page.getByRole('radio', { name: 'Cube', exact: true }).check();
  await expect(levelButton(page, 'IV')).toBeVisible();
  const settled = await drawnAfter(page, 5);
  expect(settled.calls).toBeGreaterThan(14);
  expect(settled.calls).toBeLessThanOrEqual(100);
  expect(await drawnAfter(page, 20)).toEqual(settled);

  await page.goto('/#/handbook/raumschach/promotion');
  await expect(levelButton(page, 'A')).toBeVisible();
  async function framesOfMove() {
    const start = await framesOnceIdle(page);
    await page.getByRole('button', { name: 'Show me' }).click();
    await expect(page.getByText('Played:')).toBeVisible();
    return (await framesOnceIdle(page)) - start;
  }
  expect(await framesOfMove()).toBe(1);

  await page.getByRole('button', { name: 'Reset', exact: true }).click();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.locator('[data-motion=reduced]')).toHaveCount(0);
  expect(await framesOfMove()).toBeGreaterThan(1);
});

test('without WebGL the cube says so, and the flat view plays on', async ({ page }) => {
  await switchOffWebGl(page);
  await openCube(page, 'KAc1 RAa2 PAe2 kEe5');
  await expect(page.getByText('The cube needs WebGL 2')).toBeVisible();
  await playMove(page, 'Aa2', 'Ca2');
  await expectPiece(page, 'Ca2', 'white rook');
});
