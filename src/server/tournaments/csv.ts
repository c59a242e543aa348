import { stringify } from 'csv-stringify/sync';
import { type Outing, standingsOf, TIE_BREAKS } from '../../protocol/club/standings.ts';
import type { Tournament } from '../../protocol/club/tournament.ts';

const TIE_BREAK_HEADINGS = {
  buchholz: 'Buchholz',
  sonnebornBerger: 'Sonneborn-Berger',
  direct: 'Direct encounter',
  wins: 'Wins',
};

/** The opponent's line, the player's side and the result, such as `4w1`, `2b½` or `7w+`. */
function cellOf({ kind, points, opponent, side }: Outing, lineOf: Map<unknown, number>): string {
  if (!side) return kind === 'bye' ? 'bye' : '';
  const marks = kind === 'played' ? '0½1' : '- +';
  return `${lineOf.get(opponent)}${side[0]}${kind === 'playing' ? '*' : marks[2 * points]}`;
}

/** The standings with every round. A name that a spreadsheet would run gets an apostrophe. */
export function writeCsv(tournament: Tournament): string {
  const standings = standingsOf(tournament);
  const tieBreaks = TIE_BREAKS[tournament.settings.system];
  const lineOf = new Map(standings.map(({ entrant }, index) => [entrant, index + 1]));
  const headings = [
    ...['No.', 'Rank', 'Name', 'Rating', 'Points'],
    ...tieBreaks.map((tieBreak) => TIE_BREAK_HEADINGS[tieBreak]),
    ...tournament.rounds.map((_, index) => `Round ${index + 1}`),
  ];
  const rows = standings.map((standing, index) => {
    const { name, rating } = tournament.entrants[standing.entrant];
    return [
      ...[index + 1, standing.rank, name, rating, standing.points],
      ...tieBreaks.map((tieBreak) => standing[tieBreak]),
      ...standing.outings.map((outing) => cellOf(outing, lineOf)),
    ];
  });
  return stringify([headings, ...rows], {
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
