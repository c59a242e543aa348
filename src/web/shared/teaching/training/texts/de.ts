import type { Translation } from '../../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  object: {
    pawn: 'einen Bauern',
    knight: 'einen Springer',
    bishop: 'einen Läufer',
    rook: 'einen Turm',
    unicorn: 'ein Einhorn',
    duke: 'den Duke',
    queen: 'die Dame',
    king: 'den König',
  },
  drills: 'Blicktraining',
  drill: {
    reach: 'Felder markieren',
    hanging: 'Was hängt?',
    checks: 'Alle Schachs finden',
    route: 'Kürzester Weg',
  },
  endings: 'Endspiele',
  puzzleRating: 'Aufgabenwertung',
  yourProgress: 'Dein Fortschritt',
} satisfies Translation<typeof en>;
