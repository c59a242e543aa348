import type { Translation } from '../../i18n/define-texts.ts';
import type en from './en.ts';

export default {
  notLoaded: 'Dieser Teil der App ließ sich nicht laden. Prüf deine Verbindung und lade dann neu.',
  unexpected: 'Etwas ist schiefgegangen: {{message}}',
  code: {
    'unknown-variant': '„{{input}}“ ist kein bekanntes Regelwerk.',
    'invalid-cell': '„{{input}}“ ist kein Feld dieses Bretts.',
    'unreadable-move': '„{{input}}“ lässt sich nicht als Zug lesen.',
    'ambiguous-move': 'Zu „{{input}}“ passen mehrere Züge: {{candidates}}.',
    'missing-promotion': 'Wähle eine Figur für die Umwandlung: {{candidates}}.',
    'no-game': 'Dort wurde keine Partie gefunden.',
    'game-over': 'Die Partie ist schon beendet.',
  },
  'invalid-link': {
    'link-version': 'Dieser Link braucht eine neuere Version von Triagonal.',
    'link-damaged': 'Der Link ist beschädigt: Sein Teil „{{input}}“ fehlt oder ist falsch.',
  },
  'invalid-men': {
    'no-side': 'Eine Liste der Steine beginnt mit „Weiß“ oder „Schwarz“.',
    man: '„{{input}}“ ist keine Figur mit einem Feld dieses Bretts.',
    'cell-twice': 'Auf {{input}} stehen zwei Steine.',
    'too-long': 'Die Liste der Steine ist zu lang.',
  },
  'invalid-problem': {
    stipulation: '„{{input}}“ ist keine bekannte Forderung mit 1 bis {{limit}} Zügen.',
    twin: '„{{input}}“ lässt sich nicht als Zwilling lesen.',
    'twin-cell-empty': 'Auf {{cells}} steht kein Stein.',
    'twin-cell-taken': 'Auf {{cells}} steht schon ein Stein.',
    'twin-count': 'Eine Aufgabe hat höchstens {{limit}} Zwillinge.',
    intended: 'Beabsichtigt sein können 1 bis {{limit}} Lösungen.',
    'problem-version': 'Diese Aufgabe braucht eine neuere Version von Triagonal.',
  },
  'invalid-pgn': {
    'not-text': 'Das ist keine Textdatei.',
    'bad-tag': 'Die Kopfzeile „{{input}}“ lässt sich nicht lesen.',
    'unclosed-comment': 'Ein Kommentar wird nicht geschlossen.',
    'unclosed-variation': 'Eine Variante wird nicht geschlossen.',
    'stray-bracket': 'Ein „{{input}}“ steht an der falschen Stelle.',
    'null-move': '„{{input}}“ ist ein Nullzug, und in einer Partie darf niemand passen.',
    'rule-file': 'Das ist eine Regeldatei, keine Partie. Importiere sie unter Hausregeln.',
    'jocly-save':
      'Das ist ein Spielstand von Jocly im JSON-Format. Exportiere die Züge stattdessen als PJN.',
    'moves-after-result': '„{{input}}“ folgt auf das Ergebnis der Partie.',
  },
  'limit-exceeded': {
    'game-length': 'Die Partie hat mehr als {{limit, number}} Halbzüge.',
    'game-size': 'Die Partie ist länger als {{limit, number}} Zeichen.',
    'comment-size': 'Ein Kommentar ist länger als {{limit, number}} Zeichen.',
    'caption-size': 'Eine Beschriftung darf höchstens {{limit}} Zeilen haben.',
    nesting: 'Varianten sind tiefer als {{limit, number}} Stufen verschachtelt.',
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
    'pawn-on-promotion-cell': 'Ein Bauer kann nicht auf seinem Umwandlungsfeld stehen: {{cells}}.',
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
} satisfies Translation<typeof en>;
