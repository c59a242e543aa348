import type { Score, Settings, Tournament } from '../../../protocol/club/tournament.ts';
import { currentLanguage } from '../../kit/i18n/language.ts';
import { describeTerms } from '../../shared/online/describe.ts';
import { text } from './texts/en.ts';

export const SCORE_MARKS: Readonly<Record<Score, string>> = {
  '1-0': '1–0',
  '1/2-1/2': '½–½',
  '0-1': '0–1',
  '+/-': '+ –',
  '-/+': '– +',
  '-/-': '– –',
};

export function tournamentPath(id: string): string {
  return `/online/tournaments/${id}`;
}

export function describeSettings(settings: Settings): string {
  const { system, rounds } = settings;
  const length = system === 'swiss' && text('rounds', { count: rounds });
  return [text(`system.${system}`), length, describeTerms(settings, false)]
    .filter(Boolean)
    .join(' · ');
}

export function describeProgress(
  { status, settings }: Pick<Tournament, 'status' | 'settings'>,
  round: number,
): string {
  return text(`status.${status}`, { round, rounds: settings.rounds });
}

export function describePoints(points: number): string {
  return points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : describeTieBreak(points);
}

export function describeTieBreak(value: number): string {
  return value.toLocaleString(currentLanguage());
}
