import { displayMove } from '../../notation/cells.ts';
import type { Seat } from '../../protocol/events.ts';
import { type GameRecord, otherSeat, sideOfSeat, turnOf } from '../../protocol/record.ts';
import { fateOf } from '../../protocol/summary.ts';
import { toGame } from '../../protocol/to-game.ts';
import type { NewsKind } from './news.ts';

const en = {
  nameless: 'Your opponent',
  yourMove: 'Your move',
  challenge: 'New challenge',
  challenges: (name: string) => `${name} challenges you to a game.`,
  declined: 'Challenge declined',
  declinedBy: (name: string) => `${name} declined your challenge.`,
  lapsed: 'No opponent found',
  tryAgain: 'Your challenge has expired. You can post a new one in the lobby.',
  begun: 'Your game has started',
  round: (round: number, event: string) => `${event}: round ${round} has started`,
  first: (name: string) => `You move first against ${name}.`,
  second: (name: string) => `${name} moves first.`,
  played: (name: string, move: string) => `${name} played ${move}.`,
  tookBack: (name: string) => `A move was taken back in your game against ${name}.`,
  draw: (name: string) => `${name} offers a draw`,
  takeback: (name: string) => `${name} asks to take back a move`,
  rematch: (name: string) => `${name} wants a rematch`,
  answer: 'Open the game to answer.',
  won: 'You won',
  lost: 'You lost',
  drawn: 'Draw',
  aborted: 'Game called off',
  over: (name: string) => `Your game against ${name} is over.`,
  hurry: 'Your time is running out',
  left: (name: string, time: string) => `You have ${time} left to move against ${name}.`,
};

const de: typeof en = {
  nameless: 'Unbekannt',
  yourMove: 'Du bist am Zug',
  challenge: 'Neue Herausforderung',
  challenges: (name) => `${name} fordert dich zu einer Partie heraus.`,
  declined: 'Herausforderung abgelehnt',
  declinedBy: (name) => `${name} hat deine Herausforderung abgelehnt.`,
  lapsed: 'Kein Gegner gefunden',
  tryAgain: 'Dein Angebot ist abgelaufen. In der Lobby kannst du ein neues erstellen.',
  begun: 'Deine Partie hat begonnen',
  round: (round, event) => `${event}: Runde ${round} hat begonnen`,
  first: (name) => `Du hast gegen ${name} den ersten Zug.`,
  second: (name) => `${name} hat den ersten Zug.`,
  played: (name, move) => `${name} hat ${move} gespielt.`,
  tookBack: (name) => `In deiner Partie gegen ${name} wurde ein Zug zurückgenommen.`,
  draw: (name) => `${name} bietet Remis an`,
  takeback: (name) => `${name} möchte einen Zug zurücknehmen`,
  rematch: (name) => `${name} möchte eine Revanche`,
  answer: 'Öffne die Partie, um zu antworten.',
  won: 'Du hast gewonnen',
  lost: 'Du hast verloren',
  drawn: 'Remis',
  aborted: 'Partie abgebrochen',
  over: (name) => `Deine Partie gegen ${name} ist zu Ende.`,
  hurry: 'Deine Zeit wird knapp',
  left: (name, time) => `Du hast noch ${time} für deinen Zug gegen ${name}.`,
};

const TEXTS = { en, de };
type Language = keyof typeof TEXTS;

/** Of a tag such as `de-AT`. */
export function languageOf(tag = ''): Language {
  const [language] = tag.toLowerCase().split(/[-_]/);
  return Object.hasOwn(TEXTS, language) ? (language as Language) : 'en';
}

function timeIn(language: Language, ms: number): string {
  const units = [
    ['hour', 3_600_000],
    ['minute', 60_000],
  ] as const;
  const [unit, size] = units.find(([, length]) => ms >= 1.5 * length) ?? ['second', 1000];
  const format = new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' });
  return format.format(Math.round(ms / size));
}

interface News {
  readonly kind: NewsKind;
  readonly seat: Seat;
  readonly leftMs: number;
}

export function wordsFor(
  { kind, seat, leftMs }: News,
  game: GameRecord,
  language: Language,
): readonly [title: string, body: string] {
  const t = TEXTS[language];
  const { tournament, invitee } = game.challenge;
  const name = game.names[otherSeat(seat)] || invitee || t.nameless;
  const side = sideOfSeat(game, seat);
  switch (kind) {
    case 'challenge':
      return [t.challenge, t.challenges(name)];
    case 'begun':
      return [
        tournament ? t.round(tournament.round, tournament.name) : t.begun,
        (side === turnOf(game) ? t.first : t.second)(name),
      ];
    case 'move':
      return [t.yourMove, t.played(name, displayMove(toGame(game).current.move?.san ?? ''))];
    case 'took-back':
      return [t.yourMove, t.tookBack(name)];
    case 'declined':
      return [t.declined, t.declinedBy(name)];
    case 'lapsed':
      return [t.lapsed, t.tryAgain];
    case 'over':
      return [t[fateOf({ ...game, seat })], t.over(name)];
    case 'hurry':
      return [t.hurry, t.left(name, timeIn(language, leftMs))];
    default:
      return [t[kind](name), t.answer];
  }
}
