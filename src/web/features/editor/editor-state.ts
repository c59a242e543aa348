import { create } from 'zustand';
import { Snapshot } from '../../../game/snapshot.ts';
import type { Piece, Side } from '../../../rules/piece.ts';
import { draftStore } from './draft-store.ts';
import { placePiece, removePiece, samePiece } from './edits.ts';

export type Tool = 'move' | 'erase' | Piece;

interface EditorState {
  readonly snapshot: Snapshot;
  /** For undo, oldest first. */
  readonly earlier: readonly Snapshot[];
  readonly tool: Tool;
  readonly orientation: Side;
  /** The length of a problem that came from the solver, to be handed back with it. */
  readonly mate?: number;
}

const UNDO_STEPS = 200;

function storedDraft(): Snapshot {
  const { variant, fen } = draftStore.get();
  return Snapshot.fromFen(variant, fen);
}

/** It outlives the screen, so that undo still works after a visit to the solver. */
export const useEditor = create<EditorState>(() => ({
  snapshot: storedDraft(),
  earlier: [],
  tool: 'move',
  orientation: 'white',
}));

function show(snapshot: Snapshot, earlier: readonly Snapshot[]): void {
  const { tool } = useEditor.getState();
  const toolFits = typeof tool === 'string' || snapshot.variant.roles.includes(tool.role);
  useEditor.setState({ snapshot, earlier, tool: toolFits ? tool : 'move' });
  draftStore.set({ variant: snapshot.variant.id, fen: snapshot.fen() });
}

export function setPosition(next: Snapshot): void {
  const { snapshot, earlier } = useEditor.getState();
  if (next.variant === snapshot.variant && next.fen() === snapshot.fen()) return;
  show(next, [...earlier, snapshot].slice(-UNDO_STEPS));
}

/** Takes in a draft that another tab or an import has stored since. */
export function loadDraft(): void {
  setPosition(storedDraft());
}

export function undo(): void {
  const { earlier } = useEditor.getState();
  const last = earlier.at(-1);
  if (last) show(last, earlier.slice(0, -1));
}

/** Returns false where the board should handle the click itself. */
export function applyTool(cell: string): boolean {
  const { snapshot, tool } = useEditor.getState();
  if (tool === 'move') return false;
  const removes = tool === 'erase' || samePiece(snapshot.pieces.get(cell), tool);
  setPosition(removes ? removePiece(snapshot, cell) : placePiece(snapshot, cell, tool));
  return true;
}
