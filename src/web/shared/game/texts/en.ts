import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const en = {
  moves: 'Moves',
  noMoves: 'No moves yet',
  step: {
    first: 'First position',
    back: 'Previous move',
    forward: 'Next move',
    last: 'Last move',
  },
  clock: '{{side}}’s clock',
  days_one: '{{count}} day',
  days_other: '{{count}} days',
  daysAndHours: '{{days}}d {{hours}}h',
  captured: 'Captured: {{pieces}}',
  lead: 'Material lead in pawns',
  toMove: 'to move',
  yourTurn: 'Your move',
  sideToMove: '{{side}} to move',
  check: 'Check! {{turn}}',
  movedOn: 'A new move!',
  earlier: 'Earlier position',
  backToGame: 'Back to the game',
  youWon: 'You won!',
  wins: '{{side}} wins',
  draw: 'Draw',
  noResult: 'No result',
  timeoutDraw: 'Time ran out, but the opponent could never mate',
  abandonedDraw: 'The game was abandoned',
  reason: {
    checkmate: 'Checkmate',
    stalemate: 'Stalemate: no legal move, and no check',
    repetition: 'The same position occurred three times',
    'fifty-moves': 'Fifty moves without a capture or pawn move',
    'dead-position': 'Neither side has the pieces to mate',
    agreement: 'By agreement',
    resignation: '{{loser}} resigned',
    timeout: '{{loser}} ran out of time',
    abandoned: '{{loser}} left the game',
    aborted: 'The game was aborted',
  },
};

export default en;

export const { useText, text } = defineTexts<typeof en>('game');
