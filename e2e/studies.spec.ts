import { expectMainLine, spareTheEngine } from './support/analysis.ts';
import { button, expect, expectAccessible, test } from './support/app.ts';
import { playMoves } from './support/board.ts';

const FILE = `[Event "Club evening"]\n[ChapterName "The race"]\n[Variant "raumschach"]
1. Aa3 {The edge pawn runs.} Ee3 $201 (1... Dc3 2. Aa4) 2. Aa4 *

[ChapterName "The trap"]\n[Variant "raumschach"]\n[ChapterMode "gamebook"]
1. Ae3 {Safe.} (1. Ac3 {Too loose.}) *

[ChapterName "A mate"]\n[Variant "raumschach"]\n[Stipulation "#1"]
[FEN "1Q3/5/5/5/5|5/5/5/5/5|5/5/5/5/5|5/5/5/2K2/5|5/5/5/5/k4 w - - 0 1"]
*`;

test('a file of many games is a study to solve, arrange, print and save', async ({ page }) => {
  await spareTheEngine(page);
  await page.goto('/#/analysis');
  await button(page, 'Open').click();
  await page.getByLabel('Or paste here').fill(FILE);
  await button(page, 'Read text').click();
  await expectMainLine(page, [/Aa2-Aa3/, /Ee4-Ee3/, /Aa3-Aa4/]);

  await button(page, 'Next chapter').click();
  const remark = page.getByTestId('remark');
  await expect(remark).toContainText('Find the move for White.');
  await playMoves(page, 'Ac2Ac3');
  await expect(remark).toContainText('That’s not it. Too loose.');
  await button(page, 'Try again').click();
  await playMoves(page, 'Ae2Ae3');
  await expect(remark).toContainText('Solved! Safe.');

  await button(page, 'Analyse').click();
  await button(page, 'Chapters').click();
  await button(page, 'Move up: 3. A mate').click();
  await page.getByLabel('Name of this chapter').fill('A quiet start');
  await expect(button(page, '3. A quiet start')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'From the start').click();
  await expect(page.getByLabel('Chapter', { exact: true })).toHaveValue('3');
  await button(page, 'Chapters').click();
  await button(page, 'Delete: 4. Untitled').click();
  await button(page, 'Delete').click();
  await expect(remark).toContainText('Find the move');
  await page.reload();
  await page.getByLabel('Chapter', { exact: true }).selectOption('1. The race');

  await button(page, 'Print').click();
  await page.emulateMedia({ media: 'print' });
  const sheet = page.getByTestId('sheet');
  await expect(sheet).toContainText(/Solutions.*A mate.*1\.QEb5-\w+#.*1\. Ae2-Ae3 Safe\./s);
  await expect(sheet.locator('img')).toHaveCount(3);
  await expect(page.locator('[data-stage]')).toBeHidden();
  await page.emulateMedia({ media: 'screen' });
  await page.keyboard.press('Escape');

  await button(page, 'Share').click();
  const code = await page.getByLabel(/^Code to show the study/).inputValue();
  await page.route('**/blog', (route) => route.fulfill({ contentType: 'text/html', body: code }));
  await page.goto('/blog');
  await expect(page.getByRole('option')).toHaveText([
    '1. The race',
    '2. A mate',
    '3. A quiet start',
  ]);
  await page.getByLabel('Chapter', { exact: true }).selectOption('2');
  await expect(page.getByRole('status')).toHaveText('Find the move for White.');
});
