import type { ReactNode } from 'react';
import type { VariantId } from '../../../rules/variant.ts';
import { VARIANT_IDS, VARIANTS } from '../../../variants/built-in.ts';
import { useCommonText } from '../../kit/i18n/texts/index.ts';
import styles from './RuleSetCards.module.css';

interface RuleSetCardsProps {
  readonly value: VariantId;
  readonly onChange: (variant: VariantId) => void;
}

export function RuleSetCards({ value, onChange }: RuleSetCardsProps): ReactNode {
  const common = useCommonText();
  return (
    <fieldset className={styles.cards}>
      <legend className="visually-hidden">{common('ruleSet')}</legend>
      {VARIANT_IDS.map((id) => {
        const { name, size } = VARIANTS[id];
        return (
          <label key={id} className={styles.card}>
            <input
              type="radio"
              name="variant"
              aria-label={name}
              aria-describedby={`summary-${id}`}
              checked={id === value}
              onChange={() => onChange(id)}
            />
            <strong>{name}</strong>
            <span className={styles.size}>{[size, size, size].join('×')}</span>
            <span id={`summary-${id}`} className={styles.summary}>
              {common(`variantSummary.${id}`)}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
