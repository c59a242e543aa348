import type { Translation } from '../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  moves: 'Züge',
  noMoves: 'Noch keine Züge',
  step: {
    first: 'Anfangsstellung',
    back: 'Voriger Zug',
    forward: 'Nächster Zug',
    last: 'Letzter Zug',
  },
  clock: 'Uhr von {{side}}',
  days_one: '{{count}} Tag',
  days_other: '{{count}} Tage',
  hours: '{{count}} Std.',
  captured: 'Geschlagen: {{pieces}}',
  lead: 'Materialvorsprung in Bauern',
  toMove: 'am Zug',
  wins: '{{side}} gewinnt',
  draw: 'Remis',
  noResult: 'Kein Ergebnis',
  timeoutDraw: 'Die Zeit ist abgelaufen, aber ein König allein kann nicht gewinnen',
  abandonedDraw: 'Die Partie wurde verlassen',
  reason: {
    checkmate: 'Schachmatt',
    stalemate: 'Patt: kein erlaubter Zug und kein Schach',
    repetition: 'Dieselbe Stellung kam dreimal vor',
    'fifty-moves': 'Fünfzig Züge ohne Schlagen oder Bauernzug',
    'dead-position': 'Keine Seite hat genug Material zum Mattsetzen',
    agreement: 'Durch Einigung',
    resignation: '{{loser}} hat aufgegeben',
    timeout: '{{loser}} hat die Zeit überschritten',
    abandoned: '{{loser}} hat die Partie verlassen',
    aborted: 'Die Partie wurde abgebrochen',
  },
} satisfies Translation<typeof en>;
