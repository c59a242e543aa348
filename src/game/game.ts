import { TriagonalError } from '../notation/error.ts';
import { parsePosition, releasePosition, writePosition } from '../notation/position.ts';
import { parseSide } from '../notation/side.ts';
import { parseVariant } from '../notation/variant-id.ts';
import type { MoveCode } from '../rules/move.ts';
import { OUTCOME_REASONS, type Outcome, outcomeOf, timeoutOutcome } from '../rules/outcome.ts';
import { opposite, SIDES, type Side } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import type { Variant, VariantId, VariantLike } from '../rules/variant.ts';
import { DEFAULT_VARIANT } from '../variants/built-in.ts';
import { describeLegalMoves, findMove, type Move, type MoveInput, resolveMove } from './move.ts';
import { type ChildNode, Node, Root } from './node.ts';
import { Snapshot } from './snapshot.ts';
import { type GameNode, lineAfter, type MoveNode, pathTo } from './tree.ts';

export interface GameOptions {
  /** The first position, if not the variant's start. */
  readonly fen?: string;
}

/** A tree of moves with a current position in it. */
export class Game {
  /** The id of `rules`. Of a rule set from a file it is only a name: pass `rules` on. */
  readonly variant: VariantId;
  readonly rules: Variant;
  readonly startFen: string;
  /** PGN tags, such as `White` and `Event`. */
  readonly tags = new Map<string, string>();
  readonly #root: Root;
  #current: Node;
  #heldPosition: Position | undefined;
  #hasUndescribedMoves = false;

  constructor(variant: VariantLike = DEFAULT_VARIANT, options?: GameOptions) {
    const fen = options?.fen;
    const rules = parseVariant(variant);
    this.variant = rules.id;
    this.rules = rules;
    this.#root = new Root(() => parsePosition(rules, fen));
    this.#current = this.#root;
    this.startFen = fen === undefined ? rules.start : this.fen();
  }

  get #position(): Position {
    if (this.#heldPosition) return this.#heldPosition;
    this.#heldPosition = this.#root.setUp();
    for (const { code } of pathTo(this.#current) as ChildNode[]) this.#heldPosition.make(code);
    return this.#heldPosition;
  }

  /** @internal Lets go of the position, which takes more memory than the moves, until it is next needed. */
  rest(): void {
    if (this.#heldPosition) releasePosition(this.#heldPosition, this.startFen);
    this.#heldPosition = undefined;
  }

  get root(): GameNode {
    return this.#root;
  }

  get current(): GameNode {
    return this.#current;
  }

  fen(): string {
    return writePosition(this.#position);
  }

  turn(): Side {
    return SIDES[this.#position.turn];
  }

  moveNumber(): number {
    return this.#position.moveNumber;
  }

  inCheck(): boolean {
    return this.#position.inCheck();
  }

  legalMoves(): Move[] {
    return describeLegalMoves(this.#position);
  }

  /** The current position as a value that later moves do not change. */
  snapshot(): Snapshot {
    return new Snapshot(this.#position.toSetup());
  }

  /** The move that `play` would make, without making it. */
  parseMove(input: MoveInput): Move {
    return resolveMove(this.#position, input).move;
  }

  /** Makes a move. If another was played here before, the new one starts a variation. */
  play(input: MoveInput): Move {
    const child = this.#childFor(findMove(this.#position, input));
    const move = child.describe(this.#position);
    this.#enter(child);
    return move;
  }

  /** @internal As `play`, for a reader of many moves that nobody may ever look at. */
  advance(text: string): void {
    this.#hasUndescribedMoves = true;
    this.#enter(this.#childFor(findMove(this.#position, text)));
  }

  /**
   * @internal Steps over to a variation that begins with the current move again. It is how PGN
   * shows moves after a game's last one without making them part of the game.
   */
  repeatInVariation(): void {
    const original = this.#current;
    const { parent, code } = original;
    if (!parent) return;
    const repeat = parent.children.find((node) => node !== original && node.code === code);
    this.stepBack();
    this.#hasUndescribedMoves = true;
    this.#enter(repeat ?? parent.addChild(code));
  }

  /** Steps back and returns the move taken back, which stays in the tree. */
  undo(): Move | undefined {
    const { move } = this.#current;
    this.stepBack();
    return move;
  }

  /** @internal As `undo`, without describing the move. */
  stepBack(): void {
    const { parent } = this.#current;
    if (!parent) return;
    this.#position.unmake();
    this.#current = parent;
  }

  /** Steps forward again along the line last visited. */
  redo(): Move | undefined {
    const child: Node | undefined = this.#current.lastVisited ?? this.#current.children[0];
    if (child) this.#enter(child);
    return child?.move;
  }

  goTo(node: GameNode): void {
    const path = this.#pathTo(node);
    while (this.#current !== (path[this.#current.ply - 1] ?? this.#root)) this.stepBack();
    for (const step of path.slice(this.#current.ply)) this.#enter(step);
  }

  /** The moves that led to the current position. */
  history(): Move[] {
    return pathTo(this.#current).map(({ move }) => move);
  }

  mainline(): MoveNode[] {
    return lineAfter(this.#root);
  }

  /** @internal */
  mainlineCodes(): MoveCode[] {
    return (this.mainline() as ChildNode[]).map(({ code }) => code);
  }

  /** Makes the line through `node` the main line. */
  promote(node: GameNode = this.#current): void {
    for (const step of this.#pathTo(node)) {
      const siblings = step.parent.children;
      siblings.unshift(...siblings.splice(siblings.indexOf(step), 1));
    }
  }

  /** Deletes a move and all that follows it, stepping back first if the current position is among them. */
  remove(node: MoveNode): void {
    const removed = this.#pathTo(node).at(-1);
    if (!removed)
      throw new TriagonalError('invalid-argument', 'The first position cannot be removed');
    const { parent } = removed;
    // Once it is out of the tree, its moves could not be found.
    if (this.#hasUndescribedMoves) removed.describeTree();
    this.#hasUndescribedMoves = false;
    if (pathTo(this.#current).includes(removed)) this.goTo(parent);
    parent.children.splice(parent.children.indexOf(removed), 1);
    if (parent.lastVisited === removed) parent.lastVisited = undefined;
  }

  /** @internal Undoes `remove`, for this move and any before it, and goes there. */
  putBack(node: MoveNode, index: number): void {
    for (const step of pathTo(node) as ChildNode[]) {
      const siblings = step.parent.children;
      if (!siblings.includes(step))
        siblings.splice(step === node ? index : siblings.length, 0, step);
    }
    this.goTo(node);
  }

  /** How the game stands at the current position: undefined while it goes on. */
  outcome(): Outcome | undefined {
    return this.#current.ending ?? outcomeOf(this.#position);
  }

  resign(side: Side = this.turn()): Outcome {
    return this.end({ winner: opposite(parseSide(side)), reason: 'resignation' });
  }

  agreeDraw(): Outcome {
    return this.end({ winner: undefined, reason: 'agreement' });
  }

  /** `side` has run out of time: it loses, unless the opponent could never mate. */
  timeout(side: Side = this.turn()): Outcome {
    return this.end(timeoutOutcome(this.#position, parseSide(side)));
  }

  /** Ends the game at the current position for a reason that the board does not show. */
  end(outcome: Outcome): Outcome {
    if (!OUTCOME_REASONS.includes(outcome?.reason))
      throw new TriagonalError(
        'invalid-argument',
        `A reason is one of ${OUTCOME_REASONS.join(', ')}`,
      );
    if (outcome.winner !== undefined) parseSide(outcome.winner);
    const earlier = this.outcome();
    if (earlier)
      throw new TriagonalError('game-over', `The game has already ended (${earlier.reason})`);
    this.#current.ending = outcome;
    return outcome;
  }

  #childFor(code: MoveCode): ChildNode {
    return (
      this.#current.children.find((node) => node.code === code) ?? this.#current.addChild(code)
    );
  }

  #enter(child: Node): void {
    this.#position.make(child.code);
    this.#current.lastVisited = child;
    this.#current = child;
  }

  #pathTo(node: GameNode): ChildNode[] {
    const path = node instanceof Node ? pathTo(node) : [];
    const attached = path.every((step) => step.parent.children.includes(step));
    if (attached && (path[0]?.parent ?? node) === this.#root) return path as ChildNode[];
    throw new TriagonalError('invalid-argument', 'That position is not part of this game');
  }
}
