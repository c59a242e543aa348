import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

// It gets a process of its own: importing it replaces built-ins, such as the `sort` of arrays.
const COMPILER = createRequire(import.meta.url).resolve('assemblyscript/bin/asc.js');

/** `constants` are given to the source, which is named from the repository's root. */
export async function compile(
  source: string,
  constants: Readonly<Record<string, number>>,
): Promise<Buffer<ArrayBuffer>> {
  const folder = await mkdtemp(join(tmpdir(), 'triagonal-kernel-'));
  const output = join(folder, 'out.wasm');
  try {
    await promisify(execFile)(process.execPath, [
      COMPILER,
      source,
      ...'-O3 --runtime stub --enable simd --noAssert --outFile'.split(' '),
      output,
      ...Object.entries(constants).flatMap(([name, value]) => ['--use', `${name}=${value}`]),
    ]);
    return await readFile(output);
  } finally {
    await rm(folder, { recursive: true });
  }
}

export const KERNELS_FILE = 'src/engine/network/kernels.generated.json';

/** The text of `KERNELS_FILE`. */
export async function compileKernels(): Promise<string> {
  const kernel = async (SPOT_COUNT: number, LANE_COUNT: number): Promise<string> =>
    (await compile('src/engine/network/kernel/main.ts', { SPOT_COUNT, LANE_COUNT })).toString(
      'base64',
    );
  const kernels = { small: await kernel(128, 32), large: await kernel(512, 32) };
  return `${JSON.stringify(kernels, undefined, 1)}\n`;
}
