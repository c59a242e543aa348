import type { Translation } from '../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  title: 'Meine Partien',
  lead: 'Alle Partien, die du an diesem Gerät gespielt hast, gespeichert in diesem Browser.',
  empty: 'Noch keine Partien. Was du spielst, erscheint hier.',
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
  more: 'Mehr anzeigen',
} satisfies Translation<typeof en>;
