import { stringify } from 'csv-stringify/sync';
import { type Outing, standingsOf, TIE_BREAKS } from '../../protocol/club/standings.ts';
import type { Tournament } from '../../protocol/club/tournament.ts';

const ENGLISH = {
  player: ['No.', 'Rank', 'Name', 'Rating', 'Points'],
  buchholz: 'Buchholz',
  sonnebornBerger: 'Sonneborn-Berger',
  direct: 'Direct encounter',
  wins: 'Wins',
  round: 'Round',
  bye: 'bye',
  white: 'w',
  black: 'b',
};
const GERMAN = {
  ...ENGLISH,
  player: ['Nr.', 'Platz', 'Name', 'Wertung', 'Punkte'],
  direct: 'Direkter Vergleich',
  wins: 'Siege',
  round: 'Runde',
  bye: 'spielfrei',
  black: 's',
};

/** The opponent's line, the player's side and the result, such as `4w1`, `2b½` or `7w+`. */
function cellOf(
  { kind, points, opponent, side }: Outing,
  lineOf: Map<unknown, number>,
  words: typeof ENGLISH,
): string {
  if (!side) return kind === 'bye' ? words.bye : '';
  const marks = kind === 'played' ? '0½1' : '- +';
  return `${lineOf.get(opponent)}${words[side]}${kind === 'playing' ? '*' : marks[2 * points]}`;
}

/**
 * The standings with every round, as a spreadsheet of that locale expects them. A name that it would
 * run gets an apostrophe.
 */
export function writeCsv(tournament: Tournament, locale = 'en'): string {
  const words = /^de\b/i.test(locale) ? GERMAN : ENGLISH;
  const hasDecimalComma = (0.5).toLocaleString(locale).includes(',');
  const standings = standingsOf(tournament);
  const tieBreaks = TIE_BREAKS[tournament.settings.system];
  const lineOf = new Map(standings.map(({ entrant }, index) => [entrant, index + 1]));
  const headings = [
    ...words.player,
    ...tieBreaks.map((tieBreak) => words[tieBreak]),
    ...tournament.rounds.map((_, index) => `${words.round} ${index + 1}`),
  ];
  const rows = standings.map((standing, index) => {
    const { name, rating } = tournament.entrants[standing.entrant];
    return [
      ...[index + 1, standing.rank, name, rating, standing.points],
      ...tieBreaks.map((tieBreak) => standing[tieBreak]),
      ...standing.outings.map((outing) => cellOf(outing, lineOf, words)),
    ];
  });
  return stringify([headings, ...rows], {
    bom: true,
    delimiter: hasDecimalComma || words === GERMAN ? ';' : ',',
    cast: { number: (value) => `${value}`.replace('.', hasDecimalComma ? ',' : '.') },
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
