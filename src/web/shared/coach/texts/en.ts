import en from '../../../../review/english.ts';
import { defineTexts } from '../../../kit/i18n/define-texts.ts';

export default en;

export const { useText } = defineTexts<typeof en>('coach');
