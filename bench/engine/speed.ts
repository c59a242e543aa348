import { setTimeout as sleep } from 'node:timers/promises';
import { nodePlatform } from '../../src/engine/node-platform.ts';
import { ThreadedEngine } from '../../src/engine/threaded-engine.ts';
import { VARIANT_IDS } from '../../src/variants/built-in.ts';
import { lastNumber, OUR_ENGINE, UciProbe } from './common.ts';

const HDC_POSITIONS = ['startpos', 'startpos moves e2-IVe4-IV e7-IVe5-IV'];
const STOP_TRIALS = 10;

/** A new process each time, so the time to warm up counts. */
async function depthInOneSecond(command: string, position: string): Promise<number> {
  const engine = new UciProbe(command);
  await engine.setUp('hdc', position);
  const { lines } = await engine.ask('go movetime 1000', 'bestmove');
  await engine.quit();
  return lastNumber(lines, 'depth');
}

async function reportThreadScaling(): Promise<void> {
  for (const variant of VARIANT_IDS) {
    const speeds: number[] = [];
    for (const threads of [1, 2]) {
      const engine = new UciProbe(OUR_ENGINE);
      engine.send(`setoption name Threads value ${threads}`);
      await engine.setUp(variant);
      await engine.ask('go movetime 2500', 'bestmove');
      await engine.setUp(variant);
      speeds.push(lastNumber((await engine.ask('go movetime 3000', 'bestmove')).lines, 'nps'));
      await engine.quit();
    }
    const [one, two] = speeds;
    console.log(
      `${variant}: ${one} nodes a second on one thread, ${two} on two, ratio ${(two / one).toFixed(2)}`,
    );
  }
}

async function slowestStopMs(sharesMemory: boolean): Promise<number> {
  const engine = new ThreadedEngine({ ...nodePlatform, sharesMemory }, {});
  let slowest = 0;
  for (let trial = 0; trial < STOP_TRIALS; trial++) {
    await engine.ready();
    const stopper = new AbortController();
    const searching = engine.search({ variant: 'hdc' }, { signal: stopper.signal });
    await sleep(300);
    const stoppedAt = performance.now();
    stopper.abort();
    await searching;
    slowest = Math.max(slowest, performance.now() - stoppedAt);
  }
  engine.close();
  return slowest;
}

export async function benchSpeed(peer: string | undefined): Promise<void> {
  for (const position of HDC_POSITIONS) {
    const ours = await depthInOneSecond(OUR_ENGINE, position);
    const comparison = peer ? `; peer ${await depthInOneSecond(peer, position)}` : '';
    console.log(`hdc, ${position}: depth ${ours} in one second${comparison}`);
  }
  await reportThreadScaling();
  for (const sharesMemory of [true, false]) {
    const slowest = (await slowestStopMs(sharesMemory)).toFixed(1);
    console.log(
      `stop ${sharesMemory ? 'with' : 'without'} shared memory: at most ${slowest} ms in ${STOP_TRIALS} trials`,
    );
  }
}
