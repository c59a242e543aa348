import { unescapeText } from './escape.ts';

export interface Comment {
  /** Undefined if the comment held only a clock. */
  readonly text: string | undefined;
  readonly clockMs: number | undefined;
}

const CLOCK = /\[%clk\s+(?:(\d{1,6}):)?(\d{1,4}):(\d{1,2}(?:[.,]\d{1,9})?)\s*\]/;

/** Line breaks and runs of spaces are only layout. */
function tidy(text: string): string {
  return unescapeText(text.replace(/[ \t\n]+/g, ' ').replace(/^ | $/g, ''));
}

/** Reads what stands between the braces. */
export function parseComment(raw: string): Comment {
  const clock = CLOCK.exec(raw);
  if (!clock) return { text: tidy(raw), clockMs: undefined };
  const [, hours = '0', minutes, seconds] = clock;
  const total = 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds.replace(',', '.'));
  return { text: tidy(raw.replace(CLOCK, ' ')) || undefined, clockMs: Math.round(1000 * total) };
}

export function writeClock(clockMs: number): string {
  const ms = Math.max(0, Math.round(clockMs));
  const hours = Math.floor(ms / 3_600_000);
  const pad = (count: number, digits: number): string => String(count).padStart(digits, '0');
  const [minutes, seconds] = [60_000, 1000].map((unit) => pad(Math.floor(ms / unit) % 60, 2));
  const fraction = `.${pad(ms % 1000, 3)}`.replace(/\.?0*$/, '');
  return `[%clk ${hours}:${minutes}:${seconds}${fraction}]`;
}
