import type { Translation } from '../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  ahead: 'vorwärts',
  left: 'nach links',
  right: 'nach rechts',
  up: 'aufwärts',
  down: 'abwärts',
} satisfies Translation<typeof en>;
