import { defineTexts } from '../../i18n/define-texts.ts';

const en = {
  notLoaded: 'This part of the app could not be loaded. Check your connection, then reload.',
  unexpected: 'Something went wrong: {{message}}',
  code: {
    'unknown-variant': '“{{input}}” is not a known rule set.',
    'invalid-cell': '“{{input}}” is not a cell of this board.',
    'unreadable-move': '“{{input}}” cannot be read as a move.',
    'ambiguous-move': 'Several moves fit “{{input}}”: {{candidates}}.',
    'missing-promotion': 'Choose a piece to promote to: {{candidates}}.',
    'no-game': 'No game was found there.',
    'game-over': 'The game has already ended.',
  },
  'invalid-link': {
    'link-version': 'This link needs a newer version of Triagonal.',
    'link-damaged': 'The link is damaged: its “{{input}}” part is missing or wrong.',
  },
  'invalid-men': {
    'no-side': 'A list of men begins with “White” or “Black”.',
    man: '“{{input}}” is not a piece and a cell of this board.',
    'cell-twice': 'Two men stand on {{input}}.',
    'too-long': 'The list of men is too long.',
  },
  'invalid-problem': {
    stipulation: '“{{input}}” is not a known stipulation of 1 to {{limit}} moves.',
    twin: '“{{input}}” cannot be read as a twin.',
    'twin-cell-empty': 'No man stands on {{cells}}.',
    'twin-cell-taken': 'A man already stands on {{cells}}.',
    'twin-count': 'A problem has at most {{limit}} twins.',
    intended: 'The intended solutions number from 1 to {{limit}}.',
    'problem-version': 'This problem needs a newer version of Triagonal.',
  },
  'invalid-pgn': {
    'not-text': 'This is not a text file.',
    'bad-tag': 'The tag “{{input}}” cannot be read.',
    'unclosed-comment': 'A comment is never closed.',
    'unclosed-variation': 'A variation is never closed.',
    'stray-bracket': 'A “{{input}}” stands where it does not belong.',
    'null-move': '“{{input}}” is a null move, and a game cannot pass a turn.',
    'rule-file': 'This is a rule file, not a game. Import it under House rules.',
    'jocly-save': 'This is a game saved by Jocly as JSON. Export its moves as PJN instead.',
    'moves-after-result': '“{{input}}” follows the result of the game.',
  },
  'limit-exceeded': {
    'game-length': 'The game has more than {{limit, number}} half-moves.',
    'game-size': 'The game is longer than {{limit, number}} characters.',
    'comment-size': 'A comment is longer than {{limit, number}} characters.',
    'caption-size': 'A caption may have at most {{limit}} lines.',
    nesting: 'Variations are nested more than {{limit, number}} deep.',
  },
  'invalid-fen': {
    fields: 'The position string has too few or too many parts.',
    size: 'The position string does not fit the size of this board.',
    piece: 'The position string holds a letter that is not a piece.',
    turn: 'The side to move must be “w” or “b”.',
    castling: 'The castling rights in the position string do not fit this rule set.',
    'en-passant': 'The en passant part of the position string is not a cell.',
    counter: 'The move counters in the position string are not valid numbers.',
  },
  'illegal-position': {
    'foreign-piece': 'This rule set has no such piece as on {{cells}}.',
    'king-count': '{{side}} needs exactly one king.',
    'pawn-on-promotion-cell': 'A pawn cannot stand where it promotes: {{cells}}.',
    'opponent-in-check': '{{side}} is in check from {{cells}}, but is not to move.',
    'castling-without-pieces': 'A castling right needs the king and rook of {{side}} on {{cells}}.',
    'en-passant-unexplained': 'No double step explains en passant on {{cells}}.',
  },
  'illegal-move': {
    'no-piece': 'There is no piece on {{from}}.',
    'wrong-side': 'It is {{side}}’s move, and the piece on {{from}} is the opponent’s.',
    'wrong-piece': 'There is no {{role}} on {{from}}.',
    'no-such-move': 'No such {{role}} can move to {{to}}.',
    unreachable: 'A {{role}} does not move from {{from}} to {{to}}.',
    'own-piece': 'Your own piece stands on {{to}}.',
    blocked: 'The way is blocked on {{cells}}.',
    'nothing-to-capture': 'A pawn moves that way only to capture, and {{to}} is empty.',
    'king-in-check': 'That would leave the king in check from {{cells}}.',
    'no-castling-right': 'The right to castle that way is gone.',
    'castling-through-check':
      'The king may not castle out of, through or into check (from {{cells}}).',
    'bad-promotion': 'This move cannot promote to a {{role}}.',
  },
};

export default en;

export const { text: errorText, hasText: hasErrorText } = defineTexts<typeof en>('errors');
