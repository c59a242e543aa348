import { ENOUGH_TO_PRACTISE, type Theme } from '../../src/exercise/puzzles/puzzle.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import type { Draft } from './draft.ts';
import { addsVariety, type Likeness, likenessOf } from './likeness.ts';
import { type Sort, sortOfDraft } from './quotas.ts';
import { type Solution, themesOf } from './themes.ts';
import type { Workbench } from './workbench.ts';

/** All published puzzles, since players' progress names them, and the new ones that add variety. */
export class Collection {
  readonly variant: VariantId;
  readonly drafts: Draft[] = [];
  readonly sorts: Sort[] = [];
  private readonly likenesses: Likeness[] = [];
  private readonly themes: Theme[] = [];

  constructor({
    variant,
    published,
    unpublished,
  }: Pick<Workbench, 'variant' | 'published' | 'unpublished'>) {
    this.variant = variant;
    for (const draft of published) this.keep(draft, likenessOf(variant, draft));
    for (const draft of unpublished) this.offer(draft);
  }

  hasLike(likeness: Likeness): boolean {
    return !addsVariety(likeness, this.likenesses);
  }

  isScarce(theme: Theme): boolean {
    return this.themes.filter((held) => held === theme).length < ENOUGH_TO_PRACTISE;
  }

  /** Whether it shows a theme that has too few puzzles to be offered. */
  fillsGap(draft: Solution): boolean {
    return this.themesOf(draft).some((theme) => this.isScarce(theme));
  }

  /** Tells whether the draft was taken. */
  offer(draft: Draft): boolean {
    const likeness = likenessOf(this.variant, draft);
    if (this.hasLike(likeness) || !themesOf(this.variant, draft)) return false;
    this.keep(draft, likeness);
    return true;
  }

  private themesOf(draft: Solution): Theme[] {
    const themes = themesOf(this.variant, draft);
    return themes ? [themes.goal, ...themes.motifs] : [];
  }

  private keep(draft: Draft, likeness: Likeness): void {
    this.drafts.push(draft);
    this.sorts.push(sortOfDraft(this.variant, draft));
    this.themes.push(...this.themesOf(draft));
    this.likenesses.push(likeness);
  }
}
