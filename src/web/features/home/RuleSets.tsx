import type { ReactNode } from 'react';
import { defineVariant } from '../../../notation/rule-file/define.ts';
import type { Variant } from '../../../rules/variant.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import quickCube from '../../../variants/presets/quick-cube.json' with { type: 'json' };
import { CubePicture } from './CubePicture.tsx';
import styles from './home.module.css';
import { Tile } from './Tile.tsx';
import { useText } from './texts/en.ts';

/** The minutes are estimates: 40 to 60 moves, with more thought for each on a larger board. */
const OFFERS = [
  { name: 'raumschach', variant: VARIANTS.raumschach, role: 'unicorn', minutes: 20 },
  { name: 'quick', variant: defineVariant(quickCube), role: 'knight', minutes: 10 },
  { name: 'hdc', variant: VARIANTS.hdc, role: 'duke', minutes: 60 },
] as const;

/** The three games on offer. Each starts at once. */
export function RuleSets({ onStart }: { readonly onStart: (variant: Variant) => void }): ReactNode {
  const t = useText();
  return (
    <div className={styles.ruleSets}>
      {OFFERS.map(({ name, variant, role, minutes }) => (
        <Tile
          key={name}
          title={variant.name}
          picture={<CubePicture size={variant.size} role={role} />}
          onClick={() => onStart(variant)}
        >
          {t(`rules.${name}`)}{' '}
          <small>
            {[variant.files, variant.ranks, variant.levels].join('×')} · {t('length', { minutes })}
          </small>
        </Tile>
      ))}
    </div>
  );
}
