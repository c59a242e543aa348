import { text } from './texts/en.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
export const TENTHS_BELOW_MS = 10 * SECOND;

const pad = (value: number): string => String(value).padStart(2, '0');

/** As a clock shows it: `2d 5h`, `1:02:03`, `4:05`, and at the end `0:09.4`. */
export function formatTime(ms: number): string {
  const hours = Math.floor(ms / HOUR) % 24;
  const minutes = Math.floor(ms / MINUTE) % 60;
  const seconds = pad(Math.floor(ms / SECOND) % 60);
  if (ms >= DAY) {
    const days = Math.floor(ms / DAY);
    return hours > 0 ? text('daysAndHours', { days, hours }) : text('days', { count: days });
  }
  if (hours > 0) return `${hours}:${pad(minutes)}:${seconds}`;
  const tenths = ms < TENTHS_BELOW_MS ? `.${Math.floor(ms / 100) % 10}` : '';
  return `${minutes}:${seconds}${tenths}`;
}
