import type { Command } from 'commander';
import { bench } from '../../engine/bench.ts';
import { examples } from '../options.ts';

export function addBenchCommand(program: Command): void {
  program
    .command('bench')
    .description('search fixed positions to a fixed depth, and print the node count and speed')
    .addHelpText('after', examples('bench'))
    .action(() => {
      let totalNodes = 0;
      let totalMs = 0;
      for (const { variant, depth, nodes, timeMs } of bench()) {
        console.error(`${variant}, depth ${depth}: ${nodes} nodes in ${timeMs} ms`);
        totalNodes += nodes;
        totalMs += timeMs;
      }
      console.log(`Nodes searched: ${totalNodes}`);
      console.log(`Nodes/second: ${Math.round((1000 * totalNodes) / totalMs)}`);
    });
}
