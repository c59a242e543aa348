import { create } from 'zustand';
import { TriagonalError } from '../../../notation/error.ts';
import { MAX_NAME_LENGTH } from '../../../notation/rule-file/shape.ts';
import type { Variant } from '../../../rules/variant.ts';
import { DEFAULT_VARIANT, definitionOf, VARIANTS } from '../../../variants/built-in.ts';
import { canonical } from '../../kit/storage/merging.ts';
import { newRecordId } from '../../kit/storage/records.ts';
import { rulesStore, type SavedRules } from '../../shared/rule-sets/rules-store.ts';
import { check, type Draft, rename, startFrom } from './draft/draft.ts';
import { draftStore, parseDraft, unsavedDraftsStore, type Work } from './draft/draft-store.ts';
import { text } from './texts/en.ts';

const UNDO_STEPS = 200;

interface State {
  /** Undefined until something is changed or opened in this visit. */
  readonly work?: Work;
  /** `wasLeft`: other rules were opened next. */
  readonly earlier: readonly { readonly work: Work; readonly wasLeft: boolean }[];
  /** The text field being typed in: all its keystrokes are one step to undo. */
  readonly field?: string;
}

const useState = create<State>(() => ({ earlier: [] }));

/** By id, each unsaved draft as this tab last knew it, by which another tab's work is noticed. */
const known = new Map<string, string>();

function note(work: Work): Work {
  if (work.draftId) known.set(work.draftId, canonical(work.draft));
  return work;
}

function copyOf(variant: Variant): Draft {
  return startFrom(variant, text('copyName', { name: variant.name }));
}

let first: Work | undefined;

function workOf({ work }: State = useState.getState()): Work {
  first ??= note(draftStore.get() ?? { draft: copyOf(VARIANTS[DEFAULT_VARIANT]) });
  return work ?? first;
}

// Signing out takes the draft away, with all that could be undone.
draftStore.subscribe(() => {
  if (draftStore.get()) return;
  first = undefined;
  useState.setState({ earlier: [] }, true);
});

function isChangedElsewhere(id: string): boolean {
  const stored = unsavedDraftsStore.find(id);
  return stored !== undefined && canonical(stored.draft) !== known.get(id);
}

/** A passing state, such as an empty name, is not stored: the last whole one stays. */
function store(work: Work): Work {
  const draftId = work.draftId && isChangedElsewhere(work.draftId) ? newRecordId() : work.draftId;
  try {
    const draft = parseDraft(work.draft);
    draftStore.set(note({ draft, draftId }));
    if (draftId) unsavedDraftsStore.put({ id: draftId, changedAt: Date.now(), draft });
  } catch (error) {
    if (!(error instanceof TriagonalError)) throw error;
  }
  return { ...work, draftId };
}

function dropUnsaved({ draftId }: Work): void {
  if (draftId && !isChangedElsewhere(draftId)) unsavedDraftsStore.delete(draftId);
}

function replace(work: Work, wasLeft: boolean, field?: string): void {
  const state = useState.getState();
  const isTyping = field !== undefined && field === state.field;
  const earlier = isTyping ? state.earlier : [...state.earlier, { work: workOf(), wasLeft }];
  useState.setState({ work: store(work), earlier: earlier.slice(-UNDO_STEPS), field });
}

export function useWork(): Work & { readonly canUndo: boolean } {
  const state = useState();
  return { ...workOf(state), canUndo: state.earlier.length > 0 };
}

export function edit(draft: Draft, field?: string): void {
  replace({ draft, draftId: workOf().draftId ?? newRecordId() }, false, field);
}

export function openDraft(work: Work): void {
  // One that version 0.2 left is not among the unsaved drafts yet.
  const { draftId } = workOf();
  if (draftId && !unsavedDraftsStore.has(draftId)) store(workOf());
  replace(note(work), true);
}

export function open(variant: Variant): void {
  openDraft({ draft: copyOf(variant) });
}

export function undo(): void {
  const { earlier } = useState.getState();
  const last = earlier.at(-1);
  if (!last) return;
  if (!last.wasLeft && !last.work.draftId) dropUnsaved(workOf());
  useState.setState({ work: store(last.work), earlier: earlier.slice(0, -1), field: undefined });
}

export function savedAs(name: string): SavedRules | undefined {
  return rulesStore.get().find(({ file }) => file.name === name);
}

function freeName(name: string): string {
  let free = name;
  const stem = name.replace(/ \d+$/, '');
  for (let number = 2; savedAs(free); number++)
    free = `${stem.slice(0, MAX_NAME_LENGTH - ` ${number}`.length)} ${number}`;
  return free;
}

/** In place of `replaced`, or else under a name that no saved rule set has. */
export function save(replaced?: SavedRules): void {
  const work = workOf();
  const name = replaced ? work.draft.name : freeName(work.draft.name.trim());
  const draft = name === work.draft.name ? work.draft : rename(work.draft, name);
  const variant = check(draft);
  if (variant instanceof TriagonalError) return;
  const id = replaced?.id ?? newRecordId();
  rulesStore.put({ id, savedAt: Date.now(), file: definitionOf(variant) });
  dropUnsaved(work);
  useState.setState({ work: store({ draft }), field: undefined });
}
