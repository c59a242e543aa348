import type { ReactNode } from 'react';
import { defineVariant } from '../../../notation/rule-file/define.ts';
import type { Variant } from '../../../rules/variant.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { useCommonText } from '../../kit/i18n/texts/index.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { Select } from '../../kit/ui/fields.tsx';
import { rulesStore } from './rules-store.ts';

interface RuleSetPickerProps {
  readonly value: Variant;
  readonly onChange: (variant: Variant) => void;
  readonly hideLabel?: boolean;
  readonly hint?: string;
  readonly disabled?: boolean;
}

/** The built-in rule sets, the user's saved house rules, and the one in use if it is neither. */
export function RuleSetPicker({ value, onChange, ...props }: RuleSetPickerProps): ReactNode {
  const common = useCommonText();
  const saved = useRecords(rulesStore).map(({ file }) => defineVariant(file));
  const variants = [
    ...new Map([...Object.values(VARIANTS), ...saved, value].map((it) => [it.key, it])).values(),
  ];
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
