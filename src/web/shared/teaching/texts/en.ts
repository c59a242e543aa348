import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const en = {
  'level-first': { level: 'level', levels: 'levels', Level: 'Level' },
  'level-last': { level: 'layer', levels: 'layers', Level: 'Layer' },
};

export default en;

export const { useText } = defineTexts<typeof en>('level-words');
