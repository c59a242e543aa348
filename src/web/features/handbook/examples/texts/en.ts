import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

const en = {
  promote: { name: 'Promote', task: 'Step onto the cell with the gold edge, and choose a piece.' },
  promoteFromBelow: {
    name: 'From below',
    task: 'A pawn on the last rank can promote by stepping up.',
  },
  promoteByCapture: {
    name: 'With a capture',
    task: 'Take the rook, ahead and one above, and promote in the same move.',
  },
  tooHigh: {
    name: 'Too high',
    task: 'Step up to level C. The crossed-out star warns you that the pawn can then never promote.',
  },
  castleShort: { name: 'O-O', task: 'Move the king two files to the right, to G1–IV.' },
  castleLong: { name: 'O-O-O', task: 'Move the king two files to the left, to C1–IV.' },
  castleDown: { name: 'O-Oz', task: 'Move the king two layers down, to E1–II.' },
  castleUp: { name: 'O-O-Oz', task: 'Move the king two layers up, to E1–VI.' },
  castleBarred: {
    name: 'Through check',
    task: 'The black rook attacks E1–III. Castling down is refused, but the way up is open.',
  },
  doubleStep: { name: 'Double step', task: 'Move the pawn two cells, to D4–IV.' },
  passantBeside: {
    name: 'From the side',
    task: 'Black’s pawn has just skipped D6–IV. Capture there.',
  },
  passantAbove: {
    name: 'From above',
    task: 'Your pawn on layer V attacks the skipped cell, D6–IV, too. Capture there.',
  },
  passantFourfold: { name: 'Four ways', task: 'Any of your four pawns may capture on D6–IV.' },
  checkmate: {
    name: 'Checkmate',
    task: 'Put the queen right below the black king, where your king guards her.',
  },
  stalemate: {
    name: 'Stalemate',
    task: 'Bring the queen a knight’s leap from the corner. Black has no move, yet is not in check.',
  },
  repetition: {
    name: 'Repetition',
    task: 'This position has occurred twice. Move both rooks away and back once more.',
  },
  fiftyMoves: {
    name: 'Fifty moves',
    task: 'Ninety-nine half-moves have passed without a capture or pawn move. Make one more.',
  },
  deadPosition: {
    name: 'Dead position',
    task: 'Take Black’s last piece. King and rook cannot mate, so the game ends at once.',
  },
  queenMates: {
    name: 'The queen mates',
    task: 'Bring your king closer, and the queen mates next move.',
  },
  rookFails: {
    name: 'A rook can’t',
    task: 'Check with the rook. Even in a corner, the king keeps a way out.',
  },
  queenFails: {
    name: 'The king escapes',
    task: 'Check as you like, and answer for Black. In the open, the king always has room.',
  },
};

export default en;
export type ExampleId = keyof typeof en;

export const { useText: useExampleText } = defineTexts<typeof en>('handbook-examples');
