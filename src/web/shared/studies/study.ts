import { Changing } from '../../../exercise/changing.ts';
import type { Game } from '../../../game/game.ts';
import type { Move } from '../../../game/move.ts';
import { lastNode } from '../../../game/pgn/ending.ts';
import { readGames } from '../../../game/pgn/read.ts';
import { writePgn } from '../../../game/pgn/write.ts';
import { gameTitle } from '../../../game/title.ts';
import { followPath, type GameNode, indexPath, type MoveNode, pathTo } from '../../../game/tree.ts';
import { annotateGame } from '../../../review/annotate.ts';
import type { Evaluation, Evaluations } from '../../../review/evaluate-game.ts';
import { adoptOldVerdicts } from '../../../review/old-verdicts.ts';
import { LINE_PLIES, reviewGame } from '../../../review/review.ts';
import { opposite, type Side } from '../../../rules/piece.ts';
import { newRecordId } from '../../kit/storage/records.ts';
import { changeEnding } from './endings.ts';
import { putRecord, type ShelvedEnding, type StudyRecord, studyStore } from './study-store.ts';
import { doomedBy, playOn } from './tree-edits.ts';

export function gameOf({ pgn, path }: StudyRecord): Game {
  const [{ game, error }] = readGames(pgn);
  if (!game) throw error;
  game.goTo(followPath(game.root, path));
  return game;
}

interface Removal {
  readonly node: MoveNode;
  /** Its place among the moves from its position. */
  readonly index: number;
  readonly current: GameNode;
  /** A review was written in while the moves were away. */
  missedReview?: boolean;
}

/** A game on the analysis board. Every change goes through here, so that it is shown and saved. */
export class Study extends Changing {
  id = newRecordId();
  readonly game: Game;
  orientation: Side;
  /** The side that the user played, if it is their own game. */
  player: Side | undefined;
  /** By node, so that they hold however the lines are reordered. */
  readonly #evaluations = new WeakMap<GameNode, Evaluation>();
  #contentRevision = 0;
  /** The game as text, until it changes. */
  #pgn: string | undefined;
  #edited = false;
  #changedSinceSave = false;
  /** The PGN in the store when this tab last looked, by which another tab's work is noticed. */
  #storedPgn: string | undefined;
  #removal: Removal | undefined;
  #shelf: ShelvedEnding[] = [];

  constructor(game: Game, orientation: Side = 'white') {
    super();
    adoptOldVerdicts(game);
    this.game = game;
    this.orientation = orientation;
  }

  static load(record: StudyRecord): Study {
    const study = new Study(gameOf(record), record.orientation);
    study.id = record.id;
    study.player = record.player;
    study.#shelf = record.shelf ?? [];
    study.#edited = record.edited;
    study.#storedPgn = record.pgn;
    study.setEvaluations(study.positions(), record.evaluations);
    return study;
  }

  /** Grows when moves, glyphs or evaluations change, but not with a step or a typed letter. */
  get contentRevision(): number {
    return this.#contentRevision;
  }

  readonly goTo = (node: GameNode): void => {
    this.game.goTo(node);
    this.notify();
  };

  readonly flip = (): void => {
    this.orientation = opposite(this.orientation);
    this.notify();
  };

  /** Follows moves that the tree has, and adds those that it lacks. */
  play(moves: readonly Move[]): void {
    let known: GameNode | undefined = this.game.current;
    for (const { uci } of moves) known = known?.children.find(({ move }) => move.uci === uci);
    if (known) this.goTo(known);
    else this.edit((game) => playOn(game, moves));
  }

  edit(change: (game: Game) => void): void {
    const { game } = this;
    const end = lastNode(game);
    change(game);
    if (lastNode(game) !== end) this.#shelf = changeEnding(game, end, this.#shelf);
    this.#edited = true;
    this.#removal = undefined;
    this.#treeChanged();
  }

  /** For a comment's words alone. No revision grows, so only what shows that comment is drawn again. */
  reword(change: () => void): void {
    change();
    this.#edited = this.#changedSinceSave = true;
    this.#pgn = undefined;
    this.notify(false);
  }

  remove(move: MoveNode): void {
    const node = doomedBy(move);
    const removal = { node, index: node.parent.children.indexOf(node), current: this.game.current };
    this.edit((game) => game.remove(node));
    this.#removal = removal;
    this.notify();
  }

  /** Until the user's next change. */
  get canRestore(): boolean {
    return this.#removal !== undefined;
  }

  restore(): void {
    if (!this.#removal) return;
    const { node, index, current, missedReview } = this.#removal;
    this.edit((game) => {
      game.putBack(node, index);
      if (pathTo(current).includes(node)) game.goTo(current);
    });
    if (missedReview) this.annotate();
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
      if (line) this.#evaluations.set(node, { ...line, moves: line.moves.slice(0, LINE_PLIES) });
      else this.#evaluations.delete(node);
    });
    this.#contentRevision++;
    this.notify();
  }

  /** A review can be had again, so it does not count as the user's work. */
  annotate(): void {
    annotateGame(this.game, reviewGame(this.game, this.evaluations()));
    if (this.#removal) this.#removal.missedReview = true;
    this.#treeChanged();
  }

  /** If another tab has changed the same analysis, this one gets a new id, and both are kept. */
  save(): void {
    const stored = studyStore.find(this.id);
    const overtaken = stored?.pgn !== this.#storedPgn;
    if (overtaken && !this.#changedSinceSave) return;
    if (overtaken) this.id = newRecordId();
    const record = this.toRecord();
    if (stored?.place) Object.assign(record, { place: stored.place, edited: true });
    putRecord(record);
    this.#storedPgn = record.pgn;
    this.#changedSinceSave = false;
  }

  toRecord(): StudyRecord {
    const { id, game, orientation } = this;
    const evaluations = this.evaluations().map((line) => line ?? null);
    this.#pgn ??= writePgn(game);
    return {
      id,
      seenAt: Date.now(),
      edited: this.#edited,
      pgn: this.#pgn,
      path: indexPath(game.current),
      orientation,
      player: this.player,
      shelf: this.#shelf,
      evaluations: evaluations.slice(0, evaluations.findLastIndex(Boolean) + 1),
      title: gameTitle(game),
      variant: game.rules.ref,
      plies: game.mainline().length,
    };
  }

  #treeChanged(): void {
    this.#changedSinceSave = true;
    this.#pgn = undefined;
    this.#contentRevision++;
    this.notify();
  }
}
