import type { RuleFile } from '../rules/rule-file.ts';
import { isBuiltIn, type Variant, type VariantId } from '../rules/variant.ts';
import { compileVariant } from './compile.ts';
import type { Facts } from './facts.ts';
import { definition as hdc } from './hdc/definition.ts';
import { facts as hdcFacts } from './hdc/facts.ts';
import { definition as raumschach } from './raumschach/definition.ts';
import { facts as raumschachFacts } from './raumschach/facts.ts';
import { definition as classic } from './raumschach-classic/definition.ts';
import { facts as classicFacts } from './raumschach-classic/facts.ts';

const BUILT_IN: Readonly<Record<VariantId, { definition: RuleFile; facts: Facts }>> = {
  raumschach: { definition: raumschach, facts: raumschachFacts },
  'raumschach-classic': { definition: classic, facts: classicFacts },
  hdc: { definition: hdc, facts: hdcFacts },
};

function compileBuiltIn(id: VariantId): Variant {
  const { definition, facts } = BUILT_IN[id];
  const { harmlessArmies, knownDraws } = facts;
  return { ...compileVariant(definition), ref: id, key: id, harmlessArmies, knownDraws };
}

export const VARIANT_IDS = Object.keys(BUILT_IN) as readonly VariantId[];
export const DEFAULT_VARIANT: VariantId = 'raumschach';

export const VARIANTS = Object.fromEntries(
  VARIANT_IDS.map((id) => [id, compileBuiltIn(id)]),
) as Readonly<Record<VariantId, Variant>>;

export function isVariantId(id: unknown): id is VariantId {
  return typeof id === 'string' && Object.hasOwn(BUILT_IN, id);
}

/** The rule file of any rule set, built in or not. */
export function definitionOf({ ref }: Variant): RuleFile {
  return typeof ref === 'string' ? BUILT_IN[ref].definition : ref;
}

/** Nothing is known of a rule set from a file. */
export function factsOf(variant: Variant): Facts | undefined {
  return isBuiltIn(variant) ? BUILT_IN[variant.id].facts : undefined;
}
