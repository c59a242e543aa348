import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { RESULT_FILTERS } from '../../../protocol/club/archive.ts';
import { TERMS } from '../../../protocol/terms.ts';
import { VARIANT_IDS, VARIANTS } from '../../../variants/built-in.ts';
import { navigate, type ScreenProps } from '../../kit/navigation/router.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { optionsOf, PlainForm, Select, TextField } from '../../kit/ui/fields.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { ClubPage } from '../../shared/online/club/ClubPage.tsx';
import styles from '../../shared/online/club/club.module.css';
import { FoundGames } from './FoundGames.tsx';
import { useText } from './texts/en.ts';

const FILTERS = ['player', 'variant', 'result', 'from', 'to'] as const;
type Filters = Readonly<Record<(typeof FILTERS)[number], string>>;

const needsPlayer = (result: string): boolean => result === 'won' || result === 'lost';

function readFilters(query: string): Filters {
  const fields = new URLSearchParams(query);
  return Object.fromEntries(FILTERS.map((name) => [name, fields.get(name) ?? ''])) as Filters;
}

function writeFilters(filters: Filters): string {
  const player = filters.player.trim();
  const result = !player && needsPlayer(filters.result) ? '' : filters.result;
  const given = Object.entries({ ...filters, player, result }).filter(([, value]) => value);
  return `${new URLSearchParams(given)}`;
}

function SearchForm({ query }: { readonly query: string }): ReactNode {
  const t = useText();
  const [filters, setFilters] = useState(() => readFilters(query));
  const field = (name: keyof Filters): { value: string; onChange(value: string): void } => ({
    value: filters[name],
    onChange: (value) => setFilters({ ...filters, [name]: value }),
  });
  const any = { value: '', label: t('archive.any') };
  const results = RESULT_FILTERS.map((value) => ({
    value,
    label: t(`archive.results.${value}`),
    disabled: needsPlayer(value) && !filters.player.trim(),
  }));
  const variants = optionsOf(VARIANT_IDS, (value) => VARIANTS[value].name);
  return (
    <PlainForm
      className={styles.fields}
      onSubmit={() => navigate(`/online/archive?${writeFilters(filters)}`)}
    >
      <TextField label={t('player')} maxLength={TERMS.nameLength} {...field('player')} />
      <Select label={t('common.ruleSet')} options={[any, ...variants]} {...field('variant')} />
      <Select label={t('archive.result')} options={[any, ...results]} {...field('result')} />
      <TextField label={t('archive.from')} type="date" max="9999-12-31" {...field('from')} />
      <TextField label={t('archive.to')} type="date" max="9999-12-31" {...field('to')} />
      <Button type="submit" kind="primary" icon={Search}>
        {t('archive.search')}
      </Button>
    </PlainForm>
  );
}

/** The search is in the address, so that it survives a reload and can be sent to others. */
export default function ArchiveScreen({ query }: ScreenProps): ReactNode {
  const t = useText();
  const search = writeFilters(readFilters(query));
  return (
    <ClubPage title={t('archive.title')} lead={t('archive.lead')}>
      <Card>
        <SearchForm key={query} query={query} />
      </Card>
      <FoundGames key={search} search={search} />
    </ClubPage>
  );
}
