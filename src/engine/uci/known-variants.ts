import { excerpt, TriagonalError } from '../../notation/error.ts';
import { defineVariant } from '../../notation/rule-file/define.ts';
import type { Variant } from '../../rules/variant.ts';
import { VARIANTS } from '../../variants/built-in.ts';
import { PRESETS } from '../../variants/presets/presets.ts';

/** What `UCI_Variant` can name: the built-in rule sets, the presets, and the last file loaded for each id. */
export class KnownVariants {
  readonly #byId = new Map<string, Variant>(
    [...Object.values(VARIANTS), ...PRESETS.map(defineVariant)].map((variant) => [
      variant.id,
      variant,
    ]),
  );

  constructor(
    private readonly readRuleFile: (path: string) => Variant,
    first: Variant,
  ) {
    this.#byId.set(first.id, first);
  }

  get ids(): string[] {
    return [...this.#byId.keys()];
  }

  load(path: string): void {
    const variant = this.readRuleFile(path);
    this.#byId.set(variant.id, variant);
  }

  find(id: string): Variant {
    const variant = this.#byId.get(id);
    if (variant) return variant;
    const message = `Unknown variant "${excerpt(id)}": choose ${this.ids.join(', ')}, or set VariantPath first`;
    throw new TriagonalError('unknown-variant', message);
  }
}
