import type { VariantId } from '../../rules/variant.ts';
import type { MateFault } from '../judgement.ts';

export interface PoorMove {
  readonly variant: VariantId;
  readonly fen: string;
  /** The move, then the line after it. */
  readonly played: string;
  readonly best: string;
  readonly mate?: readonly [fault: MateFault, moves: number];
  readonly text: string;
}

/** One for each kind of sentence, most of them from games between low levels. */
export const POOR_MOVES: readonly PoorMove[] = [
  {
    variant: 'raumschach-classic',
    fen: 'r1bk1/puppr/4p/4q/5|2nub/4p/pp1p1/5/5|2n2/5/2P2/5/4Q|5/5/2P2/P1BPP/BU3|5/5/2N2/PP1PP/RN1KR w - - 2 19',
    played: 'Bc2Bd1 Dc5Cc3 Ab1Cc1 Ec4Dc4 Ce1De1 Ee2Eb2 Ad1Ac1 Ea5Aa5',
    best: 'Cc3Cc4 Dc5Ec3 Ce1Cb4 Ee2Dd1 Ad1Ac2 Dd5Ce4 Ac2Ac1',
    text: 'Mistake. Leaves the pawn to NDc5xCc3, by a leap. Cc3-Cc4 was best.',
  },
  {
    variant: 'raumschach',
    fen: 'rnknr/p1pp1/1p3/5/5|1uqu1/ppppp/5/5/2Q2|5/5/5/1N3/5|5/5/bP3/P1PPP/B2UR|5/5/5/PPPPP/R1KN1 b - - 0 5',
    played: 'Dc5Cc5 Aa2Ba3 Ea4Ea3 Ad2Ad3 Ea3Ea2 Ba1Cb1 Db4Db3 Ad3Ad4 Db3Db2',
    best: 'Ed5Dd3 Dc1Ec1 Eb3Eb2 Ec1Eb2 Ec4Ec3 Eb2Ec2 Ba3Bc5',
    text: 'Blunder. Leaves the bishop undefended: Aa2xBa3 takes it, from just below. NEd5-Dd3 was best.',
  },
  {
    variant: 'raumschach',
    fen: 'r4/U1pp1/5/1p2u/3B1|2ku1/1ppp1/5/5/5|2n2/p3p/5/1N3/5|4r/5/3PP/P1P2/4R|5/2n2/3P1/1P2P/R1KN1 b - - 0 18',
    played: 'Eb2Eb1q Cb2Eb1 Ac4Cb4 Bd3Bd4 Cb4Ab3 Ac1Bb2 Ab3Cb4 Bb2Cb1 Cb4Ab3',
    best: 'Ac4Cb4 Bd3Bd4 Cb4Ab3 Cb2Ab3 Eb2Eb1q Bd4Be5q Cc5Be5',
    text: 'Blunder. Promotes too soon: NCb2xEb1 takes the new piece, by a leap. NAc4-Cb4 was best.',
  },
  {
    variant: 'raumschach-classic',
    fen: 'rnk1r/ppppp/5/5/5|ubq2/ppp1p/5/5/R1B2|3bn/2up1/5/3B1/5|5/5/3P1/PPP1P/1UQ1U|5/5/4N/PPPPP/1NK1R b - - 1 5',
    played: 'Ce5Cd3 Ae3Cd3 Dc4Dc3 Cd3Ad4 Eb5Ec3 Ad4Cd5 Dc5Cd5 Bc2Bc3',
    best: 'Cc4Dd3 Da1Ea1 Dd3Bb1 Bc1Bb1 Eb5Ec3 Dc1Cd1',
    text: 'Blunder. Puts the knight where NAe3xCd3 takes it, by a leap. UCc4-Dd3 was best.',
  },
  {
    variant: 'raumschach',
    fen: 'rnknr/ppppp/5/5/5|b2u1/ppp1p/5/5/5|5/5/5/5/2N2|4q/5/3P1/PP1P1/BUQUB|1b3/5/2PP1/PP2P/R1K1R b - - 0 6',
    played: 'Da5Aa2 Bb1Aa2 Ea4Ea3 Ac3Ac4 Be5Ae5 Ad3Ad4',
    best: 'Eb5Cc5 Bb2Bb3 Be5Ce5 Ad3Ad4 Db4Db3 Bd3Bd4 Db3Db2',
    text: 'Mistake. Wins the pawn but loses the bishop: UBb1xAa2 takes back, from just above. NEb5-Cc5 was best.',
  },
  {
    variant: 'raumschach-classic',
    fen: 'rnknr/pppp1/4p/5/1N3|u2ub/pppp1/5/5/5|2b2/5/4p/P2Q1/5|5/5/5/1PPPP/BU2U|2q2/5/2P2/PP1PP/R1KNR b - - 2 7',
    played: 'Ac5Ec1 Cd2Dc1 Ec1Dc1 Ba1Dc1 Eb5Db3 Eb1Db3 Eb4Db3 Be2Ce3 Ed5Ec3',
    best: 'Ce3Cd2 Bc2Cd2 Ac5Ec1 Eb1Cc1 Cc5Ca3',
    text: 'Blunder. Misses Ce3xCd2, which wins the queen, from beside it.',
  },
  {
    variant: 'raumschach',
    fen: 'r1knr/ppp1p/3p1/5/5|1u1ub/ppppp/5/5/5|1bnq1/5/5/5/5|5/5/2PPP/PPK2/BUQUB|5/5/3P1/PPP1P/RN1NR b - - 0 5',
    played: 'Cc5Ca4 Ba2Ba3 Ee4Ee3 Ba3Ca4 Ee3Ee2 Be1Cd1 Db5Ca4 Bd3Bd4',
    best: 'Dd4Dd3 Ae2Ae3 Dd3Dd2 Bd3Bd4 Cd5Ad5 Ae3Ae4 Ad5Be4',
    text: 'Blunder. Lets Ba2-Ba3 attack the knight on Ca4, and the engine sees no good way to save it. Dd4-Dd3 was best.',
  },
  {
    variant: 'raumschach',
    fen: 'rnknr/p1pp1/1p3/5/5|1u1u1/ppppp/5/5/2Q2|2q2/5/5/1N3/5|5/5/PP3/P1PPP/B2UR|5/5/5/1PPPP/R1KN1 b - - 0 6',
    played: 'Ec5Dc5 Bb3Bb4 Ea5Aa5 Aa1Aa5 Cc5Aa5 Dc1Be3 Dc5Eb4 Be3Cd2',
    best: 'Db4Db3 Ad2Ad3 Db3Cb2 Ad3Ad4 Ed5Cd4 Ab2Ab3 Cb2Bc2',
    text: 'Blunder. Misses Db4-Db3, which attacks the knight on Cb2: the engine sees no good way to save it.',
  },
  {
    variant: 'raumschach-classic',
    fen: 'rnknr/ppppp/5/5/5|ub1ub/pp1pp/2p2/5/1B3|5/5/5/3UP/5|4q/5/5/PPPP1/BUQ2|5/5/5/PPPPP/RNKNR b - - 3 3',
    played: 'Eb5Cb4 Bb2Bb3 Be5Ee2 Bb3Cb4 Da4Cb4 Cd2Bc3 De5Cd5 Ad1Bd3 Cd5Dc5',
    best: 'De4De3 Bb2Bb3 Be5Bd5 Ad1Ac3 De3Ce2 Bd2Ce2 Eb5Ec3',
    text: 'Blunder. Allows a discovered attack: Bb2-Bb3 clears the way from Ba1 to the queen, and wins the knight on Cb4. De4-De3 was best.',
  },
  {
    variant: 'raumschach-classic',
    fen: 'r1k2/ppppp/2n2/5/5|ubq2/ppp1p/5/5/R4|3b1/2up1/5/1P3/2B2|4r/5/3P1/P1P1P/1UQ1U|5/2B2/N4/PPPPP/2K1R b - - 2 10',
    played: 'Ea4Ea3 Bd3Bd4 Cd5Ed3 Bd4Be5 Dc5Be5 Cc1Ec3 Ed4Ec3 Bc2Bc3 Cc4Dd3',
    best: 'De4Ce4 Da1Ea1 Dc5Ac5 Bd3Cd4 Dc4Cd4 Bc2Bc3',
    text: 'Mistake. Allows a fork: Bd3-Bd4 attacks the bishop on Cd5 and the rook on Be5 at once, and wins the rook. De4-Ce4 was best.',
  },
  {
    variant: 'raumschach-classic',
    fen: 'r1k2/ppppp/5/5/5|ubq2/ppp1p/5/5/R4|3b1/2up1/3n1/3B1/5|4r/5/3P1/PPP1P/1UQ1U|5/2B2/N4/PPPPP/2K1R w - - 0 9',
    played: 'Bb2Cb2 Cc4Bd5 Ac4Ad3 Cd5Dd4 Bd3Bd4 Dd4Dc3 Bc1Dc1',
    best: 'Bd3Bd4 Cd5Dd4 Bd4Be5 Dc5Be5 Bc2Bc3 Cd3Db3 Da1Db1 Cc4Bd5',
    text: 'Mistake. Misses a fork: Bd3-Bd4 attacks the bishop on Cd5 and the rook on Be5 at once, and wins the rook.',
  },
  {
    variant: 'raumschach',
    fen: 'r2k1/1ppp1/p3n/5/2r2|bu1u1/ppppp/5/5/5|5/5/5/1P3/2N2|5/5/2PP1/P3P/BU3|Q1Q2/5/3P1/1P3/RNK2 b - - 0 16',
    played: 'Ec1Ec3 Ac5Ce5 Db5Cc4 Aa5Ba5 Ed5Ec5 Ce5Cc5 Ec5Eb5 Ba5Dc5',
    best: 'Ea3Ea2 Ac5Ec1 Ea2Ea1q Ec1Ea1 Ea5Ea1 Aa5Da5 Db4Db3 Cb2Db3',
    mate: ['allows-mate', 4],
    text: 'Inaccuracy: allows a forced mate. Ea3-Ea2 was best. Now White mates in 4 moves, starting with QAc5-Ce5.',
  },
  {
    variant: 'raumschach-classic',
    fen: '2k1r/rpppp/5/2b2/5|1b1u1/pp2p/2q2/5/5|5/5/5/PP1uP/4R|3n1/3p1/3p1/2P2/1U3|5/5/N3B/PPP1P/R1KN1 w - - 7 17',
    played: 'Ae3Ad4 Dc3Bc1',
    best: 'Ad1Bd3 Dc3Cd4 Ae3Ad4 Dd5Cc4 Bd3Ad1 Bd5Bb4 Ad4Ac3 Cd4Dd4',
    mate: ['allows-mate', 1],
    text: 'Inaccuracy: allows a forced mate. NAd1xBd3 was best. Now Black mates with QDc3-Bc1#.',
  },
  {
    variant: 'raumschach',
    fen: 'rnkn1/p1ppp/1p3/5/5|buqu1/1pppp/5/p4/5|5/5/5/5/5|1r3/1P1P1/5/P1P1P/BUQUB|1b3/5/P1P1P/1P1P1/RNKNR b - - 0 7',
    played: 'Dd4Dd3 Ae3Ae4 Da5Ba3 Ba1Bc3',
    best: 'Da5Ba3 Ba1Bc3 Dc4Cc4 Bc1Ec1 Ab5Bb4 Ae3Ae4 Ea5Aa5 Bc3Bb4',
    text: 'Mistake. BDa5-Ba3 was best. Now the engine plays Ae3-Ae4.',
  },
  {
    variant: 'raumschach',
    fen: 'r1knr/pppp1/n3p/5/5|buqub/p1pp1/1p2p/5/5|5/5/5/1N2B/5|5/5/3P1/PPP1P/BUQU1|5/5/2P2/PP1PP/R1KNR w - - 1 5',
    played: 'Ac3Ac4 Dc5Ac5 Bc1Bd2 Ac5Ac4 Cb2Ac2 Ea3Ca4 Ad2Ad3 Ac4Ad5',
    best: 'Bd3Bd4 Dd5Ce4 Be2Be3 Da5Ad5 Bc1Bd2 Ea5Ca5 Be3Ce4',
    text: 'Blunder. Allows a pin: QDc5-Ac5 wins the pawn on Ac4, which has to shield the king. Bd3-Bd4 was best.',
  },
  {
    variant: 'raumschach',
    fen: '1nk1r/p1ppp/5/1p3/5|1uqub/ppp1p/5/3p1/5|1bn2/5/5/5/5|5/5/PN3/1PPPP/BUQUB|R4/5/4P/1PPP1/2KNR w - - 0 8',
    played: 'Ba3Ba4 Dd2Dd1q Ae3Ae4 De5Da1 Bc1Cc1 Dd5Bb3 Ab2Bb3 Dd1Cc1 Ad1Cc1',
    best: 'Ae3Ae4 De5Dc3 Bb3Cb5 Dc5Cb5 Bc1Cc1 Ea4Ea3 Bd2Bd3',
    text: 'Blunder. Lets the pawn on Dd2 promote: Dd2-Dd1=Q. Ae3-Ae4 was best.',
  },
  {
    variant: 'raumschach',
    fen: 'rnknr/ppppB/5/5/5|1uqu1/pp2p/5/3p1/5|5/5/5/1N3/5|2b2/3p1/5/PPP1P/BUQU1|5/5/P3P/1PP2/R1KNR b - - 0 8',
    played: 'Eb4Eb3 Ee4De3 Dc5Dc2 De3Dd2 Db4Db3 Bb2Bb3 Db3Cb2 Bc2Cb2 Dc2Dc4',
    best: 'Dd2Dd1q Ae1De1 Dd1Ed2 De1Dc1 Dc5Cb5 Ee4Ed5 Cb5Ed5 Bc2Bc3',
    text: 'Blunder. Misses a promotion: Dd2-Dd1=Q.',
  },
  {
    variant: 'raumschach',
    fen: 'rnkr1/1pp2/3p1/N4/5|bu3/1pp1p/5/4p/Q3B|5/p4/5/P4/5|4b/5/1P3/2PP1/1U3|5/R4/3P1/1Pu1P/2KNR b - - 0 20',
    played: 'Be5Bd4 Ad3Bd4 Eb5Db3 Da1Cb2 Ac2Bb3 Bc2Bb3 Ea5Ea2 Ab2Ab3 Ec4Ec3',
    best: 'Eb4Eb3 Ea2Ca3 Ed3Ed2 Bb1Ac2 Eb5Db3 Da1Eb2 Be5Ad5',
    text: 'Mistake. Lets the pawn on Ad3 get ahead in the race: after Ad3xBd4 it is one step from promoting. Eb4-Eb3 was best.',
  },
  {
    variant: 'raumschach',
    fen: 'r1kn1/1ppp1/p4/5/1r3|bu1ub/ppppp/5/5/5|2n2/5/5/1P3/5|5/5/2PP1/P1Q1P/BU3|5/5/P2P1/1PP1U/RNKN1 w - - 0 10',
    played: 'Bc2Ba4 Db4Cb4 Ba4Bd1 Ea3Ea2 Aa3Aa4 Ea2Ea1q Aa4Aa5q Da5Db4 Aa5Ea1',
    best: 'Bd3Bd4 Dd5Ce4 Bc3Bc4 Ea3Ea2 Ba1Dc1',
    text: 'Mistake. Misses the lead in the pawn race: after Bd3-Bd4 the pawn is one step from promoting.',
  },
  {
    variant: 'raumschach',
    fen: '4q/5/5/5/5|5/5/5/5/5|5/5/2k2/5/5|5/5/5/5/5|5/5/5/5/K1R2 b - - 0 1',
    played: 'Ee5Ec3 Ac1Ac3 Cc3Cd4 Ac3Ec3',
    best: 'Ee5Ee4',
    text: 'Blunder. Allows a skewer: RAc1-Ac3+ attacks the king, and wins the queen behind it. QEe5-Ee4 was best.',
  },
  {
    variant: 'raumschach',
    fen: '4k/5/2q2/5/5|5/5/5/5/5|5/5/5/5/5|5/5/2n2/5/5|5/5/2R2/5/1K3 b - - 0 1',
    played: 'Bc3Ba4 Ac3Ec3',
    best: 'Ec3Ec4',
    text: 'Blunder. Opens the way to the queen: RAc3xEc3 takes it, along a straight line through Bc3, Cc3 and Dc3. QEc3-Ec4 was best.',
  },
  {
    variant: 'raumschach',
    fen: 'r1knr/ppppp/5/5/5|buqub/ppppp/5/5/5|5/1n3/5/5/5|5/5/5/PPPPP/BUQUB|5/5/P1P2/1P1PP/RNKNR b - - 0 2',
    played: 'Ea4Ea3 Bb2Bb3',
    best: 'Cb4Ab3',
    mate: ['misses-mate', 1],
    text: 'Blunder: misses a forced mate. NCb4-Ab3# was best. It mates at once.',
  },
  {
    variant: 'raumschach',
    fen: '4k/5/5/r4/5|5/5/5/5/5|5/5/5/5/5|5/5/5/5/5|5/5/5/P4/4K b - - 0 1',
    played: 'Ea2Ec2 Aa2Aa3 Ee5Ee4 Aa3Aa4 Ee4Ee5 Aa4Aa5q',
    best: 'Ea2Aa2',
    text: 'Blunder. Lets the pawn promote: Aa2-Aa3 and, 2 moves later, Aa4-Aa5=Q+. REa2xAa2 was best.',
  },
  {
    variant: 'raumschach',
    fen: 'r1k2/5/5/5/5|5/5/5/5/5|5/5/5/5/5|5/5/5/5/2K2|5/P4/4P/5/5 w - - 0 1',
    played: 'Aa4Aa5q Ea5Aa5',
    best: 'Ae3Ae4 Ec5Ec4 Ae4Ae5q',
    text: 'Blunder. Promotes too soon: REa5xAa5 takes the new piece, along a straight line through Da5, Ca5 and Ba5. Ae3-Ae4 was best.',
  },
  {
    variant: 'raumschach',
    fen: '4k/5/5/5/5|5/5/5/5/5|5/5/5/5/5|5/5/5/5/5|4r/5/2N2/5/K4 w - - 0 1',
    played: 'Aa1Ba1 Ae5Ad5 Ac3Ab5 Ad5Ab5',
    best: 'Ac3Aa2',
    text: 'Mistake. Costs the knight, as the engine sees it: RAe5-Ad5, NAc3-Ab5, RAd5xAb5. NAc3-Aa2 was best.',
  },
  {
    variant: 'hdc',
    fen: '7k/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|4r3/8/8/8/8/8/8/4N3|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/K7 w - - 0 1',
    played: 'a1-Ib1-I e8-VIe1-VI',
    best: 'e1-VIc2-VI',
    text: 'Blunder. Leaves the knight to Rxe1-VI, along a straight line from e8-VI. Nc2-VI was best.',
  },
  {
    variant: 'raumschach',
    fen: 'rnknr/ppppp/5/5/5|buqub/ppppp/5/5/5|5/5/5/5/5|5/5/5/PPPPP/BUQUB|5/5/5/PPPPP/RNKNR w - - 0 1',
    played: 'Bc1Da1 Ee4Ee3 Ae2Ae3 Ee3Ee2 Be1Eb1 Dd4Dd3 Da1Dd1 Dd3Dd2 Aa2Aa3',
    best: 'Aa2Aa3 Db4Db3 Ae2Ae3 Db3Db2 Ae3Ae4 De5Bc5 Bb1Cc2 Ea4Ea3',
    text: 'Blunder. Loses time in the pawn race: Aa2-Aa3 and, 2 moves later, Ae3-Ae4 would have advanced the pawn on Ae2.',
  },
  {
    variant: 'raumschach',
    fen: 'rnknr/pppp1/4p/5/5|buqub/ppppp/5/5/Q4|5/5/5/5/5|5/5/5/PPPPP/BU1UB|5/5/3P1/PPP1P/RNKNR b - - 0 2',
    played: 'Dd5Cc4 Ac2Ac3 Ee3Ee2 Be1Ee4 Ee5Ee4 Ac3Ac4 Dd4Dd3 Da1Dd1 Eb4Eb3',
    best: 'Dd4Dd3 Da1Bc3 Dc5Bc3 Bd2Bc3 Dd3Dd2 Bd1Cc2 Ee3Ee2 Be1Bd2',
    text: 'Blunder. Lets the pawn on Ac2 gain ground in the pawn race: Ac2-Ac3 and, 2 moves later, Ac3-Ac4. Dd4-Dd3 was best.',
  },
  {
    variant: 'raumschach',
    fen: '1nk1r/p1n1p/1ppp1/5/5|2qub/p1ppQ/1p3/5/5|5/u4/5/5/2N2|1Q3/5/b4/P1PPP/BU1UB|r4/P4/1P3/2PPP/RNK1R w - - 1 10',
    played: 'De4De2 Ca4Bb5 Ab3Ab4 Ed3Ed2 Ab4Aa5q Ed2De2 Aa4Ba4 Ec3Ec2 Ba4Bb5q',
    best: 'Bb5Aa5 Ec4De4 Aa5Ab4 De4Cc4 Ab4Ba3 Dc5Ba3 Ab3Ba3 Db3Db2',
    text: 'Blunder. Gives up the queen: UCa4xBb5 takes it, from just above. QBb5xAa5 was best.',
  },
  {
    variant: 'raumschach',
    fen: 'r1knr/pppp1/2n1p/5/5|1uqub/p1ppp/1p3/5/2B1b|5/5/5/2U2/5|5/5/5/PPPPP/BUQ2|5/5/4P/PPPP1/RNKNR w - - 4 5',
    played: 'Bc1Cc1 Da4Da3 Ae1De1 Ee3Ee2 De1Ee1 Da3Da2 Ba1Cb1 Ed4Ed3 Ae3Ae4',
    best: 'Ae1De1 Ee3Ee2 Ae3Ae4 De5Bc5 Ad2Ad3 Dd4Dd3 De1Ee1 Dd3Dd2',
    text: 'Blunder. Passes up RAe1xDe1, which takes the bishop, along a straight line through Be1 and Ce1.',
  },
  {
    variant: 'hdc',
    fen: 'r7/pp1ppppp/4n3/2p5/8/6P1/PPPPPP1P/1D2R3|8/1pp2ppp/3pp3/p7/4P2P/3P4/PPP2PP1/8|4b3/pppp1ppp/8/4p3/7P/P7/1PPPPPP1/N1N1B2R|4d1b1/pppppppp/8/8/8/8/PPPPPPPP/8|rnbqk1n1/ppp1pp1p/3p4/6p1/PP4P1/6N1/2PPPP1P/R1BQK1N1|8/p1pppppp/1p6/8/8/2P5/PP1PPPPP/4B1B1|4nb1r/1p1ppppp/2p5/8/p7/8/PPPPPPPP/8|6r1/ppppppp1/8/7p/8/8/PPPPPPPP/4R3 w QLUq - 0 20',
    played: 'd1-IVe1-V d8-IVd8-VIII c1-IVc3-II d8-VIIId4-IV e1-Vb1-V b8-IVc6-IV',
    best: 'd1-IVa4-I d8-IVd8-VII a1-IVa3-IV d8-VIIh4-VII e4-VIIe5-VI',
    text: 'Blunder. Overlooks Qa4-I, which attacks both the pawn on a7-I and the pawn on d7-I.',
  },
  {
    variant: 'hdc',
    fen: '1d2r2q/pppppppp/8/8/7P/4P3/PPPP1PP1/7R|8/pppppppp/8/8/8/8/PPPPPPPP/8|r1n1b3/pp2pppp/2pp4/8/2P5/2B5/PP1PPPPP/2Q1B1N1|6b1/ppppp1p1/7p/5p2/2P5/8/PP1PPPPP/4D3|2bnk1n1/ppppp1pp/8/5p2/1PPP4/8/P3PPPP/R2NKBNR|4b3/pppppp1p/8/6p1/P7/1P2P3/2PP1PPP/4B3|8/ppppp1pp/5p2/8/8/8/PPPPPPPP/4N3|4r2r/1ppppppp/p3n3/8/6P1/4P3/PPPP1P1P/1R6 b KQlu - 0 20',
    played: 'g8-IVf8-VI c1-VIc5-II h7-VIIh6-VII e1-IVf1-V h8-VIIIh2-II c5-IIf5-V',
    best: 'h7-VIIh6-VII c1-VIc5-II h8-VIIIh4-IV g1-IVf3-IV d8-IVc6-IV f3-IVh4-IV c6-IVc5-II',
    text: 'Blunder. Invites Qc5-II, which attacks both the pawn on a7-II and the pawn on c7-II. h6-VII was best.',
  },
];
