import { create } from 'zustand';
import type { Shape } from '../../../board/props.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { resolveVariant } from '../../../notation/rule-file/define.ts';
import type { Piece, Side } from '../../../rules/piece.ts';
import { draftStore, replacedDraftsStore, type StoredDraft } from './draft-store.ts';
import { type Draft, placePiece, removePiece, samePiece } from './edits.ts';

export type Tool = 'move' | 'erase' | Piece;

interface EditorState extends Draft {
  /** For undo, oldest first. */
  readonly earlier: readonly Draft[];
  readonly tool: Tool;
  readonly orientation: Side;
  /** The user's arrows, which go into a diagram. */
  readonly drawn: readonly Shape[];
}

const UNDO_STEPS = 200;
const REPLACED_KEPT = 10;

function draftOf({ variant, fen, terms }: StoredDraft): Draft {
  return { snapshot: Snapshot.fromFen(resolveVariant(variant), fen), terms };
}

/** It outlives the screen, so that undo still works after a visit to the solver. */
export const useEditor = create<EditorState>(() => ({
  ...draftOf(draftStore.get()),
  earlier: replacedDraftsStore.get().map(draftOf),
  tool: 'move',
  orientation: 'white',
  drawn: [],
}));

function show({ snapshot, terms }: Draft, earlier: readonly Draft[]): void {
  const { tool, drawn, snapshot: before } = useEditor.getState();
  const { variant } = snapshot;
  const toolFits = typeof tool === 'string' || variant.roles.includes(tool.role);
  useEditor.setState({
    snapshot,
    terms,
    earlier,
    tool: toolFits ? tool : 'move',
    drawn: variant.key === before.variant.key ? drawn : [],
  });
  draftStore.set({ variant: variant.ref, fen: snapshot.fen(), terms });
}

function identity({ snapshot, terms }: Draft): string {
  const { stipulation, twins, intended, author, source } = terms ?? {};
  return JSON.stringify([
    snapshot.variant.key,
    snapshot.fen(),
    stipulation,
    twins,
    intended,
    author,
    source,
  ]);
}

export function setDraft(next: Draft): void {
  const { snapshot, terms, earlier } = useEditor.getState();
  if (identity(next) === identity({ snapshot, terms })) return;
  show(next, [...earlier, { snapshot, terms }].slice(-UNDO_STEPS));
}

/** A problem's terms stay, except that twins cannot follow it to another rule set. */
export function setPosition(next: Snapshot): void {
  const { snapshot, terms } = useEditor.getState();
  const keepsTwins = next.variant.key === snapshot.variant.key;
  setDraft({ snapshot: next, terms: terms && (keepsTwins ? terms : { ...terms, twins: [] }) });
}

/** Takes in a draft that another tab or an import has stored since. */
export function loadDraft(): void {
  setDraft(draftOf(draftStore.get()));
}

export function setLinkedDraft(linked: Draft): void {
  const before = draftStore.get();
  setDraft(linked);
  if (draftStore.get() !== before)
    replacedDraftsStore.update((drafts) => [...drafts, before].slice(-REPLACED_KEPT));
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
