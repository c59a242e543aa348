import { defineTexts } from './define-texts.ts';

export const { text: errorText } = defineTexts(
  'errors',
  {
    unexpected: 'Something went wrong: {{message}}',
    code: {
      'unknown-variant': '“{{input}}” is not a known rule set.',
      'invalid-cell': '“{{input}}” is not a cell of this board.',
      'unreadable-move': '“{{input}}” cannot be read as a move.',
      'ambiguous-move': 'Several moves fit “{{input}}”: {{candidates}}.',
      'missing-promotion': 'Choose a piece to promote to: {{candidates}}.',
      'game-over': 'The game has already ended.',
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
      'castling-without-pieces':
        'A castling right needs the king and rook of {{side}} on {{cells}}.',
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
  },
  {
    unexpected: 'Etwas ist schiefgegangen: {{message}}',
    code: {
      'unknown-variant': '„{{input}}“ ist kein bekanntes Regelwerk.',
      'invalid-cell': '„{{input}}“ ist kein Feld dieses Bretts.',
      'unreadable-move': '„{{input}}“ lässt sich nicht als Zug lesen.',
      'ambiguous-move': 'Zu „{{input}}“ passen mehrere Züge: {{candidates}}.',
      'missing-promotion': 'Wähle eine Figur für die Umwandlung: {{candidates}}.',
      'game-over': 'Die Partie ist schon beendet.',
    },
    'invalid-fen': {
      fields: 'Der Stellungstext hat zu wenige oder zu viele Teile.',
      size: 'Der Stellungstext passt nicht zur Größe dieses Bretts.',
      piece: 'Der Stellungstext enthält einen Buchstaben, der keine Figur ist.',
      turn: 'Das Zugrecht muss „w“ oder „b“ sein.',
      castling: 'Die Rochaderechte im Stellungstext passen nicht zu diesem Regelwerk.',
      'en-passant': 'Die En-passant-Angabe im Stellungstext ist kein Feld.',
      counter: 'Die Zugzähler im Stellungstext sind keine gültigen Zahlen.',
    },
    'illegal-position': {
      'foreign-piece': 'Eine Figur wie auf {{cells}} gibt es in diesem Regelwerk nicht.',
      'king-count': '{{side}} braucht genau einen König.',
      'pawn-on-promotion-cell':
        'Ein Bauer kann nicht auf seinem Umwandlungsfeld stehen: {{cells}}.',
      'opponent-in-check': '{{side}} steht im Schach von {{cells}}, ist aber nicht am Zug.',
      'castling-without-pieces':
        'Für ein Rochaderecht müssen König und Turm von {{side}} auf {{cells}} stehen.',
      'en-passant-unexplained': 'Kein Doppelschritt erklärt en passant auf {{cells}}.',
    },
    'illegal-move': {
      'no-piece': 'Auf {{from}} steht keine Figur.',
      'wrong-side': '{{side}} ist am Zug, und die Figur auf {{from}} gehört dem Gegner.',
      'wrong-piece': 'Auf {{from}} steht nicht die genannte Figur ({{role}}).',
      'no-such-move': 'Keine solche Figur ({{role}}) kann nach {{to}} ziehen.',
      unreachable: 'Diese Figur ({{role}}) zieht nicht von {{from}} nach {{to}}.',
      'own-piece': 'Auf {{to}} steht eine eigene Figur.',
      blocked: 'Der Weg ist auf {{cells}} versperrt.',
      'nothing-to-capture': 'So zieht ein Bauer nur beim Schlagen, und {{to}} ist leer.',
      'king-in-check': 'Danach stünde der König im Schach von {{cells}}.',
      'no-castling-right': 'Das Recht auf diese Rochade besteht nicht mehr.',
      'castling-through-check':
        'Der König darf nicht aus dem, durch das oder ins Schach rochieren (von {{cells}}).',
      'bad-promotion': 'Dieser Zug kann nicht in diese Figur ({{role}}) umwandeln.',
    },
  },
);
