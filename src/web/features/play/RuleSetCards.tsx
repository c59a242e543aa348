import type { ReactNode } from 'react';
import type { Variant } from '../../../rules/variant.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { useCommonText } from '../../kit/i18n/texts/en.ts';
import { rulesQuery } from '../../shared/rule-sets/rules-link.ts';
import styles from './RuleSetCards.module.css';
import { useText } from './texts/en.ts';

interface RuleSetCardsProps {
  /** A rule set from a link, to offer before the built-in ones. */
  readonly own: Variant | undefined;
  readonly value: Variant;
  readonly onChange: (variant: Variant) => void;
}

export function RuleSetCards({ own, value, onChange }: RuleSetCardsProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const variants = [...(own ? [own] : []), ...Object.values(VARIANTS)];
  return (
    <fieldset className={styles.cards}>
      <legend className="visually-hidden">{common('ruleSet')}</legend>
      {variants.map((variant, index) => (
        <label key={variant.key} className={styles.card}>
          <input
            type="radio"
            name="variant"
            aria-label={variant.name}
            aria-describedby={`summary-${index}`}
            checked={variant.key === value.key}
            onChange={() => onChange(variant)}
          />
          <strong>{variant.name}</strong>
          <span className={styles.size}>
            {[variant.files, variant.ranks, variant.levels].join('×')}
          </span>
          <span id={`summary-${index}`} className={styles.summary}>
            {variant === own ? t('ownRules') : common(`variantSummary.${variant.id}`)}
          </span>
        </label>
      ))}
      <a href={own ? `#/house-rules?${rulesQuery(own)}` : '#/house-rules'} className={styles.more}>
        {t('houseRules')}
      </a>
    </fieldset>
  );
}
