import type { ReactNode } from 'react';
import type { Variant } from '../../../rules/variant.ts';
import { useCommonText } from '../../kit/i18n/texts/en.ts';
import { Select } from '../../kit/ui/fields.tsx';
import { useRuleSets } from './use-rule-sets.ts';

interface RuleSetPickerProps {
  readonly value: Variant;
  readonly onChange: (variant: Variant) => void;
  /** Offered besides the built-in and the saved rule sets. */
  readonly others?: readonly Variant[];
  readonly hideLabel?: boolean;
}

export function RuleSetPicker({
  value,
  onChange,
  others = [],
  ...props
}: RuleSetPickerProps): ReactNode {
  const common = useCommonText();
  const variants = useRuleSets(...others, value);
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
