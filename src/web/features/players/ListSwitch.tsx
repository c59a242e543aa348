import type { ReactNode } from 'react';
import { navigate } from '../../kit/navigation/router.ts';
import { Segmented } from '../../kit/ui/fields.tsx';
import { useText } from './texts/en.ts';

const LISTS = ['members', 'ladder'] as const;

/** The two lists of players share one place among the club's. */
export function ListSwitch({ shown }: { readonly shown: (typeof LISTS)[number] }): ReactNode {
  const t = useText();
  const options = LISTS.map((value) => ({ value, label: t(`${value}.title`) }));
  return (
    <Segmented
      label={t('list')}
      hideLabel
      value={shown}
      options={options}
      onChange={(list) => navigate(`/online/${list}`)}
    />
  );
}
