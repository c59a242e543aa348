// The app with many saved games against the app with few, the processor slowed four times. Flag: --games N.
import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import { Game } from '../src/game/game.ts';
import { randomFractions } from '../src/rules/random.ts';
import type { Variant } from '../src/rules/variant.ts';
import { VARIANTS } from '../src/variants/built-in.ts';
import { presetVariants } from '../src/web/shared/rule-sets/presets.ts';
import { withApp } from './web/app.ts';

const { values: flags } = parseArgs({ options: { games: { type: 'string', default: '5000' } } });
const [FEW, MANY] = [5, Number(flags.games)];
const SLOWDOWN = 4;
const PLIES = 80;
const DISTINCT = 50;
const OPENINGS = 3;
const PATIENCE_MS = 600_000;

function randomMoves(variant: Variant, seed: number): string[] {
  const [game, random] = [new Game(variant), randomFractions(seed)];
  while (game.current.ply < PLIES && !game.outcome()) {
    const legal = game.legalMoves();
    game.play(legal[Math.floor(random() * legal.length)]);
  }
  return game.history().map(({ uci }) => uci);
}

/** One in ten is under house rules and three in ten are HDC. Every other one has a clock. */
const SAMPLES = Array.from({ length: DISTINCT }, (_, index) => {
  const variant =
    index % 10 === 0 ? presetVariants()[0] : VARIANTS[index % 10 < 4 ? 'hdc' : 'raumschach'];
  const moves = randomMoves(variant, index + 1);
  const time = {
    control: { baseMs: 600_000, incrementMs: 5000 },
    remainingMs: { white: 100_000, black: 100_000 },
    afterMoveMs: moves.map((_, ply) => 600_000 - 4321 * ply),
  };
  return {
    variant: variant.ref,
    computer: { side: 'black', level: 1 + (index % 8) },
    moves,
    ply: moves.length,
    time: index % 2 === 0 ? time : undefined,
    outcome: { winner: index % 3 === 0 ? 'white' : 'black', reason: 'resignation' },
  };
});

function backupOf(count: number): Buffer {
  const data = Array.from({ length: count }, (_, index) => {
    const at = 1.7e12 + index * 3.6e6;
    return { ...SAMPLES[index % DISTINCT], id: `game${index}`, startedAt: at, updatedAt: at };
  });
  const stores = { games: { version: 2, data } };
  return Buffer.from(JSON.stringify({ format: 'triagonal-backup', version: 1, stores }));
}

async function timed(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

async function measure(page: Page, count: number): Promise<Record<string, number>> {
  page.setDefaultTimeout(PATIENCE_MS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const saving = (name: string) => () =>
    Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name }).first().click(),
    ]);
  const times: Record<string, number> = {};

  await page.goto('/#/settings');
  const picker = page.locator('input[type=file]');
  await picker.waitFor({ state: 'attached' });
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: backupOf(count) };
  // Handing the file over is the test driver's time, so the clock starts when the page has it.
  await picker.evaluate((input) =>
    input.addEventListener('input', () => performance.mark('given')),
  );
  await Promise.all([page.getByText('has been imported').waitFor(), picker.setInputFiles(file)]);
  times['Import data'] = await page.evaluate(() => performance.measure('import', 'given').duration);
  times['Export data'] = await timed(saving('Export data'));

  const openings: number[] = [];
  for (let visit = 0; visit < OPENINGS; visit++) {
    await page.goto(`/?visit=${visit}#/`, { waitUntil: 'commit' });
    await page.waitForFunction(() => document.querySelector('h1'));
    openings.push(await page.evaluate(() => performance.now()));
  }
  times['Open the app'] = openings.sort((a, b) => a - b)[OPENINGS >> 1];
  times['Open My games'] = await timed(async () => {
    await page.goto(`/?visit=${OPENINGS - 1}#/games`);
    await page.getByRole('button', { name: 'Save all as PGN' }).waitFor();
  });
  times['Save all as PGN'] = await timed(saving('Save all as PGN'));
  return times;
}

await withApp(async (inPage) => {
  const few = await inPage((page) => measure(page, FEW));
  const many = await inPage((page) => measure(page, MANY));
  const rows = Object.keys(few).map((name) => [
    name,
    {
      [`${FEW} games, ms`]: Math.round(few[name]),
      [`${MANY} games, ms`]: Math.round(many[name]),
      ratio: Number((many[name] / few[name]).toFixed(1)),
    },
  ]);
  console.table(Object.fromEntries(rows));
});
