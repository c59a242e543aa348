import { FLAT_CHESS, MENAGERIE, SMALL_CUBE } from '../../notation/testing/rule-sets.ts';

/** Counted by programs that share no code with this one; those of flat chess are published. */
export const DEFINED_PERFT_CASES = [
  {
    variant: FLAT_CHESS,
    fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
    depth: 4,
    leaves: 197281,
  },
  {
    variant: FLAT_CHESS,
    fen: 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
    depth: 3,
    leaves: 97862,
  },
  {
    variant: FLAT_CHESS,
    fen: '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1',
    depth: 4,
    leaves: 43238,
  },
  {
    variant: SMALL_CUBE,
    fen: 'rnkr/pppp/4/4|bqub/pppp/4/4|4/4/PPPP/BQUB|4/4/PPPP/RNKR w - - 0 1',
    depth: 3,
    leaves: 57485,
  },
  {
    variant: SMALL_CUBE,
    fen: 'rnkr/pupp/4/4|3b/2p1/p3/2Q1|3P/1pbp/PPBP/B3|4/4/PPPR/R1K1 w - - 0 1',
    depth: 3,
    leaves: 90661,
  },
  {
    variant: SMALL_CUBE,
    fen: 'rn1r/p1p1/3p/4|4/4/u1Bk/R3|2bP/Q2p/Pp1P/1B2|4/1p2/PP2/2K1 w - - 0 1',
    depth: 3,
    leaves: 87584,
  },
  {
    variant: SMALL_CUBE,
    fen: '4/3r/n1pB/4|2k1/p1b1/u3/2KR|4/P3/1P1P/4|r3/1p2/1P2/Q3 w - - 0 1',
    depth: 3,
    leaves: 49551,
  },
  {
    variant: MENAGERIE,
    fen: 'rzkgzr/pppppp/6/6/6|buqgub/6/6/6/6|6/6/6/6/BUQGUB|6/6/6/PPPPPP/RZKGZR w - - 0 1',
    depth: 3,
    leaves: 752464,
  },
  {
    variant: MENAGERIE,
    fen: 'r1k1zr/pppppp/6/2Zz2/5g|b3u1/3B2/4g1/6/1B2Z1|4b1/6/6/6/1UQGU1|6/4q1/PuG3/1PPPPP/R3KR w - - 0 1',
    depth: 3,
    leaves: 1555113,
  },
  {
    variant: MENAGERIE,
    fen: '1r2zr/pkp1pp/1p4/2Zz2/2B2R|6/3pb1/3q2/4G1/4Z1|1B4/6/2g3/6/1UG1U1|2b3/6/Puu2P/QPPPP1/2R1K1 w - - 0 1',
    depth: 3,
    leaves: 1301755,
  },
  {
    variant: MENAGERIE,
    fen: '1r2zr/p1p2p/2g1p1/2Zz2/2R3|2k2b/3G2/1p4/3U2/4u1|6/6/3B2/QB4/1UG3|2b3/6/1u3P/1PPPP1/3RK1 w - - 0 1',
    depth: 3,
    leaves: 1134523,
  },
];

/** The six positions of the Chess Programming Wiki's "Perft Results", at depths 1 to 5. */
export const FLAT_CHESS_SUITE = [
  {
    fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
    counts: [20, 400, 8902, 197281, 4865609],
  },
  {
    fen: 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
    counts: [48, 2039, 97862, 4085603, 193690690],
  },
  { fen: '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', counts: [14, 191, 2812, 43238, 674624] },
  {
    fen: 'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1',
    counts: [6, 264, 9467, 422333, 15833292],
  },
  {
    fen: 'rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8',
    counts: [44, 1486, 62379, 2103487, 89941194],
  },
  {
    fen: 'r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10',
    counts: [46, 2079, 89890, 3894594, 164075551],
  },
];
