import type { GameResult } from '../notation/result.ts';
import { type MoveCode, NO_MOVE } from '../rules/move.ts';
import type { Outcome } from '../rules/outcome.ts';
import type { Position } from '../rules/position.ts';
import { describeMove, type Move } from './move.ts';
import type { GameNode } from './tree.ts';

export interface ChildNode extends Node {
  readonly parent: Node;
  readonly move: Move;
}

export type Notes = Pick<
  GameNode,
  'comments' | 'startingComments' | 'nags' | 'clockMs' | 'ending' | 'recordedResult'
>;

/** A large file has millions of nodes, so each makes its move and its notes only once they are asked for. */
export class Node implements GameNode {
  children: ChildNode[] = [];
  readonly ply: number;
  clockMs: number | undefined = undefined;
  ending: Outcome | undefined = undefined;
  recordedResult: GameResult | undefined = undefined;
  /** The child last played or stepped back from, which `redo` returns to. */
  lastVisited: Node | undefined = undefined;
  #move: Move | undefined;
  #comments: string[] | undefined;
  #startingComments: string[] | undefined;
  #nags: number[] | undefined;

  constructor(
    readonly parent: Node | undefined,
    readonly code: MoveCode,
  ) {
    this.ply = parent ? parent.ply + 1 : 0;
  }

  get move(): Move | undefined {
    if (!this.#move && this.parent) this.describeTree();
    return this.#move;
  }

  get comments(): string[] {
    this.#comments ??= [];
    return this.#comments;
  }

  set comments(comments: string[]) {
    this.#comments = comments;
  }

  get startingComments(): string[] {
    this.#startingComments ??= [];
    return this.#startingComments;
  }

  set startingComments(comments: string[]) {
    this.#startingComments = comments;
  }

  get nags(): number[] {
    this.#nags ??= [];
    return this.#nags;
  }

  set nags(nags: number[]) {
    this.#nags = nags;
  }

  /** Undefined if it is a bare move. */
  get notes(): Notes | undefined {
    const { clockMs, ending, recordedResult } = this;
    const lists = this.#comments ?? this.#startingComments ?? this.#nags;
    if ((lists ?? clockMs ?? ending ?? recordedResult) === undefined) return undefined;
    const { comments, startingComments, nags } = this;
    return { comments, startingComments, nags, clockMs, ending, recordedResult };
  }

  addChild(code: MoveCode): ChildNode {
    const child = new Node(this, code) as ChildNode;
    // Pushing onto an empty list would reserve room for seventeen.
    if (this.children.length === 0) this.children = [child];
    else this.children.push(child);
    return child;
  }

  /** Its move, given the position in which that is made. */
  describe(before: Position): Move {
    this.#move ??= describeMove(before, this.code);
    return this.#move;
  }

  /** Describes every move of the tree that this node is in. */
  describeTree(): void {
    let root: Node = this;
    while (root.parent) root = root.parent;
    const position = (root as Root).setUp();
    const waiting = [...root.children];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      while (position.ply >= node.ply) position.unmake();
      node.describe(position);
      position.make(node.code);
      waiting.push(...node.children);
    }
  }
}

export class Root extends Node {
  constructor(readonly setUp: () => Position) {
    super(undefined, NO_MOVE);
  }
}
