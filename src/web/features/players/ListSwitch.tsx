import type { ReactNode } from 'react';
import { navigate } from '../../kit/navigation/router.ts';
import { optionsOf, Segmented } from '../../kit/ui/fields.tsx';
import { useText } from './texts/en.ts';

const LISTS = ['members', 'ladder'] as const;

/** The two lists of players share one place among the club's. */
export function ListSwitch({ shown }: { readonly shown: (typeof LISTS)[number] }): ReactNode {
  const t = useText();
  const options = optionsOf(LISTS, (value) => t(`${value}.title`));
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
