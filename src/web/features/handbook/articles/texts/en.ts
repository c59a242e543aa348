import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

/** A section is a title and a body; a table is rows of cells divided by `|`, the first its head. */
const en = {
  lead: {
    board:
      'The board is a cube of cells, shown as its {{levels}} side by side. Three coordinates name each cell.',
    setup: 'Where the pieces start. White moves first, and then the players take turns.',
    promotion:
      'A pawn that reaches one of its promotion cells becomes another piece, as part of the same move.',
    castling:
      'The king has a rook on four sides: left, right, below and above. He may castle with any of them.',
    'en-passant':
      'A double step does not get a pawn past an enemy pawn’s attack, whichever layer that comes from.',
    endings: 'Checkmate wins, as in ordinary chess. The ways to draw are familiar too.',
    material:
      'A king in space has so much room that the endgame lore of the flat board does not hold.',
    differences: 'Two versions of Raumschach, and a much larger modern game.',
  },
  section: {
    smallCube: {
      title: 'Cells',
      body: 'There are 125 cells: levels A to E from the bottom up, files a to e from White’s left, and ranks 1 to 5 from White’s side. A name gives level, file and rank, so Cc3 is the very centre. Colours alternate along all three axes, and Aa1 is dark.',
    },
    largeCube: {
      title: 'Cells',
      body: 'There are 512 cells: files A to H from White’s left, ranks 1 to 8 from White’s side, and layers I to VIII from the bottom up. A name gives file, rank and layer, as in E1–IV. Colours alternate along all three axes, and A1–IV is dark.',
    },
    lines: {
      title: 'Three kinds of line',
      body: 'A straight line changes one coordinate, and passes through the faces of cells. A diagonal changes two, and passes through their edges. A triagonal, or space diagonal, changes all three, and passes through their corners.',
    },
    longMoves: {
      title: 'Writing moves',
      body: 'A move is the piece’s letter, its cell, a dash or an x, and its new cell. Pawns have no letter. The letters are the same in every language: K, Q, R, B, N, and U for the unicorn.',
    },
    shortMoves: {
      title: 'Writing moves',
      body: 'A move is the piece’s letter and its new cell, with the file in lower case. Pawns have no letter, and D is the duke. If two pieces fit, Triagonal adds the file of the one that moves, else its rank, else its whole cell.',
    },
    smallArmy: {
      title: 'Twenty pieces a side',
      body: 'White holds the first two ranks of levels A and B, and Black the last two of levels E and D. The king stands on the outer level with the rooks and knights, the queen on the inner one with the bishops and unicorns, and ten pawns stand in front of them.',
    },
    rulebookArmy: {
      title: 'Unicorns and bishops',
      body: 'In this setup all four unicorns share the same 30 cells, and all four bishops one colour. The rulebook’s prose says that the unicorns differ, but its setup is explicit, and we follow that.',
    },
    classicArmy: {
      title: 'Unicorns and bishops',
      body: 'Bishops and unicorns alternate along the rank, so each side has a bishop on each colour, and its two unicorns run on different cells.',
    },
    largeArmy: {
      title: 'Seventy-nine pieces a side',
      body: 'Layer IV holds an ordinary chess army. A second row of pieces runs up and down through the king: below him a bishop, a knight and a rook, and above him the duke, a bishop, a knight and a rook. Pawns fill the second rank of every layer.',
    },
    firstMove: {
      title: 'What the first move is worth',
      body: 'The engine opens with {{move}}, and rates the start at {{score}} for White. In {{games}} quick games against itself White scored {{share}}%, with {{draws}} draws. So few games leave the true figure anywhere from {{low}}% to {{high}}%, where 50% is no advantage at all.',
    },
    firstMoveMethod: {
      title: 'How that was measured',
      body: 'The rating comes from a search of {{nodes, number}} positions, {{depth}} half-moves deep. Each game began with good moves drawn from the opening explorer, and went on at {{leastNodes, number}} to {{mostNodes, number}} positions a move. The range is the 95% interval. People, and a stronger engine, may get different results.',
    },
    rulebookPromotion: {
      title: 'Where',
      body: 'White promotes on rank 5 of level A or B, and Black on rank 1 of level D or E. That is only three steps from the start.',
    },
    strandedPawn: {
      title: 'Pawns that never promote',
      body: 'A pawn cannot turn back, so one that reaches level C has lost its chance. It stays a pawn, even on the far edge where it has no move left.',
    },
    classicPromotion: {
      title: 'Where',
      body: 'White promotes on rank 5 of level E, and Black on rank 1 of level A: where the enemy king starts. A pawn must cross both the ranks and the levels.',
    },
    unicornChoice: {
      title: 'To what',
      body: 'A queen, rook, bishop, knight or unicorn, even if you still have one. The pawn may not stay a pawn.',
    },
    layerPromotion: {
      title: 'Where',
      body: 'White promotes on rank 8 of any layer, and Black on rank 1.',
    },
    dukeChoice: {
      title: 'To what',
      body: 'A queen, duke, rook, bishop or knight. The pawn may not stay a pawn. That it may become a duke is our own choice, which HDC’s handbook does not confirm.',
    },
    castlingHow: {
      title: 'How',
      body: 'Move the king two cells towards the rook. The rook lands on the cell that he crossed. Black does the same on rank 8.',
    },
    castlingWhen: {
      title: 'When',
      body: 'Neither the king nor that rook has moved, and all cells between them are empty. The king may not start on, cross or land on an attacked cell.',
    },
    doubleStep: {
      title: 'The double step',
      body: 'From its starting rank, a pawn may move two cells ahead if both are empty.',
    },
    passant: {
      title: 'The capture',
      body: 'On the very next move, any enemy pawn that attacks the skipped cell may move there and take the pawn. Up to four can: two on the same layer, one from above and one from below.',
    },
    wins: {
      title: 'Wins',
      body: 'You win by checkmate: the enemy king is attacked, and no move ends the attack. You also win if your opponent resigns, or runs out of time, unless you could never mate.',
    },
    draws: {
      title: 'Draws',
      body: 'A game is drawn by stalemate, by agreement, when a position occurs for the third time, after fifty moves each without a capture or pawn move, and in a dead position, where no mate is possible. A mate on the fiftieth move still wins.',
    },
    noClaims: {
      title: 'No claims',
      body: 'Repetition, the fifty-move rule and a dead position end a game at once. That is our own choice. Positions count as the same when the pieces, the side to move and all rights to castle or capture en passant are the same.',
    },
    borrowedDraws: {
      title: 'Beyond the handbook',
      body: 'HDC’s handbook does not confirm these three draws. We borrow them from ordinary chess.',
    },
    queenWins: {
      title: 'The queen always wins',
      body: 'King and queen mate a bare king from every position, in at most {{longestMate}} moves. A rook with a second piece can mate, but can almost never force it.',
    },
    threePieces: {
      title: 'Three pieces can do it too',
      body: 'Without a queen it takes three pieces. Three rooks, or rook, bishop and knight, force mate from nearly every position, but the mate is long and hard to find.',
    },
    smallDead: {
      title: 'No mate is possible',
      body: 'Against a bare king, no mate exists with one rook, bishop, knight or unicorn, nor with a unicorn and any one of those, nor with two bishops of one colour. Nor is there one when each side has just one rook, bishop, knight or unicorn. Such a game is drawn at once.',
    },
    deadPawn: {
      title: 'A stranded pawn',
      body: 'The same goes for a single pawn that can no longer promote.',
    },
    queenDraws: {
      title: 'One queen is not enough',
      body: 'King and queen can mate, but cannot drive a king out of the open. Only about {{percentWon, number}}% of positions are won, so one queen usually draws.',
    },
    queenAndRook: {
      title: 'Queen and rook win',
      body: 'With a rook beside the queen, every position is won, though the mate is long and hard to find. In engine trials two queens force mate too, and so do queen and duke.',
    },
    largeDead: {
      title: 'No mate is possible',
      body: 'Against a bare king, no mate exists with one rook, bishop, knight or duke. Such a game is drawn at once.',
    },
    twoRaumschachs: {
      title: 'Why two Raumschachs?',
      body: 'Ferdinand Maack invented Raumschach in 1907. The rulebook that we follow differs from the later literature, by Dawson and Dickins, in two points: the setup of bishops and unicorns, and where pawns promote. Raumschach Classic is the literature’s game, as other programs play it.',
    },
    hyperDimension: {
      title: 'HyperDimension Chess',
      body: 'HDC stacks eight ordinary boards and keeps all of ordinary chess, with castling and en passant extended upwards. It has the duke instead of the unicorn.',
    },
  },
  percent: '{{percent, number}}%',
  army: {
    Q: 'Queen',
    P: 'Pawn',
    QR: 'Queen and rook',
    RR: 'Two rooks',
    RB: 'Rook and bishop',
    RN: 'Rook and knight',
    BB: 'Two bishops',
    BN: 'Bishop and knight',
    NN: 'Two knights',
    RRR: 'Three rooks',
    RBN: 'Rook, bishop and knight',
  },
  table: {
    longMoves: `Written|Meaning
NAb1-Cb2|The knight goes from Ab1 to Cb2
Ac2-Ac3|A pawn steps ahead
QCb4xAb2#|The queen captures on Ab2, and mates
Ac4-Ac5=Q+|A pawn becomes a queen (in Classic, on level E), and checks`,
    shortMoves: `Written|Meaning
e4–IV|A pawn goes to E4–IV
Df4–VI|The duke goes to F4–VI
exd6–IV e.p.|The e-pawn captures en passant on its own layer
e5–Vxe6–IV|A pawn captures onto another layer
e8–IV=D+|A pawn becomes a duke, and checks
O-Oz|Castling downwards`,
    castlings: `Written|King from E1–IV to|Rook
O-O|G1–IV|H1–IV → F1–IV
O-O-O|C1–IV|A1–IV → D1–IV
O-Oz|E1–II|E1–I → E1–III
O-O-Oz|E1–VI|E1–VIII → E1–V`,
    endings: 'King and …, to move against a bare king|Positions won|Longest mate, in moves',
    differences: `Rule|Raumschach|Raumschach Classic|HyperDimension Chess
Board|5 × 5 × 5|5 × 5 × 5|8 × 8 × 8
Pieces a side|20|20|79
New piece|Unicorn|Unicorn|Duke
White, Ba1 to Be1|B U Q U B|B U Q B U|–
Black, Da5 to De5|B U Q U B|U B Q U B|–
A pawn moves|Ahead or up|Ahead or up|Ahead, two at first
A pawn’s captures|5|5|4
White promotes on|Rank 5 of A or B|Rank 5 of E|Rank 8 of any layer
Black promotes on|Rank 1 of D or E|Rank 1 of A|Rank 1 of any layer
Castling, en passant|No|No|Yes
King and queen|Always win|Always win|Usually draw`,
  },
};

export default en;

export const { useText: useArticleText, text: articleText } =
  defineTexts<typeof en>('handbook-articles');
