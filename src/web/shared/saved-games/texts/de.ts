import type { Translation } from '../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  versus: { computer: 'Gegen {{name}}', friend: 'Zu zweit' },
  moveCount_one: '{{count}} Zug',
  moveCount_other: '{{count}} Züge',
  you: 'Du',
  player: 'Spieler',
} satisfies Translation<typeof en>;
