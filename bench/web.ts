// The app's weight and drawing, measured on the build in Chromium. Flags: --short, --files.
import { parseArgs } from 'node:util';
import { Snapshot } from '../src/game/snapshot.ts';
import { withApp } from './web/app.ts';
import { cubeDrawing, firstMoveBytes, selectionTimes } from './web/measures.ts';

const { values: flags } = parseArgs({
  options: { short: { type: 'boolean' }, files: { type: 'boolean' } },
});
const ROUNDS = flags.short ? 1 : 8;
const IDLE_MS = flags.short ? 1000 : 5000;

/** HDC's full army, with the pieces that have the most targets brought out to the centre. */
const CENTRED = new Map([
  ['d1-IV', 'd4-IV'],
  ['e1-V', 'e5-V'],
  ['b1-IV', 'c4-III'],
]);
const start = Snapshot.fromFen('hdc');
const crowded = start.with({
  pieces: [...start.pieces].map(([cell, piece]) => [CENTRED.get(cell) ?? cell, piece] as const),
});

function report(name: string, value: number, most: number, unit = ''): void {
  const [figure, target] = [`${Number(value.toFixed(1))}${unit}`, `at most ${most}${unit}`];
  const verdict = value <= most ? 'met' : 'MISSED';
  console.log(`${name.padEnd(56)}${figure.padStart(10)}   ${target.padEnd(16)}${verdict}`);
  if (value > most) process.exitCode = 1;
}

await withApp(async (inPage) => {
  const files = [...(await inPage(firstMoveBytes))];
  const bytes = files.reduce((sum, [, size]) => sum + size, 0);
  report(`Gzipped before the first move (${files.length} files)`, bytes / 1000, 200, ' kB');
  if (flags.files) console.table(files.sort((a, b) => b[1] - a[1]));

  const cells = Array.from({ length: ROUNDS }, () => [...CENTRED.values()]).flat();
  const selections = await inPage((page) => selectionTimes(page, crowded, cells));
  const times = selections.map(({ ms }) => ms).sort((a, b) => a - b);
  const targets = Math.max(...selections.map((it) => it.targets));
  const median = times[Math.floor(times.length / 2)];
  report(
    `Selecting in HDC, up to ${targets} targets: median of ${times.length}`,
    median,
    50,
    ' ms',
  );
  report('Selecting in HDC: slowest', Math.max(...times), 50, ' ms');

  const cube = await inPage((page) => cubeDrawing(page, IDLE_MS));
  report('Draw calls in a frame of the full HDC cube', cube.mostCallsInAFrame, 100);
  report(`Frames drawn in ${IDLE_MS / 1000} s of idling`, cube.idleFrames, 0);
});
