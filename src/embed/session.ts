import { drawingsOf } from '../board/model/drawings.ts';
import type { BoardProps } from '../board/props.ts';
import type { Game } from '../game/game.ts';
import type { Snapshot } from '../game/snapshot.ts';
import { type GameNode, lineAfter, pathTo } from '../game/tree.ts';
import { Challenge } from './challenge.ts';
import type { Content } from './source.ts';

/** What a viewer shows, and where in it the visitor is. */
export class Session {
  readonly challenge: Challenge | undefined;
  readonly #content: Content;
  readonly #onChange: () => void;

  constructor(content: Content, onChange: () => void) {
    this.#content = content;
    this.#onChange = onChange;
    this.challenge = 'problem' in content ? new Challenge(content.problem, onChange) : undefined;
  }

  /** None for a diagram. */
  get game(): Game | undefined {
    return 'game' in this.#content ? this.#content.game : this.challenge?.game;
  }

  get snapshot(): Snapshot {
    return 'diagram' in this.#content ? this.#content.diagram : (this.game as Game).snapshot();
  }

  get ply(): number {
    return this.game?.current.ply ?? 0;
  }

  /** The board's props that follow from the content. */
  get shown(): Pick<BoardProps, 'snapshot' | 'lastMove' | 'shapes'> {
    const { game, snapshot } = this;
    return {
      snapshot,
      lastMove: game?.current.move,
      shapes: game && drawingsOf(game.rules, game.current),
    };
  }

  get takesMoves(): boolean {
    return this.challenge ? this.challenge.awaitsMove : this.game !== undefined;
  }

  goTo(node: GameNode): void {
    this.game?.goTo(node);
    this.#onChange();
  }

  /** Along the present line, as far as it goes. */
  goToPly(ply: number): void {
    if (!this.game || Number.isNaN(ply)) return;
    const { root, current } = this.game;
    const line = [root, ...pathTo(current), ...lineAfter(current)];
    this.goTo(line[Math.max(0, Math.min(Math.trunc(ply), line.length - 1))]);
  }
}
