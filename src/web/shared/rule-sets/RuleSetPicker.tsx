import type { ReactNode } from 'react';
import type { Variant } from '../../../rules/variant.ts';
import { useCommonText } from '../../kit/i18n/texts/index.ts';
import { Select } from '../../kit/ui/fields.tsx';
import { useRuleSets } from './use-rule-sets.ts';

interface RuleSetPickerProps {
  readonly value: Variant;
  readonly onChange: (variant: Variant) => void;
  readonly hideLabel?: boolean;
  readonly hint?: string;
  readonly disabled?: boolean;
}

export function RuleSetPicker({ value, onChange, ...props }: RuleSetPickerProps): ReactNode {
  const common = useCommonText();
  const variants = useRuleSets(value);
  return (
    <Select
      {...props}
      label={common('ruleSet')}
      options={variants.map(({ key, name }) => ({ value: key, label: name }))}
      value={value.key}
      onChange={(key) => onChange(variants.find((variant) => variant.key === key) ?? value)}
    />
  );
}
