import { expect, type Locator, type Page } from '@playwright/test';
import { parseRole } from '../../src/notation/letters.ts';

const CELL = String.raw`[A-E][a-e]\d|[a-h]\d-[IV]+`;
const COORDINATE_MOVE = new RegExp(`^(${CELL})(${CELL})([a-z])?$`);

export function cell(page: Page, name: string): Locator {
  return page.locator(`[data-cell="${name}"]`);
}

/** Clicks or taps a cell, first enlarging its slice if that is only a thumbnail. */
export async function clickCell(page: Page, name: string, how: 'click' | 'tap' = 'click') {
  const target = cell(page, name);
  if ((await target.getAttribute('role')) !== 'gridcell') {
    await page.getByRole('button').filter({ has: target })[how]();
    await expect(target).toHaveAttribute('role', 'gridcell');
  }
  await target[how]();
}

/** Waits until the piece may be moved, then moves it by two clicks. `promotion` is a role or its letter. */
export async function playMove(page: Page, from: string, to: string, promotion?: string) {
  await expect(cell(page, from)).toHaveAttribute('data-draggable');
  const isSelected = async () => (await cell(page, from).getAttribute('aria-selected')) === 'true';
  // The board ignores a click on a slice that a reply has only just brought up.
  await expect(async () => {
    if (!(await isSelected())) await clickCell(page, from);
    expect(await isSelected()).toBe(true);
  }).toPass();
  await clickCell(page, to);
  if (promotion) {
    await page.locator(`[data-promotion="${parseRole(promotion) ?? promotion}"]`).click();
  }
}

/** Plays moves in coordinate form, such as `Ab1Cb2 Eb5Cb4`. */
export async function playMoves(page: Page, moves: string | readonly string[]) {
  for (const move of typeof moves === 'string' ? moves.trim().split(/\s+/) : moves) {
    const [, from, to, promotion] = COORDINATE_MOVE.exec(move) ?? [];
    if (!from) throw new Error(`${move} is not a move in coordinate form`);
    await playMove(page, from, to, promotion);
  }
}

/** `piece` is such as `white knight`, or undefined for an empty cell. */
export async function expectPiece(page: Page, name: string, piece: string | undefined) {
  if (piece) await expect(cell(page, name)).toHaveAttribute('data-piece', piece);
  else await expect(page.locator(`[data-cell="${name}"]:not([data-piece])`)).toBeAttached();
}
