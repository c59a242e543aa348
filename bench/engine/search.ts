import { VARIANT_IDS } from '../../src/variants/built-in.ts';
import { lastNumber, OUR_ENGINE, UciProbe } from './common.ts';

const NODES = 60_000;
const ROUNDS = 9;
/** Until then, the JIT is still at work. */
const WARM_UP_ROUNDS = 2;

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The two engines take turns at the same search, so that a busy moment costs both alike. */
export async function benchSearch(peer: string): Promise<void> {
  const engines = [OUR_ENGINE, peer].map((command) => new UciProbe(command));
  for (const variant of VARIANT_IDS) {
    const ratios: number[] = [];
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      const speeds: number[] = [];
      for (const index of round % 2 === 0 ? [0, 1] : [1, 0]) {
        await engines[index].setUp(variant);
        const { lines, ms } = await engines[index].ask(`go nodes ${NODES}`, 'bestmove');
        speeds[index] = lastNumber(lines, 'nodes') / ms;
      }
      if (round >= WARM_UP_ROUNDS) ratios.push(speeds[0] / speeds[1]);
    }
    const range = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2));
    console.log(
      `${variant}: ${median(ratios).toFixed(2)} times the peer's nodes a second (${range.join('–')})`,
    );
  }
  await Promise.all(engines.map((engine) => engine.quit()));
}
