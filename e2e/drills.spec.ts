import { Snapshot } from '../src/game/snapshot.ts';
import { expect, expectAccessible, PHONE, preset, seedChance, test } from './support/app.ts';
import { clickCell } from './support/board.ts';

test.use(PHONE);

async function positionOn(page) {
  const pieces = await page.locator('[data-cell][data-piece]').evaluateAll((cells) =>
    cells.map(({ dataset }) => {
      const [side, role] = dataset.piece.split(' ');
      return [dataset.cell, { side, role }];
    }),
  );
  return Snapshot.empty('raumschach').with({ pieces });
}

test('a drill counts for a minute, and the progress page has its score and the commonest mistake', async ({
  page,
}) => {
  const data = [
    { accuracy: 60, mistakes: ['hanging-piece', 'fork'] },
    { accuracy: 80, mistakes: ['fork'] },
  ].map((review, at) => ({ id: `${at}`, at, variant: 'hdc', side: 'white', ...review }));
  await preset(page, 'triagonal:reviews', { version: 1, data });
  await seedChance(page);
  await page.clock.install();
  await page.goto('/#/drills');
  await page.getByRole('region', { name: 'Find hanging pieces' }).getByRole('link').click();
  await expect(page.getByText('Mark every piece')).toBeVisible();
  await expectAccessible(page);
  // The date stands still, so that a slow machine does not run out of time.
  const start = Date.now();
  await page.clock.setFixedTime(start);
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(page.getByRole('timer')).toHaveText('60');

  const position = await positionOn(page);
  const [hanging] = [...position.pieces].find(
    ([cell, { side, role }]) =>
      role !== 'king' &&
      position.attackers(cell, side === 'white' ? 'black' : 'white').length > 0 &&
      position.attackers(cell, side).length === 0,
  );
  await clickCell(page, hanging, 'tap');
  await expect(page.getByTestId('score')).toHaveText('1');
  await expect(page.locator('[data-stage]')).toBeInViewport({ ratio: 1 });
  await page.clock.setFixedTime(start + 60_000);
  await expect(page.getByText('One point, your best so far.')).toBeVisible();

  await page.goto('/#/progress');
  await page.reload();
  await expect(page.getByRole('row', { name: 'Find hanging pieces 1' })).toBeVisible();

  await expect(page.getByRole('region', { name: 'Accuracy' })).toContainText('70%');
  await expect(page.getByRole('img', { name: 'went from 60% to 80%' })).toBeVisible();
  const mistakes = page.getByRole('region', { name: 'Your most common mistake' });
  await expect(mistakes.locator('strong')).toHaveText('Allowing a fork');
  await expectAccessible(page);
  await mistakes.getByRole('link').click();
  await expect(page.getByLabel('Theme', { exact: true })).toHaveValue('fork');
  await expect(page).toHaveURL(/puzzles\/hdc\//);
});
