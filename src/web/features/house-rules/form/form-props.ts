import type { Variant } from '../../../../rules/variant.ts';
import type { Draft } from '../draft/draft.ts';

export interface FormProps {
  readonly draft: Draft;
  /** The draft as the board shows it. */
  readonly preview: Variant;
}
