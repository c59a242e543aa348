import type en from './en.ts';

export default {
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
} satisfies typeof en;
