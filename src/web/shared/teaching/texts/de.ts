import type { Translation } from '../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  'level-first': { level: 'Ebene', levels: 'Ebenen', Level: 'Ebene' },
  'level-last': { level: 'Ebene', levels: 'Ebenen', Level: 'Ebene' },
} satisfies Translation<typeof en>;
