import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

const en = {
  shareTitle: 'Share and save',
  badLink: 'This link cannot be opened',
  withoutLink: 'Continue without it',
  study: 'All chapters',
  embedStudy: 'Code to show the study on your own page',
  game: 'Game',
  gameLink: 'Link to the game',
  gameLinkHint: 'The link holds the whole game, with its variations and comments.',
  positionLink: 'Link to the position',
  positionString: 'Position string',
  copyField: 'Copy: {{field}}',
  embed: 'Code for your own page',
  embedPosition: 'Code to show only this position',
  savePgn: 'Save as PGN',
  copyPgn: 'Copy PGN',
  position: 'Position',
  diagram: 'Diagram of the position',
  print: {
    view: 'Layout',
    flat: 'Side by side',
    stack: 'Stacked',
    monochrome: 'Black and white',
    captions: 'Caption and arrows',
    title: 'Caption',
    stipulation: 'Stipulation below the board',
    count: 'Number of pieces',
    arrows: 'Arrows and rings',
  },
  saveSvg: 'Save as SVG',
  savePng: 'Save as PNG',
  gif: {
    from: 'From move',
    to: 'To move',
    save: 'Save as GIF',
    working: 'Drawing the moves',
    stop: 'Stop drawing',
    failed: 'This browser could not draw the animation.',
  },
  pngFailed: 'The browser could not draw the picture. Save it as SVG instead.',
};

export default en;

export const { useText, text } = defineTexts<typeof en>('share');
