import type { ReactNode } from 'react';
import type { VariantId } from '../../../rules/variant.ts';
import { VARIANT_IDS, VARIANTS } from '../../../variants/built-in.ts';
import { useCommonText } from '../i18n/texts/en.ts';
import { Select } from './fields.tsx';

interface VariantPickerProps {
  readonly value: VariantId;
  readonly onChange: (variant: VariantId) => void;
  readonly hideLabel?: boolean;
  /** Adds a line on how the chosen rule set differs. */
  readonly explain?: boolean;
  readonly disabled?: boolean;
}

const OPTIONS = VARIANT_IDS.map((value) => ({ value, label: VARIANTS[value].name }));

export function VariantPicker({ explain, ...props }: VariantPickerProps): ReactNode {
  const t = useCommonText();
  const hint = explain ? t(`variantSummary.${props.value}`) : undefined;
  return <Select label={t('ruleSet')} hint={hint} options={OPTIONS} {...props} />;
}
