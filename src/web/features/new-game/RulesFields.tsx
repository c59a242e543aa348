import { type ReactNode, useState } from 'react';
import { defineVariant } from '../../../notation/rule-file/define.ts';
import { isBuiltIn, type Variant } from '../../../rules/variant.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import quickCube from '../../../variants/presets/quick-cube.json' with { type: 'json' };
import { Select, Switch, TextField } from '../../kit/ui/fields.tsx';
import { rulesQuery } from '../../shared/rule-sets/rules-link.ts';
import { useRuleSets } from '../../shared/rule-sets/use-rule-sets.ts';
import { readStart, type Start } from './linked-start.ts';
import styles from './NewGameScreen.module.css';
import { useText } from './texts/en.ts';

const { raumschach, 'raumschach-classic': classic } = VARIANTS;

interface RulesFieldsProps {
  readonly value: Variant;
  readonly onChange: (rules: Variant) => void;
}

export function RulesFields({ value, onChange }: RulesFieldsProps): ReactNode {
  const t = useText();
  const [first] = useState(value);
  const offered = useRuleSets(defineVariant(quickCube), first).filter(
    ({ key }) => key !== classic.key,
  );
  const shown = value.key === classic.key ? raumschach : value;
  return (
    <div className={styles.rules}>
      <Select
        label={t('common.ruleSet')}
        options={offered.map(({ key, name, files, ranks, levels }) => ({
          value: key,
          label: `${name} (${files}×${ranks}×${levels})`,
        }))}
        value={shown.key}
        onChange={(key) => onChange(offered.find((rules) => rules.key === key) ?? value)}
      />
      <a href={isBuiltIn(value) ? '#/house-rules' : `#/house-rules?${rulesQuery(value)}`}>
        {t('houseRules')}
      </a>
      {shown.key === raumschach.key && (
        <Switch
          label={t('classic')}
          hint={t('classicHint')}
          checked={value.key === classic.key}
          onChange={(isClassic) => onChange(isClassic ? classic : raumschach)}
        />
      )}
    </div>
  );
}

interface PositionFieldProps {
  readonly start: Start;
  readonly onChange: (start: Start) => void;
}

export function PositionField({ start, onChange }: PositionFieldProps): ReactNode {
  const t = useText();
  const [isOpen, setOpen] = useState(start.position !== '');
  const { from, problem } = readStart(start);
  return (
    <details
      className={styles.position}
      open={isOpen || problem !== undefined}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{t('fromPosition')}</summary>
      <TextField
        label={t('position')}
        hideLabel
        type="search"
        placeholder={t('positionHint')}
        value={start.position}
        hint={from && t('toMove', { side: t(`common.side.${from.turn}`) })}
        error={problem}
        spellCheck={false}
        autoCapitalize="off"
        onChange={(position) => onChange({ ...start, position })}
      />
    </details>
  );
}
