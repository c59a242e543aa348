import type { GameSoFar } from '../../../engine/types.ts';
import { Changing } from '../../../exercise/changing.ts';
import { type Clock, pressClock, startClock, stopClock, timeLeft } from '../../../game/clock.ts';
import type { Game } from '../../../game/game.ts';
import type { MoveInput } from '../../../game/move.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { type GameNode, type MoveNode, pathTo } from '../../../game/tree.ts';
import type { Side } from '../../../rules/piece.ts';
import { liveCoachStore } from '../../shared/coach/live-coach-store.ts';
import { gamesStore, type SavedGame } from '../../shared/saved-games/games-store.ts';
import { mergeGames } from '../../shared/saved-games/merge-games.ts';
import {
  addGame,
  catchUp,
  opponentIn,
  replay,
  startGame,
} from '../../shared/saved-games/saved-game.ts';
import type { Advice } from './coach/advice.ts';
import { Computer, type Consultation, type LoadEngine, RESIGNS } from './computer.ts';
import { timeAfterMove, timeAtPly } from './saved-time.ts';

/** The clocks start once both sides have moved. */
const FREE_PLIES = 2;
/** More than a message from another window takes. */
const CLOCK_TOLERANCE_MS = 200;

function isSameState(a: SavedGame, b: SavedGame): boolean {
  return a.updatedAt === b.updatedAt && a.moves[a.ply - 1] === b.moves[b.ply - 1];
}

/**
 * A game at this screen, against the computer or a friend. The stored game is the truth: every
 * change is saved first and shown from there, so a change in another tab is handled like our own.
 */
export class LocalGame extends Changing {
  /** Its current position is the one on the board, which may be an earlier one. */
  readonly game: Game;
  readonly computer: Computer;
  saved: SavedGame;
  /** Whose turn it is in the latest position. */
  turn: Side;
  clock: Clock | undefined;
  /** On the latest position. After a warning, the computer and its clock wait for the answer. */
  advice: Advice | undefined;
  /** The last move that the coach let pass, or that the player stood by. */
  #passed: GameNode | undefined;
  #flagTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(saved: SavedGame, loadEngine: LoadEngine) {
    super();
    this.saved = saved;
    this.game = replay(saved);
    this.turn = this.game.turn();
    this.clock = saved.time;
    this.computer = new Computer(loadEngine, () => this.notify());
  }

  /** Starts the clock and the computer, and returns the function that stops them. */
  open(): () => void {
    const unsubscribe = gamesStore.subscribe(() => this.#follow());
    const ignoreCoach = liveCoachStore.subscribe(() => this.#followCoach());
    this.#show(gamesStore.find(this.saved.id) ?? this.saved);
    // A window in which the clock has been running answers with the true time.
    this.saveClock();
    return () => {
      unsubscribe();
      ignoreCoach();
      clearTimeout(this.#flagTimer);
      this.computer.stop();
      this.saveClock();
    };
  }

  /** The latest position. */
  get tip(): GameNode {
    return this.game.mainline().at(-1) ?? this.game.root;
  }

  get isComputersTurn(): boolean {
    return !this.saved.outcome && this.turn === this.saved.computer?.side;
  }

  get isCoached(): boolean {
    const { computer, outcome } = this.saved;
    return computer !== undefined && !outcome && liveCoachStore.get() === 'on';
  }

  /** Against the computer, undo and redo go from one of the player's turns to another. */
  get undoPly(): number | undefined {
    if (this.tip.ending) return undefined;
    return pathTo(this.tip).findLast(({ move }) => move.side !== this.saved.computer?.side)?.parent
      .ply;
  }

  get redoPly(): number | undefined {
    const { ply, moves, computer, outcome } = this.saved;
    if (outcome || ply >= moves.length) return undefined;
    return Math.min(moves.length, ply + (computer ? 2 : 1));
  }

  readonly goTo = (node: GameNode): void => {
    this.game.goTo(node);
    this.notify();
  };

  readonly play = (input: MoveInput): void => {
    if (this.saved.outcome || this.#flagIfOutOfTime()) return;
    const { uci, side } = this.#atTip((game) => game.parseMove(input));
    const { moves, ply, time } = this.saved;
    const remainingMs = this.clock && pressClock(this.clock, side, Date.now()).remainingMs;
    this.#moveTo({
      moves: [...moves.slice(0, ply), uci],
      ply: ply + 1,
      time: time && remainingMs && timeAfterMove({ ...time, remainingMs }, ply, side),
    });
  };

  readonly undo = (): void => this.#rewind(this.undoPly);
  readonly redo = (): void => this.#rewind(this.redoPly);

  /** A finished game stays as it is, so its last move is taken back in a new one. */
  undoInCopy(): SavedGame {
    return addGame({ ...this.saved, ...this.#atPly(this.undoPly ?? 0), outcome: undefined });
  }

  /** The win stands, and a new game goes on from where the computer gave up. */
  practiseMate(): SavedGame {
    const { variant, computer } = this.saved;
    return startGame({ variant, computer, fen: this.#positionAt(this.tip).fen() });
  }

  resign(side: Side): void {
    this.#end((game) => game.resign(side));
  }

  agreeDraw(): void {
    this.#end((game) => game.agreeDraw());
  }

  /** Resolves to the computer's answer, or to nothing if the game has moved on meanwhile. */
  async offerDraw(): Promise<boolean | undefined> {
    const side = this.saved.computer?.side;
    const accepted = side && (await this.computer.considerDraw(this.#gameSoFar(), side));
    if (accepted) this.agreeDraw();
    return accepted;
  }

  readonly showAdvice = (advice: Advice | undefined): void => {
    this.advice = advice;
    this.goTo(this.tip);
  };

  readonly showHint = (): Promise<void> => this.#advise((coach, asked) => coach.findHint(asked));

  /** After a warning they are for the position before the move, which is taken back. */
  readonly showSafeMoves = (): Promise<void> => {
    if (this.#awaitsCoach) this.undo();
    return this.#advise((coach, asked) => coach.findSafeMoves(asked));
  };

  readonly playOn = (): void => {
    if (!this.#awaitsCoach) return;
    this.#passed = this.tip;
    this.#show(this.saved);
  };

  /** Asks the computer for its move, if it owes one, or else the coach for a tip. */
  readonly prompt = async (): Promise<void> => {
    if (this.#awaitsCoach) return this.#checkLastMove();
    if (!this.isComputersTurn) return this.#offerTip();
    const opponent = { ...opponentIn(this.saved)?.strength, seed: this.saved.startedAt };
    const move = await this.computer.findMove(this.#gameSoFar(), opponent, this.clock);
    if (move === RESIGNS) this.resign(this.turn);
    else if (move !== undefined) this.play(move);
  };

  /** Time passes only while the game is on a screen, so what is left is saved on leaving. */
  readonly saveClock = (): void => {
    if (this.clock?.running) this.#save({ ...this.saved, time: this.#timeNow() });
  };

  get #awaitsCoach(): boolean {
    const isUnchecked = this.saved.ply > 0 && this.tip !== this.#passed;
    return this.isComputersTurn && isUnchecked && this.isCoached;
  }

  #positionAt(node: GameNode): Snapshot {
    const viewed = this.game.current;
    this.game.goTo(node);
    const position = this.game.snapshot();
    this.game.goTo(viewed);
    return position;
  }

  #consult(task: 'coach' | 'tip', node: GameNode, consultation: Consultation) {
    return this.computer.consult(task, this.#gameSoFar(node), this.#positionAt(node), consultation);
  }

  async #advise(consultation: Consultation): Promise<void> {
    const answer = await this.#consult('coach', this.tip, consultation);
    if (answer) this.showAdvice(answer.advice);
  }

  async #offerTip(): Promise<void> {
    // The usual start needs no tip, and the first move need not wait for the engine to load.
    if (!this.isCoached || (this.saved.ply === 0 && !this.saved.fen)) return;
    const answer = await this.#consult('tip', this.tip, (coach, asked) => coach.findTip(asked));
    if (!answer) return;
    this.advice = answer.advice;
    this.notify();
  }

  async #checkLastMove(): Promise<void> {
    const { parent, move } = this.tip as MoveNode;
    const answer = await this.#consult('coach', parent, (coach, asked) =>
      coach.findWarning(asked, move),
    );
    if (answer?.advice) this.showAdvice(answer.advice);
    else if (answer) this.playOn();
  }

  #followCoach(): void {
    this.saveClock();
    this.#show(this.saved);
  }

  #gameSoFar({ ply } = this.tip): GameSoFar {
    const { fen, moves } = this.saved;
    return { variant: this.game.rules, fen, moves: moves.slice(0, ply) };
  }

  #timeNow(): SavedGame['time'] {
    const { time } = this.saved;
    return (
      time && this.clock && { ...time, remainingMs: stopClock(this.clock, Date.now()).remainingMs }
    );
  }

  #atPly(ply: number): Pick<SavedGame, 'ply' | 'time'> {
    const time = this.#timeNow();
    return { ply, time: time && timeAtPly(time, this.saved.ply, this.turn, ply) };
  }

  #rewind(ply: number | undefined): void {
    if (ply === undefined || this.saved.outcome) return;
    this.game.goTo(this.tip);
    this.#moveTo(this.#atPly(ply));
  }

  #moveTo(changes: Partial<SavedGame>): void {
    this.#commit((game) => {
      const next = { ...this.saved, ...changes, outcome: undefined };
      catchUp(game, next);
      return { ...next, outcome: game.outcome() };
    });
  }

  #end(finish: (game: Game) => SavedGame['outcome']): void {
    if (this.saved.outcome) return;
    this.#commit((game) => ({ ...this.saved, time: this.#timeNow(), outcome: finish(game) }));
  }

  #commit(change: (game: Game) => SavedGame): void {
    const updatedAt = Math.max(Date.now(), this.saved.updatedAt + 1);
    this.#save({ ...this.#atTip(change), updatedAt });
  }

  /** A game that was deleted meanwhile stays deleted. */
  #save(saved: SavedGame): void {
    if (gamesStore.find(saved.id)) gamesStore.put(saved);
  }

  #follow(): void {
    const stored = gamesStore.find(this.saved.id);
    if (!stored || stored === this.saved) return;
    // Another window saved its clock just as a move was made here.
    const isBehind = stored.updatedAt < this.saved.updatedAt;
    if (isBehind && mergeGames(this.saved, stored) === this.saved)
      this.#save({ ...this.saved, time: this.#timeNow() });
    else if (isSameState(stored, this.saved)) this.#agreeOnClock(stored);
    else this.#show(stored);
  }

  /** Between moves a clock only runs down, so of two windows the one with less time is right. */
  #agreeOnClock(stored: SavedGame): void {
    this.saved = stored;
    if (!stored.time || !this.clock?.running) return;
    const surplus =
      stored.time.remainingMs[this.turn] - timeLeft(this.clock, this.turn, Date.now());
    if (surplus > CLOCK_TOLERANCE_MS) this.saveClock();
    else if (surplus < 0) {
      this.clock = startClock(stored.time, this.turn, Date.now());
      this.#watchFlag();
      this.notify();
    }
  }

  /** Acts on the latest position, without disturbing someone who is looking at an earlier one. */
  #atTip<Result>(act: (game: Game) => Result): Result {
    const { game, tip } = this;
    const viewed = game.current;
    game.goTo(tip);
    const result = act(game);
    if (viewed !== tip) game.goTo([game.root, ...game.mainline()][viewed.ply] ?? this.tip);
    return result;
  }

  #show(saved: SavedGame): void {
    this.saved = saved;
    this.turn = this.#atTip((game) => {
      catchUp(game, saved);
      return game.turn();
    });
    const isTicking = !saved.outcome && saved.ply >= FREE_PLIES && !this.#awaitsCoach;
    this.clock =
      saved.time && isTicking ? startClock(saved.time, this.turn, Date.now()) : saved.time;
    this.advice = undefined;
    this.computer.stop();
    this.#watchFlag();
    void this.prompt();
    this.notify();
  }

  #watchFlag(): void {
    clearTimeout(this.#flagTimer);
    if (!this.clock?.running) return;
    this.#flagTimer = setTimeout(
      () => this.#flagIfOutOfTime() || this.#watchFlag(),
      timeLeft(this.clock, this.turn, Date.now()),
    );
  }

  #flagIfOutOfTime(): boolean {
    if (!this.clock?.running || timeLeft(this.clock, this.turn, Date.now()) > 0) return false;
    this.#end((game) => game.timeout());
    return true;
  }
}
