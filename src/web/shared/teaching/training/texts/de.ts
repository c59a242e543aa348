import type { Translation } from '../../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  topic: {
    worth: 'Was Figuren wert sind',
    posts: 'Wohin sie gehören',
    above: 'Angriff von oben',
    opening: 'Die Eröffnung',
    race: 'Das Bauernrennen',
    check: 'Schach',
    promotion: 'Umwandlung',
    castling: 'Rochade',
    mate: 'Matt mit der Dame',
    loneQueen: 'Eine Dame reicht nicht',
  },
  drills: 'Blicktraining',
  drill: {
    reach: 'Felder markieren',
    hanging: 'Was hängt?',
    checks: 'Alle Schachs finden',
    route: 'Kürzester Weg',
  },
  puzzleRating: 'Aufgabenwertung',
  yourProgress: 'Dein Fortschritt',
} satisfies Translation<typeof en>;
