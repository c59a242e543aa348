import names from '../../../../board/texts/names/de.ts';
import type { Translation } from '../define-texts.ts';
import type en from './en.ts';

export default {
  ...names,
  ruleSet: 'Regelwerk',
  variantSummary: {
    raumschach:
      'Nach dem Regelheft: Alle Einhörner teilen dieselben Felder, Bauern wandeln auf ihren Heimatebenen um.',
    'raumschach-classic':
      'Wie in der Literatur: Deine Einhörner erreichen verschiedene Felder, Bauern wandeln auf der fernsten Ebene um.',
    hdc: 'Gewohntes Schach auf acht Ebenen, mit Duke, senkrechter Rochade und en passant zwischen Ebenen.',
  },
  cancel: 'Abbrechen',
  close: 'Schließen',
  copy: 'Kopieren',
  copied: 'Kopiert',
  copyFailed:
    'Der Browser hat das Kopieren nicht erlaubt. Markiere den Text und kopiere ihn selbst.',
  delete: 'Löschen',
  loading: 'Lädt …',
  more: 'Mehr',
  retry: 'Erneut versuchen',
  save: 'Speichern',
} satisfies Translation<typeof en>;
