import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const en = {
  title: 'Handbook',
  contents: 'Contents',
  backToGame: 'Back to your game',
  chapter: {
    basics: 'Basics',
    pieces: 'Pieces',
    specialMoves: 'Special moves',
    more: 'The game',
  },
  page: {
    board: 'Board and notation',
    setup: 'Setup',
    promotion: 'Promotion',
    castling: 'Castling',
    'en-passant': 'En passant',
    endings: 'How games end',
    material: 'What can mate',
    values: 'What pieces are worth',
    differences: 'The three rule sets',
  },
  search: {
    label: 'Search the handbook',
    placeholder: 'Search',
    title: 'Search results',
    found_one: 'One page found, across all rule sets.',
    found_other: '{{count}} pages found, across all rule sets.',
    none: 'Nothing found. Try fewer words.',
  },
  changeRules: 'Change these rules',
  neighbours: 'Previous and next page',
  missing: 'The handbook has no such page for this rule set.',
  fact: {
    move: 'Move',
    capture: 'Capture',
    blocking: 'Blocking',
    colour: 'Colour',
    directions: 'Directions',
    worth: 'Value',
    start: 'Starting cells',
  },
  worth_one: 'About one pawn, according to the engine.',
  worth_other: 'About {{count, number}} pawns, according to the engine.',
  pawnRows: 'all {{number}} cells from {{first}} to {{last}}',
  piece: 'Piece',
  letter: 'Letter',
  side: 'Side',
  study: {
    title: 'Movement diagrams',
    reference: 'Reference',
    help: 'Drag the piece or a blocker anywhere, or select it and then a cell.',
    reach_one: 'From {{cell}} it reaches {{count}} cell.',
    reach_other: 'From {{cell}} it reaches {{count}} cells.',
    addFriend: 'Friendly blocker',
    addFoe: 'Enemy blocker',
    clear: 'No blockers',
    reset: 'Reset',
  },
  explorer: {
    prompt: 'Select any cell to see its name.',
    cell: '{{cell}}: file {{file}}, rank {{rank}}, {{level}} {{name}}, {{shade}}.',
    dark: 'a dark cell',
    light: 'a light cell',
  },
  setupPrompt: 'Select any piece to see where it can go.',
  example: {
    choose: 'Positions to play',
    show: 'Show me',
    reset: 'Reset',
    analyse: 'Analyse',
    played: 'Played:',
  },
};

export default en;

export const { useText, text } = defineTexts<typeof en>('handbook');
