import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { played } from '../game/testing/helpers.ts';
import { animate } from './animation.ts';
import { framesOf } from './frames.ts';
import { paint } from './paint.ts';

const MATE = 'Aa2Aa3 Eb5Cb4 Ac2Ac3 Cb4Ab3';
const captionsOf = (frames) =>
  frames.map(({ svg }) => /([^>]*)<\/text>\s*<\/g>\s*<\/svg>/.exec(svg)[1]);

test('a frame shows each position with its move, and the last one the result', () => {
  const frames = framesOf(played(MATE), { delay: 500 });
  expect(captionsOf(frames).slice(1)).toEqual([
    '1. Aa2-Aa3',
    '1… NEb5-Cb4',
    '2. Ac2-Ac3',
    '2… NCb4-Ab3# 0-1',
  ]);
  expect(frames.map(({ ms }) => ms)).toEqual([500, 500, 500, 500, 3000]);
});

test('a part begins with the position before its first move', () => {
  const game = played(MATE);
  const [before, ...rest] = framesOf(game, { from: 2 });
  expect(before.svg).toMatch(/#black-knight[^>]*data-cell="Cb4"/);
  expect(rest).toEqual(framesOf(game, {}).slice(3));
  expect(captionsOf(framesOf(game, { to: 1 })).at(-1)).toBe('1… NEb5-Cb4');
  expect(framesOf(game, { from: 3 })).toEqual([]);
});

test.each(['flat', 'stack'] as const)(
  'another decoder sees the %s diagrams in the GIF',
  async (view) => {
    const frames = framesOf(played(MATE), { view });
    const progress: number[] = [];
    const bytes = await animate([...frames, frames[4]], {
      paint: (svg) => paint(svg, 1),
      onProgress: (share) => progress.push(share * 6),
    });
    expect(progress).toEqual([1, 2, 3, 4, 5, 6]);
    const gif = new GifReader(bytes);
    expect([gif.numFrames(), gif.loopCount()]).toEqual([6, 0]);
    const shown = new Uint8Array(gif.width * gif.height * 4);
    for (const [index, { svg }] of frames.entries()) {
      gif.decodeAndBlitFrameRGBA(index, shown);
      expect(gif.frameInfo(index).disposal).toBe(1);
      const { pixels } = await paint(svg, 1);
      expect(pixels.length).toBe(shown.length);
      expect(shown.filter((value, at) => Math.abs(value - pixels[at]) > 32).length).toBe(0);
    }
  },
);
