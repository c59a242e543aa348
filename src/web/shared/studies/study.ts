import type { Game } from '../../../game/game.ts';
import type { Move } from '../../../game/move.ts';
import { readGames } from '../../../game/pgn/read.ts';
import { writePgn } from '../../../game/pgn/write.ts';
import type { GameNode, MoveNode } from '../../../game/tree.ts';
import { annotateGame, removeAccuracyTags, VARIATION_PLIES } from '../../../review/annotate.ts';
import type { Evaluation, Evaluations } from '../../../review/evaluate-game.ts';
import { reviewGame } from '../../../review/review.ts';
import { opposite, type Side } from '../../../rules/piece.ts';
import { gameTitle } from '../share/game-names.ts';
import { findRecord, newStudyId, putRecord, type StudyRecord } from './study-store.ts';
import { followPath, indexPath, playOn } from './tree-edits.ts';

export function gameOf({ pgn, path }: StudyRecord): Game {
  const [{ game, error }] = readGames(pgn);
  if (!game) throw error;
  game.goTo(followPath(game.root, path));
  return game;
}

/** A game on the analysis board. Every change goes through here, so that it is shown and saved. */
export class Study {
  id = newStudyId();
  game: Game;
  orientation: Side;
  /** By node, so that they hold however the lines are reordered. */
  readonly #evaluations = new WeakMap<GameNode, Evaluation>();
  readonly #listeners = new Set<() => void>();
  #revision = 0;
  #edited = false;
  #changedSinceSave = false;
  /** The PGN in the store when this tab last looked, by which another tab's work is noticed. */
  #storedPgn: string | undefined;
  #beforeRemoval: StudyRecord | undefined;

  constructor(game: Game, orientation: Side = 'white') {
    this.game = game;
    this.orientation = orientation;
  }

  static load(record: StudyRecord): Study {
    const study = new Study(gameOf(record), record.orientation);
    study.id = record.id;
    study.#edited = record.edited;
    study.#storedPgn = record.pgn;
    study.setEvaluations(study.positions(), record.evaluations);
    return study;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly revision = (): number => this.#revision;

  readonly goTo = (node: GameNode): void => {
    this.game.goTo(node);
    this.#notify();
  };

  readonly flip = (): void => {
    this.orientation = opposite(this.orientation);
    this.#notify();
  };

  /** Follows moves that the tree has, and adds those that it lacks. */
  play(moves: readonly Move[]): void {
    let known: GameNode | undefined = this.game.current;
    for (const { uci } of moves) known = known?.children.find(({ move }) => move.uci === uci);
    if (known) this.goTo(known);
    else this.edit((game) => playOn(game, moves));
  }

  edit(change: (game: Game) => void): void {
    const end = this.game.mainline().at(-1);
    change(this.game);
    if (this.game.mainline().at(-1) !== end) removeAccuracyTags(this.game);
    this.#edited = true;
    this.#treeChanged();
  }

  remove(node: MoveNode): void {
    const before = this.#toRecord();
    this.edit((game) => game.remove(node));
    this.#beforeRemoval = before;
    this.#notify();
  }

  /** Until the next change. */
  get canRestore(): boolean {
    return this.#beforeRemoval !== undefined;
  }

  restore(): void {
    const record = this.#beforeRemoval;
    if (!record) return;
    this.game = gameOf(record);
    this.setEvaluations(this.positions(), record.evaluations);
    this.#treeChanged();
  }

  /** The main line's positions, the first included. */
  positions(): GameNode[] {
    return [this.game.root, ...this.game.mainline()];
  }

  evaluationOf(node: GameNode): Evaluation | undefined {
    return this.#evaluations.get(node);
  }

  evaluations(): Evaluations {
    return this.positions().map((node) => this.evaluationOf(node));
  }

  setEvaluations(
    nodes: readonly GameNode[],
    lines: readonly (Evaluation | null | undefined)[],
  ): void {
    nodes.forEach((node, ply) => {
      const line = lines[ply];
      if (line)
        this.#evaluations.set(node, { ...line, moves: line.moves.slice(0, VARIATION_PLIES) });
      else this.#evaluations.delete(node);
    });
    this.#notify();
  }

  /** A review can be had again, so it does not count as the user's work. */
  annotate(): void {
    annotateGame(this.game, reviewGame(this.game, this.evaluations()));
    this.#treeChanged();
  }

  /** If another tab has changed the same analysis, this one gets a new id, and both are kept. */
  save(): void {
    const overtaken = findRecord(this.id)?.pgn !== this.#storedPgn;
    if (overtaken && !this.#changedSinceSave) return;
    if (overtaken) this.id = newStudyId();
    const record = this.#toRecord();
    putRecord(record);
    this.#storedPgn = record.pgn;
    this.#changedSinceSave = false;
  }

  #toRecord(): StudyRecord {
    const { id, game, orientation } = this;
    const evaluations = this.evaluations().map((line) => line ?? null);
    return {
      id,
      seenAt: Date.now(),
      edited: this.#edited,
      pgn: writePgn(game),
      path: indexPath(game.current),
      orientation,
      evaluations: evaluations.slice(0, evaluations.findLastIndex(Boolean) + 1),
      title: gameTitle(game),
      variant: game.variant,
      plies: game.mainline().length,
    };
  }

  #treeChanged(): void {
    this.#changedSinceSave = true;
    this.#beforeRemoval = undefined;
    this.#notify();
  }

  #notify(): void {
    this.#revision++;
    for (const listener of this.#listeners) listener();
  }
}
