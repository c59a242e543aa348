// How the analysis board keeps up with a long game and a deep tree, with the processor slowed four times.
import type { Page } from '@playwright/test';
import { Game } from '../src/game/game.ts';
import { writePgn } from '../src/game/pgn/write.ts';
import { randomFractions } from '../src/rules/random.ts';
import { withApp } from './web/app.ts';

const SLOWDOWN = 4;
const PRESSES = 9;
const random = randomFractions(1);

function playOn(game: Game, plies: number): void {
  for (let ply = 0; ply < plies; ply++) {
    const moves = game.legalMoves().filter(({ san }) => !san.endsWith('#'));
    game.play(moves[Math.floor(random() * moves.length)]);
    game.current.comments = [`[%eval ${(random() / 5).toFixed(2)}]`];
  }
}

function hdcGame(plies: number): Game {
  const game = new Game('hdc');
  playOn(game, plies);
  return game;
}

/** 40 moves, and 30 nests of variations that are each ten deep. */
function deepTree(): Game {
  const game = hdcGame(80);
  for (const node of game.mainline().slice(0, 30)) {
    game.goTo(node);
    for (let depth = 0; depth < 10; depth++) {
      game.undo();
      playOn(game, 7);
    }
  }
  return game;
}

/** The median time from a key to the frame that shows its effect. */
async function timeKey(page: Page, key: string): Promise<number> {
  const times: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    const probe = await page.evaluateHandle(() => ({
      time: new Promise<number>((resolve) => {
        const afterFrame = ({ timeStamp }: Event): number =>
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        addEventListener('keydown', afterFrame, { once: true, capture: true });
      }),
    }));
    await page.keyboard.press(key);
    times.push(await probe.evaluate(({ time }) => time));
  }
  return Math.round(times.sort((a, b) => a - b)[PRESSES >> 1]);
}

async function measure(page: Page, game: Game): Promise<Record<string, number>> {
  await page.goto('/#/analysis');
  await page.getByRole('switch', { name: /Engine/ }).uncheck();
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await page.getByLabel('Or paste here').fill(writePgn(game));
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const start = performance.now();
  await page.getByText('Read text').click();
  await page.waitForFunction(() => document.querySelector('[data-testid=main-row]'));
  const open = Math.round(performance.now() - start);
  const step = await timeKey(page, 'ArrowLeft');
  await page.locator('[aria-label="Comment and glyphs"]').dispatchEvent('click');
  await page.locator('textarea').first().focus();
  return { open, step, letter: await timeKey(page, 'a') };
}

const games = { '10 moves': hdcGame(20), '300 moves': hdcGame(600), 'deep tree': deepTree() };
await withApp(async (inPage) => {
  const results: Record<string, Record<string, number>> = {};
  for (const [name, game] of Object.entries(games))
    results[name] = await inPage((page) => measure(page, game));
  console.log('Milliseconds to open the game, to step a move and to type a letter of a comment');
  console.table(results);
});
