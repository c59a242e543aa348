import { defineTexts } from '../i18n/define-texts.ts';
import { english } from './english.ts';
import { german } from './german.ts';

export const { useText, text } = defineTexts('online', english, german);
