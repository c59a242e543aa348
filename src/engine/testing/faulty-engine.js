// A UCI engine that fails in the way named by its argument when it is asked for a move.
import { createInterface } from 'node:readline';

const FAULTS = {
  crash: () => process.exit(3),
  silence: () => undefined,
  illegal: () => console.log('bestmove Aa1Ee5'),
  none: () => console.log('bestmove (none)'),
};

for await (const line of createInterface(process.stdin)) {
  if (line === 'uci') console.log('uciok');
  if (line === 'isready') console.log('readyok');
  if (line.startsWith('go')) FAULTS[process.argv[2]]();
}
