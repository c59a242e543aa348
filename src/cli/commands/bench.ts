import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { bench } from '../../engine/bench.ts';
import { loadNetwork } from '../../engine/network-supply.ts';
import { examples } from '../options.ts';

export function addBenchCommand(program: Command): void {
  program
    .command('bench')
    .description('search fixed positions to a fixed depth, and print the node count and speed')
    .addHelpText('after', examples('bench'))
    .action(async () => {
      let totalNodes = 0;
      let totalMs = 0;
      const results = bench((id) => loadNetwork(id, readFile));
      for await (const { variant, depth, nodes, timeMs } of results) {
        console.error(`${variant}, depth ${depth}: ${nodes} nodes in ${timeMs} ms`);
        totalNodes += nodes;
        totalMs += timeMs;
      }
      console.log(`Nodes searched: ${totalNodes}`);
      console.log(`Nodes/second: ${Math.round((1000 * totalNodes) / totalMs)}`);
    });
}
