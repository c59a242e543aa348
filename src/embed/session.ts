import { drawingsOf } from '../board/model/drawings.ts';
import type { BoardProps } from '../board/props.ts';
import { tasksOf } from '../exercise/chapter.ts';
import { Exercise } from '../exercise/exercise.ts';
import { movesOf } from '../exercise/judge.ts';
import type { Game } from '../game/game.ts';
import type { Move } from '../game/move.ts';
import type { Snapshot } from '../game/snapshot.ts';
import { type GameNode, lineAfter, pathTo } from '../game/tree.ts';
import type { ViewerEvents } from './api.ts';
import type { Chapter } from './source.ts';

interface Listeners {
  readonly onChange: () => void;
  readonly onSolved: (detail: ViewerEvents['solved']['detail']) => void;
}

/** What a viewer shows, and where in it the visitor is. */
export class Session {
  index = 0;
  /** The twin of a problem. */
  part = 0;
  /** Of a problem, or of a chapter whose moves are to be found. */
  exercise: Exercise<string> | undefined;
  readonly #listeners: Listeners;

  constructor(
    readonly chapters: readonly Chapter[],
    listeners: Listeners,
  ) {
    this.#listeners = listeners;
    this.open(0);
  }

  get chapter(): Chapter {
    return this.chapters[this.index];
  }

  /** The game that can be stepped through, unless that would give an answer away. */
  get game(): Game | undefined {
    return this.exercise ? undefined : this.chapter.game;
  }

  get snapshot(): Snapshot {
    return this.exercise?.position ?? this.game?.snapshot() ?? (this.chapter.diagram as Snapshot);
  }

  get ply(): number {
    return this.exercise?.ply ?? this.game?.current.ply ?? 0;
  }

  /** The length of the present line. */
  get length(): number {
    const { exercise, game, ply } = this;
    return exercise?.line.length ?? (game ? ply + lineAfter(game.current).length : 0);
  }

  /** The board's props that follow from the content. */
  get shown(): Pick<BoardProps, 'snapshot' | 'lastMove' | 'shapes'> {
    const { game, snapshot, exercise } = this;
    return {
      snapshot,
      lastMove: exercise?.lastMove ?? game?.current.move,
      shapes: game && drawingsOf(game.rules, game.current),
    };
  }

  get takesMoves(): boolean {
    return this.exercise?.canMove ?? this.game !== undefined;
  }

  open(index: number, part = 0): void {
    if (!this.chapters[index]) return;
    const { onChange, onSolved } = this.#listeners;
    this.exercise?.stop();
    this.index = index;
    this.part = part;
    const task = this.chapter.game && tasksOf(this.chapter.game)[part];
    const report = (): void =>
      onSolved({ chapter: index, part, moves: movesOf(this.exercise?.line ?? []) });
    this.exercise = task && new Exercise({ ...task, onSolved: () => queueMicrotask(report) });
    this.exercise?.subscribe(onChange);
    onChange();
  }

  play(move: Move): void {
    void this.exercise?.play(move);
    this.game?.play(move);
    this.#listeners.onChange();
  }

  goTo(node: GameNode): void {
    this.game?.goTo(node);
    this.#listeners.onChange();
  }

  /** Along the present line, as far as it goes. */
  goToPly(wanted: number): void {
    if (Number.isNaN(wanted)) return;
    const ply = Math.max(0, Math.min(Math.trunc(wanted), this.length));
    this.exercise?.goTo(ply);
    if (!this.game) return;
    const { root, current } = this.game;
    this.goTo([root, ...pathTo(current), ...lineAfter(current)][ply]);
  }
}
