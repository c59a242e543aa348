import type { Translation } from '../../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  share: 'Teilen',
  open: 'Öffnen',
  drop: 'Zum Öffnen loslassen',
} satisfies Translation<typeof en>;
