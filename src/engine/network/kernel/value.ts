import { markAttacks } from './attacks';
import { beginSide, clearInputs, countInputs } from './inputs';
import { describeKingAttack } from './king-attack';
import { addRows, outputOf } from './layers';
import { accumulatorOf, plyAt, setDescribed } from './line';
import { INPUT_ROWS, KING, menOf, OUTPUT_ROWS, QUEEN, ROW, SUMS } from './memory';
import { describeOfficers } from './officers';
import { describePawns } from './pawns';
import { firstOf, meet } from './sets';

/** Lists at `ACTIVE` the inputs that no accumulator holds, and returns their count. */
export function listInputs(index: i32, turn: i32): i32 {
  const ply = plyAt(index);
  markAttacks(ply);
  clearInputs();
  for (let isWaiting = 0; isWaiting < 2; isWaiting++) {
    const side = turn ^ isWaiting;
    const enemyKing = firstOf(menOf(ply, side ^ 1, KING));
    const queens = menOf(ply, side ^ 1, QUEEN);
    const enemyQueen = meet(queens, queens) ? firstOf(queens) : -1;
    beginSide(isWaiting);
    describeOfficers(ply, side, enemyKing, enemyQueen);
    describeKingAttack(ply, side, enemyKing, enemyQueen);
    describePawns(ply, side, enemyKing);
  }
  setDescribed(ply);
  return countInputs();
}

/** The value of a ply for the side to move. */
export function evaluate(index: i32, turn: i32, phase: i32): i32 {
  listInputs(index, turn);
  addRows(SUMS, accumulatorOf(plyAt(index), turn), INPUT_ROWS, ROW);
  return outputOf(SUMS, OUTPUT_ROWS, ROW, phase);
}
