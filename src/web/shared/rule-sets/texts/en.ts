import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const en = { ahead: 'ahead', left: 'left', right: 'right', up: 'up', down: 'down' };

export default en;

export const { text } = defineTexts<typeof en>('pawn-steps');
