// The time and memory that four-man endgame tables take on 5×5×5: the slowest, or those named.
import { armyNamed, nameOf } from '../src/tables/material.ts';
import { provideTables } from '../src/tables/provide.ts';
import { Tablebase } from '../src/tables/tablebase.ts';
import { VARIANTS } from '../src/variants/built-in.ts';

/** Those in which nearly every position is won, and so has to be worked back from. */
const SLOWEST = ['QQ', 'QB', 'Qb', 'Qn'];
const { raumschach } = VARIANTS;

for (const army of process.argv.length > 2 ? process.argv.slice(2) : SLOWEST) {
  const material = armyNamed(raumschach, army);
  const start = performance.now();
  await provideTables(new Tablebase(raumschach), material);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(`${nameOf(raumschach, material)}  ${seconds} s, at most ${megabytes} MB so far`);
}
