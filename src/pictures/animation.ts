import { applyPalette, GIFEncoder, quantize } from 'gifenc';

/** One more is transparent. */
const COLOURS = 127;
const KEEP_LAST_FRAME = 1;
/** Frames that are being painted while one is encoded. */
const AHEAD = 3;

export interface Painting {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha. */
  readonly pixels: Uint8Array | Uint8ClampedArray;
}

export interface Frame {
  readonly svg: string;
  readonly ms: number;
}

export interface Painter {
  readonly paint: (svg: string) => Promise<Painting>;
  /** From 0 to 1. If it throws, the work stops. */
  readonly onProgress?: (share: number) => void;
}

/** Only the pixels that differ from the last frame, in their own colours. The rest have index 0. */
function changesOf(
  frame: Uint32Array,
  last: Uint32Array | undefined,
): { indexes: Uint8Array; palette: number[][] } {
  const places: number[] = [];
  for (let at = 0; at < frame.length; at++) if (!last || frame[at] !== last[at]) places.push(at);
  const rgba = new Uint8Array(new Uint32Array(places).map((at) => frame[at]).buffer);
  const palette = places.length > 0 ? quantize(rgba, COLOURS) : [[0, 0, 0]];
  const colours = applyPalette(rgba, palette);
  const indexes = new Uint8Array(frame.length);
  for (let each = 0; each < places.length; each++) indexes[places[each]] = colours[each] + 1;
  return { indexes, palette: [[255, 255, 255], ...palette] };
}

/** A GIF that repeats. The frames have one size. */
export async function animate(
  frames: readonly Frame[],
  { paint, onProgress }: Painter,
): Promise<Uint8Array<ArrayBuffer>> {
  const gif = GIFEncoder();
  const queue: Promise<Painting>[] = [];
  let last: Uint32Array | undefined;
  for (const [index, { ms }] of frames.entries()) {
    for (const { svg } of frames.slice(index + queue.length, index + AHEAD + 1)) {
      queue.push(paint(svg));
      // Its failure is heard when its turn comes, if the work gets that far.
      queue[queue.length - 1].catch(() => {});
    }
    const { width, height, pixels } = await queue.splice(0, 1)[0];
    const frame = new Uint32Array(pixels.buffer, pixels.byteOffset, width * height);
    const { indexes, palette } = changesOf(frame, last);
    const look = { palette, delay: ms, transparent: index > 0, dispose: KEEP_LAST_FRAME };
    gif.writeFrame(indexes, width, height, look);
    last = frame;
    onProgress?.((index + 1) / frames.length);
  }
  gif.finish();
  return gif.bytes();
}
