import { parsePosition } from '../../src/notation/position.ts';
import { FLAT_CHESS } from '../../src/notation/testing/rule-sets.ts';
import { perft } from '../../src/rules/perft.ts';
import { FLAT_CHESS_SUITE } from '../../src/rules/testing/defined-perft-cases.ts';
import { PERFT_CASES } from '../../src/rules/testing/perft-cases.ts';
import { VARIANT_IDS } from '../../src/variants/built-in.ts';
import { lastNumber, OUR_ENGINE, UciProbe } from './common.ts';

/** Checks every known count at its full depth, and gives each rule set's leaves a second. */
export async function benchPerft(peer: string | undefined): Promise<void> {
  const engines = (peer ? [OUR_ENGINE, peer] : [OUR_ENGINE]).map(
    (command) => new UciProbe(command),
  );
  for (const variant of VARIANT_IDS) {
    const cases = PERFT_CASES.filter((row) => row.variant === variant);
    const totalMs = engines.map(() => 0);
    let leaves = 0;
    for (const { name, fen, counts } of cases) {
      const expected = counts[counts.length - 1];
      leaves += expected;
      for (const [index, engine] of engines.entries()) {
        await engine.setUp(variant, `fen ${fen}`);
        const { lines, ms } = await engine.ask(`go perft ${counts.length}`, 'Nodes searched');
        const counted = lastNumber(lines, 'searched:');
        if (counted !== expected)
          throw new Error(`${variant}, ${name}: counted ${counted}, not ${expected}`);
        totalMs[index] += ms;
      }
    }
    const [ours, theirs] = totalMs.map((ms) => leaves / ms / 1000);
    const comparison = peer
      ? `; peer ${theirs.toFixed(0)}; ratio ${(ours / theirs).toFixed(2)}`
      : '';
    console.log(
      `${variant}: ${cases.length} positions match; ${ours.toFixed(0)} million leaves a second${comparison}`,
    );
  }
  await Promise.all(engines.map((engine) => engine.quit()));
}

/** On one level the rules are ordinary chess, so its published counts are an outside referee. */
export function benchFlatChess(): void {
  for (const { fen, counts } of FLAT_CHESS_SUITE) {
    const position = parsePosition(FLAT_CHESS, fen);
    const counted = counts.map((_, index) => perft(position, index + 1));
    if (counted.join() !== counts.join())
      throw new Error(`${fen}: counted ${counted.join(', ')}, not ${counts.join(', ')}`);
    console.log(`${fen}: ${counted.join(', ')}`);
  }
  console.log(`${FLAT_CHESS_SUITE.length} positions match the published counts to depth 5`);
}
