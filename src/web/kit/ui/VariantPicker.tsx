import type { ReactNode } from 'react';
import type { VariantId } from '../../../rules/variant.ts';
import { VARIANT_IDS, VARIANTS } from '../../../variants/built-in.ts';
import { useCommonText } from '../i18n/texts/en.ts';
import { optionsOf, Select } from './fields.tsx';

interface VariantPickerProps {
  readonly value: VariantId;
  readonly onChange: (variant: VariantId) => void;
  readonly hideLabel?: boolean;
}

const OPTIONS = optionsOf(VARIANT_IDS, (value) => VARIANTS[value].name);

export function VariantPicker(props: VariantPickerProps): ReactNode {
  const t = useCommonText();
  return <Select label={t('ruleSet')} options={OPTIONS} {...props} />;
}
