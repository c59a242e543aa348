import { excerpt } from '../../notation/error.ts';
import type { Variant } from '../../rules/variant.ts';
import { DEFAULT_VARIANT, VARIANTS } from '../../variants/built-in.ts';
import { checkWholeNumber, MAX_LINES } from '../request.ts';
import { DEFAULT_HASH_MB, MAX_HASH_MB } from '../search/hash-table.ts';
import { MAX_RATING, MIN_RATING, TOP_LEVEL } from '../strength/scale.ts';
import { MAX_THREADS } from '../threaded-engine.ts';
import { badCommand } from './go.ts';
import type { KnownVariants } from './known-variants.ts';

export interface UciOptions {
  readonly variant: Variant;
  readonly threads: number;
  readonly hashMb: number;
  readonly multiPv: number;
  readonly level: number;
  /** Whether `rating` counts, in place of `level`. */
  readonly limitsStrength: boolean;
  readonly rating: number;
  /** Whether `bestmove` names the reply to ponder on. */
  readonly ponder: boolean;
  readonly showsWdl: boolean;
}

export const DEFAULT_OPTIONS: UciOptions = {
  variant: VARIANTS[DEFAULT_VARIANT],
  threads: 1,
  hashMb: DEFAULT_HASH_MB,
  multiPv: 1,
  level: TOP_LEVEL,
  limitsStrength: false,
  rating: MIN_RATING,
  ponder: false,
  showsWdl: false,
};

const SPINS = [
  { name: 'Threads', key: 'threads', least: 1, most: MAX_THREADS },
  { name: 'Hash', key: 'hashMb', least: 1, most: MAX_HASH_MB },
  { name: 'MultiPV', key: 'multiPv', least: 1, most: MAX_LINES },
  { name: 'Skill Level', key: 'level', least: 1, most: TOP_LEVEL },
  { name: 'UCI_Elo', key: 'rating', least: MIN_RATING, most: MAX_RATING },
] as const;

const CHECKS = [
  { name: 'UCI_LimitStrength', key: 'limitsStrength' },
  { name: 'UCI_ShowWDL', key: 'showsWdl' },
  { name: 'Ponder', key: 'ponder' },
] as const;

export function describeOptions(defaults: UciOptions, variants: KnownVariants): string[] {
  return [
    `option name UCI_Variant type combo default ${defaults.variant.id} var ${variants.ids.join(' var ')}`,
    'option name VariantPath type string default <empty>',
    ...SPINS.map(
      ({ name, key, least, most }) =>
        `option name ${name} type spin default ${defaults[key]} min ${least} max ${most}`,
    ),
    ...CHECKS.map(({ name, key }) => `option name ${name} type check default ${defaults[key]}`),
  ];
}

/** Reads a `setoption` line. Names and values may be in any case. */
export function parseOption(line: string, variants: KnownVariants): Partial<UciOptions> {
  const [, name, value = ''] =
    /setoption\s+name\s+(.+?)\s+value(?:\s+(.+))?$/i.exec(line.trim()) ?? [];
  if (name === undefined) throw badCommand('write setoption name NAME value VALUE');
  if (name.toLowerCase() === 'uci_variant') return { variant: variants.find(value.toLowerCase()) };
  if (name.toLowerCase() === 'variantpath') {
    const path = value.replace(/^"(.*)"$/, '$1');
    if (path && path !== '<empty>') variants.load(path);
    return {};
  }
  const isNamed = (option: { name: string }): boolean =>
    option.name.toLowerCase() === name.toLowerCase().replace(/\s+/g, ' ');
  const check = CHECKS.find(isNamed);
  if (check) {
    if (!/^(true|false)$/i.test(value)) throw badCommand(`${check.name} must be true or false`);
    return { [check.key]: value.toLowerCase() === 'true' };
  }
  const spin = SPINS.find(isNamed);
  if (!spin) throw badCommand(`there is no option "${excerpt(name)}"`);
  checkWholeNumber(spin.name, Number(value), spin.least, spin.most);
  return { [spin.key]: Number(value) };
}
