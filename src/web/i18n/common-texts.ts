import { defineTexts } from './define-texts.ts';

/** The words that every screen shares. */
export const { useText: useCommonText, text: commonText } = defineTexts(
  'common',
  {
    side: { white: 'White', black: 'Black' },
    role: {
      pawn: 'Pawn',
      knight: 'Knight',
      bishop: 'Bishop',
      rook: 'Rook',
      unicorn: 'Unicorn',
      duke: 'Duke',
      queen: 'Queen',
      king: 'King',
    },
    piece: {
      white: {
        pawn: 'white pawn',
        knight: 'white knight',
        bishop: 'white bishop',
        rook: 'white rook',
        unicorn: 'white unicorn',
        duke: 'white duke',
        queen: 'white queen',
        king: 'white king',
      },
      black: {
        pawn: 'black pawn',
        knight: 'black knight',
        bishop: 'black bishop',
        rook: 'black rook',
        unicorn: 'black unicorn',
        duke: 'black duke',
        queen: 'black queen',
        king: 'black king',
      },
    },
    ruleSet: 'Rule set',
    variantSummary: {
      raumschach:
        'By the rulebook: all unicorns share the same cells, and pawns promote on their home levels.',
      'raumschach-classic':
        'As in the literature: your two unicorns reach different cells, and pawns promote on the far level.',
      hdc: 'Ordinary chess on eight layers, with the duke, vertical castling and en passant across layers.',
    },
    cancel: 'Cancel',
    close: 'Close',
    copy: 'Copy',
    copied: 'Copied',
    copyFailed: 'The browser did not allow copying. Select the text and copy it yourself.',
    delete: 'Delete',
    loading: 'Loading…',
    retry: 'Try again',
    save: 'Save',
  },
  {
    side: { white: 'Weiß', black: 'Schwarz' },
    role: {
      pawn: 'Bauer',
      knight: 'Springer',
      bishop: 'Läufer',
      rook: 'Turm',
      unicorn: 'Einhorn',
      duke: 'Duke',
      queen: 'Dame',
      king: 'König',
    },
    piece: {
      white: {
        pawn: 'weißer Bauer',
        knight: 'weißer Springer',
        bishop: 'weißer Läufer',
        rook: 'weißer Turm',
        unicorn: 'weißes Einhorn',
        duke: 'weißer Duke',
        queen: 'weiße Dame',
        king: 'weißer König',
      },
      black: {
        pawn: 'schwarzer Bauer',
        knight: 'schwarzer Springer',
        bishop: 'schwarzer Läufer',
        rook: 'schwarzer Turm',
        unicorn: 'schwarzes Einhorn',
        duke: 'schwarzer Duke',
        queen: 'schwarze Dame',
        king: 'schwarzer König',
      },
    },
    ruleSet: 'Regelwerk',
    variantSummary: {
      raumschach:
        'Nach dem Regelheft: Alle Einhörner teilen dieselben Felder, Bauern wandeln auf ihren Heimatebenen um.',
      'raumschach-classic':
        'Wie in der Literatur: Deine Einhörner erreichen verschiedene Felder, Bauern wandeln auf der fernsten Ebene um.',
      hdc: 'Gewohntes Schach auf acht Ebenen, mit Duke, senkrechter Rochade und en passant zwischen Ebenen.',
    },
    cancel: 'Abbrechen',
    close: 'Schließen',
    copy: 'Kopieren',
    copied: 'Kopiert',
    copyFailed:
      'Der Browser hat das Kopieren nicht erlaubt. Markiere den Text und kopiere ihn selbst.',
    delete: 'Löschen',
    loading: 'Lädt …',
    retry: 'Erneut versuchen',
    save: 'Speichern',
  },
);
