import type { Move, MoveInput } from '../game/move.ts';
import type { Snapshot } from '../game/snapshot.ts';
import type { Step } from '../review/steps.ts';
import { Changing } from './changing.ts';
import type { HintStage, Judge, Trial, Verdict } from './judge.ts';

export type Phase =
  /** The user is to move. */
  | 'open'
  /** The judge is being asked. */
  | 'thinking'
  /** The move was right, and its reply is to come. */
  | 'replying'
  | 'wrong'
  | 'solved'
  /** The line is the solution. It is empty if there is none. */
  | 'shown'
  /** The judge has thrown `error`. */
  | 'failed';

export interface ExerciseOptions<Why> {
  readonly start: Snapshot;
  readonly judge: Judge<Why>;
  /** To resume: right moves and their replies, in turn. */
  readonly played?: readonly MoveInput[];
  /** How long a move stands before its reply. */
  readonly pauseMs?: number;
  /** A move of either side has been made. */
  readonly onMove?: (move: Move) => void;
  /** A hint, a mistake or the solution. */
  readonly onHelp?: () => void;
  readonly onSolved?: () => void;
}

const HINT_STAGES: readonly HintStage[] = ['piece', 'level', 'move'];
const PAUSE_MS = 600;

/** One go at finding moves: try one, have it judged and answered, take it back, ask for help. */
export class Exercise<Why = unknown> extends Changing {
  readonly start: Snapshot;
  phase: Phase = 'open';
  line: readonly Step[] = [];
  /** How many moves of the line are on the board. */
  ply = 0;
  /** The reason that came with the latest verdict. */
  why: Why | undefined;
  hinted: { readonly move: Move; readonly stage: HintStage } | undefined;
  error: unknown;
  /** Where in the line the user's own moves are. */
  #own: number[] = [];
  /** How much of the line was sound when the judge was last asked. */
  #soundLength = 0;
  #work = new AbortController();
  readonly #options: ExerciseOptions<Why>;

  constructor(options: ExerciseOptions<Why>) {
    super();
    this.#options = options;
    this.start = options.start;
    this.line = this.#extend([], options.played ?? []);
    this.ply = this.line.length;
    this.#own = [...this.line.keys()].filter((index) => index % 2 === 0);
  }

  /** What is on the board. */
  get position(): Snapshot {
    return this.line[this.ply - 1]?.after ?? this.start;
  }

  get lastMove(): Move | undefined {
    return this.line[this.ply - 1]?.move;
  }

  /** The user's latest move. */
  get tried(): Step | undefined {
    return this.line[this.#own.at(-1) ?? -1];
  }

  /** The line without a move that is wrong or not yet answered. */
  get soundLine(): readonly Step[] {
    const isSettled = this.isOver || this.phase === 'open';
    return isSettled ? this.line : this.line.slice(0, this.#soundLength);
  }

  get isOver(): boolean {
    return this.phase === 'solved' || this.phase === 'shown';
  }

  get canMove(): boolean {
    return this.phase === 'open' && this.ply === this.line.length;
  }

  get givesHints(): boolean {
    return this.#options.judge.hint !== undefined;
  }

  get canHint(): boolean {
    return this.givesHints && this.phase === 'open' && this.hinted?.stage !== 'move';
  }

  get canRetry(): boolean {
    return this.phase !== 'open' || this.line.length > 0;
  }

  async play(input: MoveInput): Promise<void> {
    if (!this.canMove) return;
    const { judge, onHelp, onSolved } = this.#options;
    const sound = this.line;
    this.#own.push(sound.length);
    this.#append(input);
    await this.#ask(sound, async (signal) => {
      const trial = trialOf(this.line, signal);
      let pause = this.#pause();
      let verdict: Verdict<Why> = await judge.verdict(trial);
      signal.throwIfAborted();
      const { result } = verdict;
      if (result === 'wrong') onHelp?.();
      if (result === 'solved') onSolved?.();
      this.why = verdict.why;
      this.#enter(result === 'right' ? 'replying' : result);
      if (result === 'wrong' && judge.refute) {
        verdict = { ...verdict, ...(await judge.refute(trial)) };
        signal.throwIfAborted();
        this.why = verdict.why;
        this.notify();
      }
      for (const reply of verdict.replies ?? []) {
        await pause;
        signal.throwIfAborted();
        this.#append(reply);
        this.notify();
        pause = this.#pause();
      }
      if (result === 'right') this.#enter('open');
    });
  }

  /** Each hint gives more away than the one before. */
  async hint(): Promise<void> {
    if (!this.canHint) return;
    const { judge, onHelp } = this.#options;
    const { line, hinted } = this;
    const stages = judge.hintStages ?? HINT_STAGES;
    const stage = stages[hinted ? stages.indexOf(hinted.stage) + 1 : 0];
    this.ply = line.length;
    await this.#ask(line, async (signal) => {
      const { position } = this;
      const move = hinted?.move ?? (await judge.hint?.({ line, position, signal }));
      signal.throwIfAborted();
      onHelp?.();
      this.hinted = move ? { move: position.parseMove(move), stage } : undefined;
      this.#enter('open');
    });
  }

  /** Lays out the solution, and shows its next move. */
  async reveal(): Promise<void> {
    if (this.isOver) return;
    const { judge, onHelp, onMove } = this.#options;
    const sound = judge.solution ? [] : this.soundLine;
    this.#cutTo(sound.length);
    await this.#ask(sound, async (signal) => {
      const line = judge.solution
        ? this.#extend([], await judge.solution(signal))
        : await this.#followHints(sound, signal);
      signal.throwIfAborted();
      this.line = line;
      this.ply = Math.min(sound.length + 1, line.length);
      if (this.lastMove) onMove?.(this.lastMove);
      onHelp?.();
      this.#enter('shown');
    });
  }

  /** Takes back the user's latest move, or stops the judge. Once it is over, starts again. */
  retry(): void {
    if (this.isOver) this.#cutTo(0);
    else this.#cutTo(this.phase === 'open' ? (this.#own.at(-1) ?? 0) : this.#soundLength);
    this.#enter('open');
  }

  /** Looks at another position of the line. */
  goTo(ply: number): void {
    this.ply = Math.max(0, Math.min(ply, this.line.length));
    this.notify();
  }

  /** Drops whatever is still to come. */
  stop(): void {
    if (this.phase === 'thinking' || this.phase === 'replying') this.retry();
    this.#work.abort();
  }

  async #ask(sound: readonly Step[], work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.#soundLength = sound.length;
    this.why = undefined;
    this.hinted = undefined;
    this.#enter('thinking');
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.error = error;
      this.#enter('failed');
    }
  }

  async #followHints(from: readonly Step[], signal: AbortSignal): Promise<readonly Step[]> {
    const { judge } = this.#options;
    for (let line = from; ; ) {
      const move = await judge.hint?.({ line, position: line.at(-1)?.after ?? this.start, signal });
      if (!move) return line;
      line = this.#extend(line, [move]);
      const { result, replies = [] } = await judge.verdict(trialOf(line, signal));
      line = this.#extend(line, replies);
      if (result !== 'right' || signal.aborted) return line;
    }
  }

  #extend(from: readonly Step[], moves: readonly MoveInput[]): Step[] {
    const line = [...from];
    for (const input of moves) {
      const before = line.at(-1)?.after ?? this.start;
      const move = before.parseMove(input);
      const step = { before, move, after: before.after(move) };
      const keepsTurn = this.#options.judge.keepsTurn?.([...line, step]);
      line.push(keepsTurn ? { ...step, after: step.after.with({ turn: move.side }) } : step);
    }
    return line;
  }

  #append(input: MoveInput): void {
    this.line = this.#extend(this.line, [input]);
    this.ply = this.line.length;
    this.#options.onMove?.(this.line[this.ply - 1].move);
  }

  #cutTo(length: number): void {
    this.#work.abort();
    this.line = this.line.slice(0, length);
    this.ply = length;
    this.#own = this.#own.filter((index) => index < length);
    this.why = undefined;
    this.hinted = undefined;
  }

  #pause(): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, this.#options.pauseMs ?? PAUSE_MS));
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    this.notify();
  }
}

function trialOf(line: readonly Step[], signal: AbortSignal): Trial {
  const step = line[line.length - 1];
  return { ...step, line, position: step.after, signal };
}
