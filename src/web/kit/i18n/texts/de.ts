import names from '../../../../board/texts/names/de.ts';
import type { Translation } from '../define-texts.ts';
import type en from './en.ts';

export default {
  ...names,
  ruleSet: 'Regelwerk',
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
