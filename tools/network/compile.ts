import { main as runCompiler } from 'assemblyscript/asc';

/** `constants` are given to the source, which is named from the repository's root. */
export async function compile(
  source: string,
  constants: Readonly<Record<string, number>>,
): Promise<Uint8Array<ArrayBuffer>> {
  let code = new Uint8Array();
  const { error, stderr } = await runCompiler(
    [
      source,
      ...'-O3 --runtime stub --enable simd --noAssert --outFile out.wasm'.split(' '),
      ...Object.entries(constants).flatMap(([name, value]) => ['--use', `${name}=${value}`]),
    ],
    {
      writeFile: (_, contents) => {
        if (typeof contents !== 'string') code = new Uint8Array(contents);
      },
    },
  );
  if (error) throw new Error(`${source} does not compile:\n${stderr}`);
  return code;
}

export const KERNELS_FILE = 'src/engine/network/kernels.generated.json';

/** The text of `KERNELS_FILE`. */
export async function compileKernels(): Promise<string> {
  const kernel = async (SPOT_COUNT: number, LANE_COUNT: number): Promise<string> =>
    Buffer.from(
      await compile('src/engine/network/kernel/main.ts', { SPOT_COUNT, LANE_COUNT }),
    ).toString('base64');
  const kernels = { small: await kernel(128, 32), large: await kernel(512, 32) };
  return `${JSON.stringify(kernels, undefined, 1)}\n`;
}
