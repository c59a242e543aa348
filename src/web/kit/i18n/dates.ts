import { currentLanguage } from './language.ts';

/** The language on screen, as the player's region writes it: 26 Dec in Britain, Dec 26 in the US. */
function locale(): string {
  const language = currentLanguage();
  return globalThis.navigator?.languages?.find((tag) => tag.startsWith(`${language}-`)) ?? language;
}

export function formatDate(time: number): string {
  return new Date(time).toLocaleDateString(locale(), { dateStyle: 'medium' });
}

export function formatDateAndTime(time: number): string {
  return new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

/** This device's time zone, in minutes east of UTC. */
export function ownZone(): number {
  return -new Date().getTimezoneOffset();
}
