import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

import type en from './en.ts';

export type ExampleId = keyof typeof en;

export const { useText: useExampleText } = defineTexts('handbook-examples', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
