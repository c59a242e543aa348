import type { Translation } from '../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  title: 'Meine Partien',
  lead: 'Jede Partie wird beim Spielen gespeichert.',
  empty: 'Hier sind noch keine Partien.',
  play: 'Partie spielen',
  unfinished: 'Nicht beendet',
  won: 'Gewonnen',
  lost: 'Verloren',
  resume: 'Fortsetzen',
  review: 'Auswerten',
  deleteTitle: 'Diese Partie löschen?',
  deleteWarning: 'Das lässt sich nicht rückgängig machen.',
  saveAll: 'Alle als PGN speichern',
  saving: 'Speichern … {{percent}} %',
  leftOut_one: '{{count}} beschädigte Partie wurde ausgelassen.',
  leftOut_other: '{{count}} beschädigte Partien wurden ausgelassen.',
  mayBeErased:
    'Dieser Browser kann deine Partien löschen, Safari tut es nach sieben Tagen ohne Besuch. Exportiere zur Sicherheit eine Kopie.',
  more: 'Mehr anzeigen',
} satisfies Translation<typeof en>;
