import type { VariantId } from '../variant.ts';

export interface PerftCase {
  readonly variant: VariantId;
  readonly name: string;
  readonly fen: string;
  /** Legal move paths at depth 1, 2, and so on. */
  readonly counts: readonly number[];
}

/** Counted by programs that share no code with this one. */
export const PERFT_CASES: readonly PerftCase[] = [
  {
    variant: 'raumschach',
    name: 'start',
    fen: 'rnknr/ppppp/5/5/5|buqub/ppppp/5/5/5|5/5/5/5/5|5/5/5/PPPPP/BUQUB|5/5/5/PPPPP/RNKNR w - - 0 1',
    counts: [61, 3675, 246107, 16452973, 1183703959],
  },
  {
    variant: 'raumschach-classic',
    name: 'start',
    fen: 'rnknr/ppppp/5/5/5|ubqub/ppppp/5/5/5|5/5/5/5/5|5/5/5/PPPPP/BUQBU|5/5/5/PPPPP/RNKNR w - - 0 1',
    counts: [61, 3615, 237316, 15587032, 1100404403],
  },
  {
    variant: 'hdc',
    name: 'start',
    fen: '4r3/pppppppp/8/8/8/8/PPPPPPPP/4R3|4n3/pppppppp/8/8/8/8/PPPPPPPP/4N3|4b3/pppppppp/8/8/8/8/PPPPPPPP/4B3|4d3/pppppppp/8/8/8/8/PPPPPPPP/4D3|rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR|4b3/pppppppp/8/8/8/8/PPPPPPPP/4B3|4n3/pppppppp/8/8/8/8/PPPPPPPP/4N3|4r3/pppppppp/8/8/8/8/PPPPPPPP/4R3 w KQLUkqlu - 0 1',
    counts: [242, 58564, 14247176, 3465977328],
  },
  {
    variant: 'raumschach',
    name: 'promotion zones',
    fen: '4r/3P1/5/3p1/5|2P2/5/5/1p3/N4|4P/5/4k/5/K4|5/3P1/5/5/2p2|2n2/1P3/4P/3p1/5 w - - 0 1',
    counts: [39, 1927, 72238, 3400156],
  },
  {
    variant: 'raumschach-classic',
    name: 'promotion zones',
    fen: '4r/3P1/5/3p1/5|2P2/5/5/1p3/N4|4P/5/4k/5/K4|5/3P1/5/5/2p2|2n2/1P3/4P/3p1/5 w - - 0 1',
    counts: [39, 1673, 63755, 2809139],
  },
  {
    variant: 'raumschach',
    name: 'pins on three kinds of line',
    fen: 'k3q/5/4b/5/5|5/3U1/3B1/5/5|2r2/2R2/rPK2/5/5|5/5/5/1N3/5|5/5/5/5/u4 w - - 0 1',
    counts: [23, 1132, 63943, 3328600],
  },
  {
    variant: 'raumschach-classic',
    name: 'pins on three kinds of line',
    fen: 'k3q/5/4b/5/5|5/3U1/3B1/5/5|2r2/2R2/rPK2/5/5|5/5/5/1N3/5|5/5/5/5/u4 w - - 0 1',
    counts: [23, 1132, 63943, 3328600],
  },
  {
    variant: 'raumschach',
    name: 'double check',
    fen: '5/4k/5/5/5|5/3u1/5/5/R4|5/1n3/p4/5/5|5/5/5/1K3/5|5/5/5/5/4Q w - - 0 1',
    counts: [18, 627, 30074, 941938, 46687891],
  },
  {
    variant: 'raumschach-classic',
    name: 'double check',
    fen: '5/4k/5/5/5|5/3u1/5/5/R4|5/1n3/p4/5/5|5/5/5/1K3/5|5/5/5/5/4Q w - - 0 1',
    counts: [18, 627, 30074, 941938, 46687891],
  },
  {
    variant: 'raumschach',
    name: 'middlegame 1',
    fen: '1nk1r/rpppU/5/p4/5|b4/pp1p1/2p2/5/5|4n/4p/5/1PPQB/5|5/P4/2q2/3PP/3U1|1b3/5/5/BP1Pu/RNKNR w - - 0 11',
    counts: [90, 8957, 752764, 73229185],
  },
  {
    variant: 'raumschach-classic',
    name: 'middlegame 1',
    fen: 'rn1nr/1ppk1/p4/5/5|3qb/1pp2/5/p4/5|5/3p1/2P1p/1NQ2/2N2|5/5/1P3/P2PP/B3U|5/5/5/PKPuP/R3R w - - 0 11',
    counts: [105, 7437, 733492, 54075252],
  },
  {
    variant: 'raumschach',
    name: 'middlegame 2',
    fen: '2rn1/3pU/pp3/5/5|4b/3p1/p4/5/5|1k3/2p2/1P3/3P1/3Br|5/1p3/P4/2P1P/B4|5/5/1P2p/b1KP1/RN1N1 w - - 0 21',
    counts: [69, 4739, 310698, 21218729],
  },
  {
    variant: 'raumschach-classic',
    name: 'middlegame 2',
    fen: 'r1k1r/1n1p1/1p3/5/5|5/p1p2/5/4P/2B2|5/3p1/p4/5/5|5/3Pp/2n2/3K1/3BN|5/5/1P3/3U1/RN2R w - - 0 21',
    counts: [75, 4815, 343358, 21583742],
  },
  {
    variant: 'raumschach-classic',
    name: 'in-check',
    fen: 'Bnqnr/pp1p1/4p/5/5|ub1ub/3kp/5/4P/5|5/5/2P2/3P1/5|5/5/3p1/2PP1/BU1BU|5/2P2/2N2/Pp2P/R1KNR w - - 0 15',
    counts: [5, 406, 27063, 2152241],
  },
  {
    variant: 'raumschach-classic',
    name: 'rank+level pawn capture available',
    fen: 'rnk1r/ppppp/5/5/5|ub1ub/pp1pp/B4/PP3/1B3|5/5/1n3/2P2/5|4q/5/5/3PP/1UQ1U|5/2p2/5/PPPPP/RNKNR b - - 2 7',
    counts: [92, 7048, 625349, 49317849],
  },
  {
    variant: 'hdc',
    name: 'four castlings',
    fen: '4r3/8/8/8/8/8/8/4R3|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|r3k2r/8/8/8/8/8/8/R3K2R|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|4r3/8/8/8/8/8/8/4R3 w KQLUkqlu - 0 1',
    counts: [87, 7157, 623924, 53568642],
  },
  {
    variant: 'hdc',
    name: 'castling across attacked cells',
    fen: '4r3/8/8/8/7q/8/8/4R3|8/8/8/8/5b2/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|r3k2r/8/8/8/8/8/8/R3K2R|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|4r3/8/8/8/8/8/8/4R3 w KQLUkqlu - 0 1',
    counts: [82, 12728, 1054525, 166500664],
  },
  {
    variant: 'hdc',
    name: 'castling with an attacked rook or a blocked path',
    fen: '4r3/8/8/8/8/8/8/4R3|8/8/8/8/8/8/8/4N3|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|r3k2r/8/8/7r/8/8/8/RN2K2R|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|4r3/8/8/4r3/8/8/8/4R3 w KQLUkqlu - 0 1',
    counts: [99, 11263, 1137240],
  },
  {
    variant: 'hdc',
    name: 'en passant from four sides',
    fen: '8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/3PP3/8/8/8/8|4k3/8/8/3PpP2/8/8/8/4K3|8/8/8/4P3/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8 w - e6-IV 0 2',
    counts: [26, 434, 10973, 203736, 5414997],
  },
  {
    variant: 'hdc',
    name: 'en passant would open the column',
    fen: '8/8/8/4r3/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|4k3/4p3/8/8/8/8/8/8|8/8/8/4P3/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/4K3/8/8/8/8 b - - 0 1',
    counts: [37, 628, 24116, 499271, 19860524],
  },
  {
    variant: 'hdc',
    name: 'en passant takes the checking pawn',
    fen: '8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/4K3/8/8/8|4k3/4p3/8/8/8/8/8/8|8/8/8/4P3/8/8/8/8|8/8/8/8/4p3/8/3P4/8|8/8/8/8/8/8/8/8 b - - 0 1',
    counts: [19, 546, 11829, 324469, 7450129],
  },
  {
    variant: 'hdc',
    name: 'promotion on any layer, taking a castling rook',
    fen: '4r3/8/8/8/8/8/8/8|8/4P3/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|4k2r/6P1/8/8/8/8/8/4K3|8/8/8/8/8/8/8/8|8/8/8/8/8/8/4p3/8|8/P7/8/8/8/8/8/4R3 w Lku - 0 1',
    counts: [57, 2616, 154241, 8289953],
  },
  {
    variant: 'hdc',
    name: 'duke and queen on space diagonals',
    fen: '8/8/8/8/8/8/8/8|8/6q1/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/4D3/8/8/8/8|8/8/8/8/3K4/8/8/8|8/8/8/8/8/2N5/8/8|8/8/8/8/8/8/8/8|7k/8/8/8/8/8/8/d7 w - - 0 1',
    counts: [48, 5040, 409046, 42705852],
  },
  {
    variant: 'hdc',
    name: 'middlegame 1',
    fen: '4r3/ppp1ppp1/4n3/3p3p/8/4P3/PPPP1PPP/4R1B1|8/1p1pppp1/2p5/p6p/3P4/8/PPP1PPPP/4N3|n3bd2/p1p1p2p/1p6/3p1p2/8/8/PPPP1PPP/8|8/ppp1pp1p/6p1/8/2PP2P1/1P6/P3PP2/2N1D3|r1bqkbnr/ppppp1pp/5p2/8/P7/3P1PPP/1PP1P3/R1BQKBNR|4b3/1p1p2pp/p4p2/2p1p3/8/3P3N/PPP1PPPP/4B3|4n3/p1ppp1p1/1p5p/8/6p1/4P3/PPPP1P1P/8|4r3/pp1p3p/2p5/4pp2/1PPP1p2/7P/P3P1P1/4R3 w KQLUkqlu - 2 31',
    counts: [256, 64014, 16562827],
  },
  {
    variant: 'hdc',
    name: 'middlegame 2',
    fen: '4r3/4p1p1/7p/P2p2n1/3P4/P3P1P1/1PP2P2/4R3|8/8/3P2p1/4pp2/2P5/1P1P4/4PPN1/8|8/2p3p1/7p/4pp2/8/3p2P1/8/8|7n/3p4/6p1/8/8/7P/8/4D3|8/2k4r/5pp1/P7/3p2P1/1P6/2P5/R3K3|8/8/2p1p3/7p/7P/1pP2P2/8/8|8/8/2p2pBp/4p3/8/1P1PP2P/P4P2/8|4r3/7p/2p3p1/1p1p1p2/1P5P/3PP1P1/P1P5/4R3 w QLU - 0 101',
    counts: [168, 20621, 3376502],
  },
];
