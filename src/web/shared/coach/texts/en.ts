export { default } from '../../../../review/english.ts';
