import { defineTexts } from '../i18n/define-texts.ts';
import { ARTICLES_DE } from './articles-de.ts';
import { ARTICLES_EN } from './articles-en.ts';

export const { useText: useArticleText } = defineTexts(
  'handbook-articles',
  ARTICLES_EN,
  ARTICLES_DE,
);
