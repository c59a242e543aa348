import type { Translation } from '../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  title: 'Editor',
  palette: 'Figuren und Werkzeuge',
  tool: { move: 'Figuren versetzen', erase: 'Figuren entfernen' },
  help: {
    move: 'Ziehe Figuren auf andere Felder oder vom Brett. Neue wählst du oben.',
    erase: 'Wähle eine Figur auf dem Brett, um sie zu entfernen.',
    piece: 'Wähle ein Feld, um sie zu setzen, und noch einmal, um sie zu entfernen.',
  },
  start: 'Grundstellung',
  clear: 'Leeren',
  undo: 'Rückgängig',
  turn: 'Am Zug',
  castling: 'Rochaderechte',
  enPassant: 'En passant',
  none: 'Keines',
  fen: 'Stellungstext',
  copyFen: 'Stellungstext kopieren',
  legal: 'Die Stellung ist legal.',
  checkmate: 'Die Stellung ist legal: Es ist Matt.',
  stalemate: 'Die Stellung ist legal: Es ist Patt.',
  drawn: 'Die Stellung ist legal, aber schon remis.',
  play: 'Spielen',
  analyse: 'Analysieren',
  solve: 'Lösen',
} satisfies Translation<typeof en>;
