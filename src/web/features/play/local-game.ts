import type { SearchRequest } from '../../../engine/types.ts';
import { type Clock, pressClock, startClock, stopClock, timeLeft } from '../../../game/clock.ts';
import type { Game } from '../../../game/game.ts';
import type { Move, MoveInput } from '../../../game/move.ts';
import { type GameNode, type MoveNode, pathTo } from '../../../game/tree.ts';
import type { Side } from '../../../rules/piece.ts';
import { liveCoachStore } from '../../shared/coach/live-coach-store.ts';
import { gamesStore, type SavedGame } from '../../shared/saved-games/games-store.ts';
import { addGame, catchUp, opponentIn, replay } from '../../shared/saved-games/saved-game.ts';
import type { Warning } from './coach/warning.ts';
import { Computer, type LoadEngine } from './computer.ts';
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
export class LocalGame {
  /** Its current position is the one on the board, which may be an earlier one. */
  readonly game: Game;
  readonly computer: Computer;
  saved: SavedGame;
  /** Whose turn it is in the latest position. */
  turn: Side;
  clock: Clock | undefined;
  /** The coach's, on the player's last move. The computer and its clock wait for the answer. */
  warning: Warning | undefined;
  /** The last move that the coach let pass, or that the player stood by. */
  #passed: GameNode | undefined;
  #flagTimer: ReturnType<typeof setTimeout> | undefined;
  #version = 0;
  readonly #listeners = new Set<() => void>();

  constructor(saved: SavedGame, loadEngine: LoadEngine) {
    this.saved = saved;
    this.game = replay(saved);
    this.turn = this.game.turn();
    this.clock = saved.time;
    this.computer = new Computer(loadEngine, () => this.#notify());
  }

  readonly version = (): number => this.#version;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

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
    this.#notify();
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

  resign(side: Side): void {
    this.#end((game) => game.resign(side));
  }

  agreeDraw(): void {
    this.#end((game) => game.agreeDraw());
  }

  /** Resolves to the computer's answer, or to nothing if the game has moved on meanwhile. */
  async offerDraw(): Promise<boolean | undefined> {
    const side = this.saved.computer?.side;
    const accepted = side && (await this.computer.considerDraw(this.#request(), side));
    if (accepted) this.agreeDraw();
    return accepted;
  }

  async findHint(): Promise<Move | undefined> {
    this.goTo(this.tip);
    const move = await this.computer.findHint(this.#request());
    return move === undefined ? undefined : this.#atTip((game) => game.parseMove(move));
  }

  readonly playOn = (): void => {
    if (!this.#awaitsCoach) return;
    this.#passed = this.tip;
    this.#show(this.saved);
  };

  /** Asks the computer for its move, if it owes one. */
  readonly prompt = async (): Promise<void> => {
    if (!this.isComputersTurn) return;
    if (this.#awaitsCoach) return this.#askCoach();
    const move = await this.computer.findMove(
      { ...this.#request(), ...opponentIn(this.saved)?.strength },
      this.clock,
    );
    if (move !== undefined) this.play(move);
  };

  /** Time passes only while the game is on a screen, so what is left is saved on leaving. */
  readonly saveClock = (): void => {
    if (this.clock?.running) this.#save({ ...this.saved, time: this.#timeNow() });
  };

  get #awaitsCoach(): boolean {
    const isUnchecked = this.saved.ply > 0 && this.tip !== this.#passed;
    return this.isComputersTurn && isUnchecked && liveCoachStore.get() === 'on';
  }

  async #askCoach(): Promise<void> {
    const { parent, move } = this.tip as MoveNode;
    const viewed = this.game.current;
    this.game.goTo(parent);
    const before = this.game.snapshot();
    this.game.goTo(viewed);
    const answer = await this.computer.coach(before, move);
    if (!answer) return;
    this.warning = answer.warning;
    if (this.warning) this.goTo(this.tip);
    else this.playOn();
  }

  #followCoach(): void {
    if (!this.isComputersTurn) return;
    this.saveClock();
    this.#show(this.saved);
  }

  #request(): SearchRequest {
    const { fen, moves, ply } = this.saved;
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
    if (stored.updatedAt < this.saved.updatedAt)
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
      this.#notify();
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
    this.warning = undefined;
    this.computer.stop();
    this.#watchFlag();
    void this.prompt();
    this.#notify();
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

  #notify(): void {
    this.#version++;
    for (const listener of this.#listeners) listener();
  }
}
