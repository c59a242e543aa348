import { stepsOf } from '../src/web/shared/teaching/courses/course.ts';
import { COURSES } from '../src/web/shared/teaching/courses/courses.ts';
import { expect, expectAccessible, PHONE, test } from './support/app.ts';
import { cell, clickCell, expectPiece, playMove, playMoves } from './support/board.ts';

// Unit tests play every step of every course.
test('a course can be played to its end, and is remembered', async ({ page }) => {
  const course = COURSES.find(({ id }) => id === 'raumschach-strategy');
  const card = page.getByRole('region', { name: 'Raumschach: Strategy' });
  await page.goto('/#/learn');
  await card.getByRole('link', { name: 'Start the course' }).click();
  const steps = stepsOf(course);
  for (const step of steps) {
    await expect(page).toHaveURL(new RegExp(`/${step.id}$`));
    await playMoves(page, step.solution);
    await expect(page.getByText('Well done.')).toBeVisible();
    // The way on has the focus.
    await page.keyboard.press('Enter');
  }
  await expect(page).not.toHaveURL(/learn/);

  await page.goto('/#/learn');
  await page.reload();
  await expect(card.getByText(`${steps.length} of ${steps.length} steps`)).toBeVisible();
  await card.getByText('Lessons').click();
  await card.getByRole('button', { name: 'Reset progress' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Reset progress' }).click();
  await expect(card.getByText(`0 of ${steps.length} steps`)).toBeVisible();
});

test('mistakes are explained, a hint helps, and the course resumes', async ({ page }) => {
  await page.goto('/#/learn/raumschach/promote');
  await playMove(page, 'Bc3', 'Cc3');
  await expect(page.getByText('You can’t reach the goal from there.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expectPiece(page, 'Bc3', 'white pawn');
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.locator('[data-line=green][data-from=Bc3][data-to=Bc4]')).toBeAttached();

  await page.getByRole('link', { name: 'Rook' }).click();
  await expect(page.getByRole('link', { name: 'Open the handbook' })).toHaveAttribute(
    'href',
    /handbook\/raumschach\/rook$/,
  );
  await playMoves(page, 'Bb2Bb4 Bb4Eb4');
  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveAttribute(
    'href',
    /rook-capture$/,
  );
  await expectAccessible(page);

  await page.goto('/#/learn/raumschach-classic-strategy/above-guard');
  await playMove(page, 'Ab2', 'Ab3');
  await expect(page.getByText(/^Now Black mates with QBc5/)).toBeVisible();
  await expect(page.locator('[data-line=red][data-from=Bc5][data-to=Bc1]').first()).toBeAttached();
  await page.getByRole('button', { name: 'Try again' }).click();
  await playMove(page, 'Bb4', 'Bb1');
  await expect(page.getByText('Well done.')).toBeVisible();
});

test.describe('on a phone, in German', () => {
  test.use({ ...PHONE, locale: 'de-DE' });

  test('a king castles downwards by touch', async ({ page }) => {
    await page.goto('/#/learn/hdc/castle-down');
    await expect(page.getByText('senkrecht rochieren')).toBeVisible();
    await expect(cell(page, 'e1-IV')).toHaveAttribute('role', 'gridcell');
    await expect(page.locator('[data-stage]')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('button', { name: 'Tipp' })).toBeInViewport({ ratio: 1 });
    await clickCell(page, 'e1-IV', 'tap');
    await clickCell(page, 'e1-II', 'tap');
    await expect(page.getByText('Gut gemacht.')).toBeVisible();
    await expectPiece(page, 'e1-III', 'white rook');
  });
});
