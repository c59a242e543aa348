import { isLegal } from '../../rules/is-legal.ts';
import { fromOf, type MoveCode, NO_MOVE, promotionOf } from '../../rules/move.ts';
import { ALL_MOVES, generateMoves, NOISY, QUIET } from '../../rules/movegen.ts';
import { EMPTY, roleOf } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import type { Evaluator, ScoredMoves } from '../eval/evaluator.ts';
import { NEVER } from '../eval/margins.ts';
import type { Material } from '../eval/material.ts';
import { exchangeReaches, materialGain } from './exchange.ts';
import { type History, moveKey } from './history.ts';

// The stages, in order. Moves are generated only when their stage is reached.
const HASH_MOVE = 0;
const GENERATE_NOISY = 1;
const GOOD_NOISY = 2;
const KILLER = 3;
const GENERATE_QUIET = 4;
const QUIETS = 5;
const BAD_NOISY = 6;
const GENERATE_EVASIONS = 7;
const EVASIONS = 8;

const CAPTURE_FIRST = 1 << 24;
/** A trade that loses no more than this, such as a bishop for a knight, still counts as even. */
const EVEN_TRADE_SLACK = 60;

export function isNoisy(position: Position, move: MoveCode): boolean {
  return position.board[position.victimCell(move)] !== EMPTY || promotionOf(move) !== 0;
}

/** Hands out one node's legal moves, likeliest best first. Each ply has its own. */
export class MovePicker implements ScoredMoves {
  /** A quiet move that refuted a sibling of this node. */
  killer: MoveCode = NO_MOVE;
  replyWindow = 0;
  followUpWindow = 0;
  /** Once set, no more quiet moves are handed out. */
  skipsQuiets = false;
  /** Nor are those that score more than this below the first. */
  quietRange = NEVER;
  // Pages of these that no position needs are never touched, and so take no memory.
  readonly moves: Int32Array;
  readonly scores: Int32Array;
  private stage = HASH_MOVE;
  private hashMove: MoveCode = NO_MOVE;
  private inCheck = false;
  cursor = 0;
  end = 0;
  /** Captures that lose material are set aside at the front of `moves`. */
  private badCount = 0;

  constructor(
    private readonly material: Material,
    private readonly history: History,
    public evaluator: Evaluator,
    private readonly ply: number,
    maxMoves: number,
  ) {
    this.moves = new Int32Array(maxMoves);
    this.scores = new Int32Array(maxMoves);
  }

  start(hashMove: MoveCode, inCheck: boolean, skipsQuiets: boolean): void {
    this.stage = HASH_MOVE;
    this.hashMove = hashMove;
    this.inCheck = inCheck;
    this.skipsQuiets = skipsQuiets;
    this.quietRange = NEVER;
  }

  /** Whether the move last handed out was a capture or promotion that seems to lose material. */
  get isAmongBadMoves(): boolean {
    return this.stage === BAD_NOISY;
  }

  /** The score of the move last handed out, if it came from among the quiet ones. */
  get promise(): number {
    return this.stage === QUIETS ? this.scores[this.cursor - 1] : 0;
  }

  next(position: Position): MoveCode {
    for (;;) {
      switch (this.stage) {
        case HASH_MOVE:
          this.stage = this.inCheck ? GENERATE_EVASIONS : GENERATE_NOISY;
          if (this.hashMove !== NO_MOVE && isLegal(position, this.hashMove)) return this.hashMove;
          break;
        case GENERATE_NOISY:
          this.badCount = 0;
          this.generate(position, 0, NOISY);
          this.stage = GOOD_NOISY;
          break;
        case GOOD_NOISY: {
          const move = this.takeBest(NO_MOVE);
          if (move === NO_MOVE) this.stage = KILLER;
          else if (this.isSound(position, move)) return move;
          else this.moves[this.badCount++] = move;
          break;
        }
        case KILLER:
          this.stage = GENERATE_QUIET;
          if (!this.skipsQuiets && this.isKillerPlayable(position)) return this.killer;
          break;
        case GENERATE_QUIET:
          if (!this.skipsQuiets) this.generate(position, this.badCount, QUIET);
          this.stage = QUIETS;
          break;
        case QUIETS: {
          const move = this.skipsQuiets ? NO_MOVE : this.takeBest(this.killer);
          if (move !== NO_MOVE && this.shortfall <= this.quietRange) return move;
          this.cursor = 0;
          this.stage = BAD_NOISY;
          break;
        }
        case BAD_NOISY:
          return this.cursor < this.badCount ? this.moves[this.cursor++] : NO_MOVE;
        case GENERATE_EVASIONS:
          this.generate(position, 0, ALL_MOVES);
          this.stage = EVASIONS;
          break;
        default:
          return this.takeBest(NO_MOVE);
      }
    }
  }

  /** By how much the quiet move last taken scores below the first. */
  private get shortfall(): number {
    return this.scores[this.badCount] - this.scores[this.cursor - 1];
  }

  private isKillerPlayable(position: Position): boolean {
    const { killer } = this;
    return (
      killer !== NO_MOVE &&
      killer !== this.hashMove &&
      !isNoisy(position, killer) &&
      isLegal(position, killer)
    );
  }

  private isSound(position: Position, move: MoveCode): boolean {
    const promotion = promotionOf(move);
    return (
      (promotion === 0 || promotion === this.material.army.bestPromotion) &&
      exchangeReaches(position, move, -EVEN_TRADE_SLACK, this.material.values)
    );
  }

  private generate(position: Position, start: number, wanted: number): void {
    const { moves, scores } = this;
    const end = generateMoves(position, moves, start, wanted);
    this.cursor = start;
    this.end = end;
    if (wanted === QUIET) this.scoreQuiets(position);
    else
      for (let index = start; index < end; index++)
        scores[index] = this.scoreForcing(position, moves[index]);
  }

  private scoreForcing(position: Position, move: MoveCode): number {
    const { values } = this.material;
    const key = moveKey(position.board, move);
    const gain = materialGain(position, move, values);
    const risked = values[roleOf(position.board[fromOf(move)])];
    if (gain === 0)
      return this.history.quietScore(key, this.replyWindow, this.followUpWindow) - risked;
    return CAPTURE_FIRST + 16 * gain - risked + (this.history.noisyScore(key) >> 2);
  }

  private scoreQuiets(position: Position): void {
    const { moves, scores, history, replyWindow, followUpWindow, cursor, end } = this;
    const { board } = position;
    this.evaluator.scoreQuiets(position, this.ply, this);
    const { orderWeight } = this.evaluator.margins.settings;
    for (let index = cursor; index < end; index++)
      scores[index] =
        ((scores[index] * orderWeight) >> 3) +
        history.quietScore(moveKey(board, moves[index]), replyWindow, followUpWindow);
  }

  /** The best move left, other than the hash move and `alreadyTried`. */
  private takeBest(alreadyTried: MoveCode): MoveCode {
    const { moves, scores, end } = this;
    while (this.cursor < end) {
      const first = this.cursor++;
      let best = first;
      let bestScore = scores[first];
      for (let index = first + 1; index < end; index++) {
        if (scores[index] <= bestScore) continue;
        best = index;
        bestScore = scores[index];
      }
      const move = moves[best];
      moves[best] = moves[first];
      scores[best] = scores[first];
      scores[first] = bestScore;
      if (move !== this.hashMove && move !== alreadyTried) return move;
    }
    return NO_MOVE;
  }
}
