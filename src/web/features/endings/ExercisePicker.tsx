import type { ReactNode } from 'react';
import { navigate } from '../../kit/navigation/router.ts';
import { optionsOf, Select } from '../../kit/ui/fields.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { EXERCISE_IDS, type ExerciseId } from './exercises.ts';
import { practicePath } from './practice.ts';
import { useText } from './texts/en.ts';

const OWN = 'own';

export function ExercisePicker({ exercise }: { readonly exercise?: ExerciseId }): ReactNode {
  const t = useText();
  const values = exercise ? EXERCISE_IDS : ([OWN, ...EXERCISE_IDS] as const);
  return (
    <Card>
      <Select<ExerciseId | typeof OWN>
        label={t('ending')}
        value={exercise ?? OWN}
        options={optionsOf(values, (value) => t(`name.${value}`))}
        onChange={(value) => {
          if (value !== OWN) navigate(practicePath(value));
        }}
      />
      <p>{t(`advice.${exercise ?? OWN}`)}</p>
    </Card>
  );
}
