import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

export const { useText: useTrainingText } = defineTexts('training', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
