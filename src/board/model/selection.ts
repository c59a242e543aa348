import type { Move } from '../../game/move.ts';
import type { Snapshot } from '../../game/snapshot.ts';
import { TriagonalError } from '../../notation/error.ts';
import type { Role, Side } from '../../rules/piece.ts';
import type { BoardProps, CellPair, Premove } from '../props.ts';
import { premoveCells } from './targets.ts';
import type { Input, Target } from './view-model.ts';

/** Why nothing happened: the rules refused, or it is not the user's move to make. */
export type Refusal =
  | TriagonalError
  | 'not-your-turn'
  | 'not-your-piece'
  | 'premove-dropped'
  | 'locked'
  | NonNullable<BoardProps['locked']>;

/** What the user is in the middle of. */
export interface Selection {
  readonly selected?: string;
  /** A move that waits for the choice of a piece. */
  readonly promoting?: CellPair;
  /** A move that waits to be confirmed. */
  readonly pending?: Move;
  readonly premove?: Premove;
  readonly refusal?: Refusal;
}

export interface Situation {
  readonly snapshot: Snapshot;
  /** Under `free`, any piece goes anywhere. */
  readonly movable: Side | 'both' | 'none' | 'free';
  readonly locked?: BoardProps['locked'];
  readonly premoves: boolean;
  readonly previews: boolean;
  readonly confirmTouch: boolean;
  /** Every move waits to be confirmed, however it was made. */
  readonly confirmAll?: boolean;
}

export type Action =
  | ({ readonly type: 'click' | 'drop'; readonly cell: string | undefined } & Input)
  | { readonly type: 'grab'; readonly cell: string }
  /** A drag of a piece that cannot be moved. */
  | { readonly type: 'tug' }
  | { readonly type: 'type'; readonly text: string }
  | { readonly type: 'promote'; readonly role: Role }
  | { readonly type: 'confirm' }
  | { readonly type: 'cancel' }
  /** The position, or who may move, has changed. */
  | { readonly type: 'update'; readonly before: Snapshot };

export interface Step {
  readonly selection: Selection;
  /** A legal move to play. */
  readonly move?: Move;
  /** A piece freely placed, or with no `to` taken off. */
  readonly placed?: { readonly from: string; readonly to: string | undefined };
}

const IDLE: Step = { selection: {} };

export function plyOf({ moveNumber, turn }: Snapshot): number {
  return 2 * moveNumber + (turn === 'black' ? 1 : 0);
}

export function isUsersTurn({ movable, snapshot }: Situation): boolean {
  return movable === 'both' || movable === snapshot.turn;
}

/** What selecting a cell is good for; undefined if it cannot be selected. */
export function toneOf(situation: Situation, cell: string): Target['tone'] | undefined {
  const { snapshot, movable, premoves, previews } = situation;
  const side = snapshot.pieces.get(cell)?.side;
  if (!side) return undefined;
  if (movable === 'free' || (side === snapshot.turn && isUsersTurn(situation))) return 'move';
  if (premoves && side === movable) return 'premove';
  return previews ? 'preview' : undefined;
}

export function canMove(situation: Situation, cell: string): boolean {
  const tone = toneOf(situation, cell);
  return tone === 'move' || tone === 'premove';
}

function select(situation: Situation, cell: string): Step {
  if (toneOf(situation, cell)) return { selection: { selected: cell } };
  const { snapshot, locked } = situation;
  return locked && snapshot.pieces.has(cell) ? refuse(locked) : IDLE;
}

function whyNotNow({ snapshot, movable, locked }: Situation): Refusal {
  if (locked) return locked;
  if (snapshot.legalMoves().length === 0 && !snapshot.error()) return 'over';
  return movable === 'none' ? 'locked' : 'not-your-turn';
}

function refuse(refusal: Refusal): Step {
  return { selection: { refusal } };
}

function play({ snapshot }: Situation, input: Parameters<Snapshot['parseMove']>[0]): Step {
  try {
    return { selection: {}, move: snapshot.parseMove(input) };
  } catch (error) {
    if (error instanceof TriagonalError) return refuse(error);
    throw error;
  }
}

function tryMove(situation: Situation, { from, to }: CellPair, input: Input): Step | undefined {
  const move = situation.snapshot.legalMoves().find((it) => it.from === from && it.to === to);
  if (!move) return undefined;
  // Choosing the piece is confirmation enough.
  if (move.promotion) return { selection: { selected: from, promoting: { from, to } } };
  const asks = input.unsure || (input.touch && situation.confirmTouch);
  return asks ? { selection: { selected: from, pending: move } } : { selection: {}, move };
}

function tryPremove({ snapshot }: Situation, { from, to }: CellPair): Step | undefined {
  const piece = snapshot.pieces.get(from);
  if (!piece || !premoveCells(snapshot, from).includes(to)) return undefined;
  if (piece.role === 'pawn' && snapshot.promotionAt(to, piece.side) === 'here') {
    return { selection: { selected: from, promoting: { from, to } } };
  }
  return { selection: { premove: { from, to, ply: plyOf(snapshot) } } };
}

/** Sends the piece on `from` to `to`. With `reselect`, another own piece there is taken up instead. */
function send(situation: Situation, pair: CellPair, input: Input, reselect: boolean): Step {
  const { snapshot, movable } = situation;
  if (movable === 'free') return { selection: {}, placed: pair };
  const tone = toneOf(situation, pair.from);
  const attempt =
    (tone === 'move' && tryMove(situation, pair, input)) ||
    (tone === 'premove' && tryPremove(situation, pair));
  if (attempt) return attempt;
  if (reselect && canMove(situation, pair.to)) return select(situation, pair.to);
  if (tone === 'move') return play(situation, pair);
  const isInReach = tone === 'preview' && snapshot.reach(pair.from).includes(pair.to);
  if (isInReach && situation.locked) return refuse(situation.locked);
  if (snapshot.pieces.has(pair.to)) return reselect ? select(situation, pair.to) : IDLE;
  if (!isInReach || movable === 'none') return IDLE;
  const isOwn = movable === 'both' || snapshot.pieces.get(pair.from)?.side === movable;
  return refuse(isOwn ? 'not-your-turn' : 'not-your-piece');
}

function click(selection: Selection, situation: Situation, cell?: string, input: Input = {}): Step {
  const { selected, pending, promoting } = selection;
  if (pending && cell === pending.to) return { selection: {}, move: pending };
  if (cell === undefined || cell === selected || promoting) return IDLE;
  if (selected === undefined) return select(situation, cell);
  return send(situation, { from: selected, to: cell }, input, true);
}

function drop(
  { selected }: Selection,
  situation: Situation,
  cell?: string,
  input: Input = {},
): Step {
  if (selected === undefined) return IDLE;
  if (cell === selected) return select(situation, cell);
  if (cell === undefined) {
    return situation.movable === 'free'
      ? { selection: {}, placed: { from: selected, to: undefined } }
      : IDLE;
  }
  // Dropping the king on its rook castles.
  const castling = situation.snapshot
    .legalMoves()
    .find((move) => move.from === selected && move.castling?.from === cell);
  const to = castling && situation.movable !== 'free' ? castling.to : cell;
  return send(situation, { from: selected, to }, input, false);
}

function promote({ promoting }: Selection, situation: Situation, promotion: Role): Step {
  if (!promoting) return IDLE;
  if (isUsersTurn(situation)) return play(situation, { ...promoting, promotion });
  return { selection: { premove: { ...promoting, promotion, ply: plyOf(situation.snapshot) } } };
}

/** Keeps what still makes sense, so that the opponent's move does not take a piece out of one's hand. */
function update(selection: Selection, situation: Situation, before: Snapshot): Step {
  const { snapshot } = situation;
  const { premove, selected, promoting } = selection;
  const queuedPlies = premove && situation.premoves ? plyOf(snapshot) - premove.ply : undefined;
  if (premove && queuedPlies === 1 && isUsersTurn(situation)) {
    const { move } = play(situation, premove);
    return move ? { selection: {}, move } : refuse('premove-dropped');
  }
  if (premove && queuedPlies === 0 && canMove(situation, premove.from)) return { selection };

  if (selected === undefined || snapshot.variant.key !== before.variant.key) return IDLE;
  const [was, is] = [before, snapshot].map(({ pieces }) => pieces.get(selected));
  if (was?.role !== is?.role || was?.side !== is?.side) return IDLE;
  const resumed = promoting && toneOf(situation, selected) === 'move';
  const step = resumed ? tryMove(situation, promoting, {}) : undefined;
  if (step?.selection.promoting) return step;
  return toneOf(situation, selected) ? select(situation, selected) : IDLE;
}

function react(selection: Selection, action: Action, situation: Situation): Step {
  switch (action.type) {
    case 'click':
      return click(selection, situation, action.cell, action);
    case 'grab':
      return select(situation, action.cell);
    case 'drop':
      return drop(selection, situation, action.cell, action);
    case 'tug':
      return situation.locked ? refuse(situation.locked) : { selection };
    case 'type':
      return isUsersTurn(situation) ? play(situation, action.text) : refuse(whyNotNow(situation));
    case 'promote':
      return promote(selection, situation, action.role);
    case 'confirm':
      return { selection: {}, move: selection.pending };
    case 'cancel':
      return IDLE;
    case 'update':
      return update(selection, situation, action.before);
  }
}

/** The one selection model of every view and screen. */
export function advance(selection: Selection, action: Action, situation: Situation): Step {
  const step = react(selection, action, situation);
  const { move } = step;
  if (!move || !situation.confirmAll || move.uci === selection.pending?.uci) return step;
  return { selection: { selected: move.from, pending: move } };
}
