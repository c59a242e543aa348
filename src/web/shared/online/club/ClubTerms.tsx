import type { ReactNode } from 'react';
import type { Challenge } from '../../../../protocol/events.ts';
import { cleanName, TERMS } from '../../../../protocol/terms.ts';
import { Switch, TextField } from '../../../kit/ui/fields.tsx';
import { useText } from './texts/en.ts';

/** What a challenge can say once there are accounts. */
export interface ClubTerms {
  readonly rated: boolean;
  readonly aids: boolean;
  readonly opponent: string;
  /** Of a challenge to one player. */
  readonly listed: boolean;
}

export function usualTerms(query: string): ClubTerms {
  const opponent = new URLSearchParams(query).get('opponent') ?? '';
  return { rated: false, aids: true, opponent, listed: true };
}

export function toChallenge(terms: ClubTerms, mayBeRated: boolean): Partial<Challenge> {
  const rated = terms.rated && mayBeRated;
  const invitee = cleanName(terms.opponent);
  return {
    rated: rated || undefined,
    aids: terms.aids === rated ? terms.aids : undefined,
    ...(invitee && { invitee, listed: terms.listed }),
  };
}

interface FieldsProps<Terms> {
  readonly terms: Terms;
  readonly onChange: (terms: Terms) => void;
}

/** Rating a game turns its aids off, until they are asked for. */
export function RatedFields<Terms extends Pick<ClubTerms, 'rated' | 'aids'>>({
  terms,
  onChange,
  mayBeRated = true,
}: FieldsProps<Terms> & { readonly mayBeRated?: boolean }): ReactNode {
  const t = useText();
  return (
    <>
      <Switch
        label={t('terms.rated')}
        hint={t(mayBeRated ? 'terms.ratedHint' : 'terms.notRatable')}
        checked={terms.rated && mayBeRated}
        disabled={!mayBeRated}
        onChange={(rated) => onChange({ ...terms, rated, aids: !rated })}
      />
      <Switch
        label={t('terms.aids')}
        hint={t('terms.aidsHint')}
        checked={terms.aids}
        onChange={(aids) => onChange({ ...terms, aids })}
      />
    </>
  );
}

export function OpponentFields({ terms, onChange }: FieldsProps<ClubTerms>): ReactNode {
  const t = useText();
  return (
    <>
      <TextField
        label={t('terms.opponent')}
        placeholder={t('terms.anyone')}
        value={terms.opponent}
        maxLength={TERMS.nameLength}
        autoComplete="off"
        onChange={(opponent) => onChange({ ...terms, opponent })}
      />
      {cleanName(terms.opponent) && (
        <Switch
          label={t('terms.listed')}
          hint={t('terms.listedHint')}
          checked={terms.listed}
          onChange={(listed) => onChange({ ...terms, listed })}
        />
      )}
    </>
  );
}
