import type { Translation } from '../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  title: 'Meine Partien',
  lead: 'Partien an diesem Gerät liegen in diesem Browser, Online-Partien auf dem Server.',
  empty: 'Noch keine Partien an diesem Gerät. Was du spielst, erscheint hier.',
  play: 'Partie spielen',
  unfinished: 'Nicht beendet',
  won: 'Gewonnen',
  lost: 'Verloren',
  resume: 'Fortsetzen',
  review: 'Auswerten',
  deleteTitle: 'Diese Partie löschen?',
  deleteWarning: 'Sie lässt sich nicht zurückholen.',
  saveAll: 'Alle als PGN speichern',
  leftOut_one: '{{count}} beschädigte Partie wurde ausgelassen.',
  leftOut_other: '{{count}} beschädigte Partien wurden ausgelassen.',
  mayBeErased:
    'Dieser Browser hat nicht zugesagt, deine Partien zu behalten. Safari löscht sie nach sieben Tagen ohne Besuch, also bewahre eine Kopie auf.',
  more: 'Mehr anzeigen',
} satisfies Translation<typeof en>;
