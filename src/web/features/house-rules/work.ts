import { create } from 'zustand';
import { TriagonalError } from '../../../notation/error.ts';
import type { Variant } from '../../../rules/variant.ts';
import { DEFAULT_VARIANT, definitionOf, VARIANTS } from '../../../variants/built-in.ts';
import { rulesStore } from '../../shared/rule-sets/rules-store.ts';
import { type Draft, startFrom } from './draft/draft.ts';
import { draftStore, parseWork, type Work } from './draft/draft-store.ts';
import { text } from './texts/en.ts';

const UNDO_STEPS = 200;

interface State {
  /** Undefined until something is changed or opened in this visit. */
  readonly work?: Work;
  readonly earlier: readonly Work[];
  /** The text field being typed in: all its keystrokes are one step to undo. */
  readonly field?: string;
}

const useState = create<State>(() => ({ earlier: [] }));

function copyOf(variant: Variant): Draft {
  return startFrom(variant, text('copyName', { name: variant.name }));
}

let first: Work | undefined;

function workOf({ work }: State): Work {
  first ??= draftStore.get() ?? { draft: copyOf(VARIANTS[DEFAULT_VARIANT]) };
  return work ?? first;
}

/** A passing state, such as an empty name, is not stored: the last whole one stays. */
function show(work: Work, earlier: readonly Work[], field?: string): void {
  useState.setState({ work, earlier, field });
  try {
    draftStore.set(parseWork(work));
  } catch (error) {
    if (!(error instanceof TriagonalError)) throw error;
  }
}

function replace(work: Work, field?: string): void {
  const state = useState.getState();
  const isTyping = field !== undefined && field === state.field;
  show(
    work,
    isTyping ? state.earlier : [...state.earlier, workOf(state)].slice(-UNDO_STEPS),
    field,
  );
}

export function useWork(): Work & { readonly canUndo: boolean } {
  const state = useState();
  return { ...workOf(state), canUndo: state.earlier.length > 0 };
}

export function edit(draft: Draft, field?: string): void {
  replace({ ...workOf(useState.getState()), draft }, field);
}

export function open(variant: Variant, savedId?: string): void {
  replace({ draft: copyOf(variant), savedId });
}

export function undo(): void {
  const { earlier } = useState.getState();
  const last = earlier.at(-1);
  if (last) show(last, earlier.slice(0, -1));
}

/** Over the rule set that it was opened from, unless it has been given another name. */
export function save(variant: Variant): void {
  const state = useState.getState();
  const { draft, savedId = '' } = workOf(state);
  const savedAt = Date.now();
  const isSame = rulesStore.find(savedId)?.file.name === variant.name;
  const id = isSame ? savedId : savedAt.toString(36) + Math.random().toString(36).slice(2, 6);
  rulesStore.put({ id, savedAt, file: definitionOf(variant) });
  show({ draft, savedId: id }, state.earlier);
}
