import { type ReactNode, useState } from 'react';
import { CLUB_TERMS } from '../../../protocol/club/terms.ts';
import { type Settings, SYSTEMS } from '../../../protocol/club/tournament.ts';
import { cleanName, DAY_MS, MINUTE_MS, SECOND_MS } from '../../../protocol/terms.ts';
import { DEFAULT_VARIANT } from '../../../variants/built-in.ts';
import { currentLanguage } from '../../kit/i18n/language.ts';
import { navigate } from '../../kit/navigation/router.ts';
import {
  type Option,
  optionsOf,
  Segmented,
  Select,
  Switch,
  TextField,
} from '../../kit/ui/fields.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { VariantPicker } from '../../kit/ui/VariantPicker.tsx';
import { RatedFields } from '../../shared/online/club/ClubTerms.tsx';
import club from '../../shared/online/club/club.module.css';
import { Form } from '../../shared/online/club/parts.tsx';
import { guestStore, playAs } from '../../shared/online/guest-store.ts';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import { TimingFields } from '../../shared/online/TimingFields.tsx';
import { tournamentPath } from './describe.ts';
import { useText } from './texts/en.ts';

const USUAL: Settings = {
  name: '',
  system: 'swiss',
  variant: DEFAULT_VARIANT,
  timing: { kind: 'clock', baseMs: 10 * MINUTE_MS, incrementMs: 5 * SECOND_MS },
  rounds: 5,
  rated: false,
  aids: true,
  listed: true,
  breakMs: MINUTE_MS,
  noShowMs: 3 * MINUTE_MS,
};
const BREAK_MINUTES = [0.25, 0.5, 1, 2, 5, 10, 15, 30, 60, DAY_MS / MINUTE_MS];
const NO_SHOW_MINUTES = [0.5, 1, 2, 3, 5, 10, 15, 30, 60];

function durations(choices: readonly number[]): Option<number>[] {
  return choices.map((minutes) => {
    const [unit, amount] =
      minutes < 1
        ? ['second', minutes * 60]
        : minutes < 60
          ? ['minute', minutes]
          : ['hour', minutes / 60];
    const label = amount.toLocaleString(currentLanguage(), {
      style: 'unit',
      unit,
      unitDisplay: 'long',
    });
    return { value: minutes * MINUTE_MS, label };
  });
}

interface RoundsFieldProps {
  readonly least?: number;
  readonly value: number;
  readonly onChange: (rounds: number) => void;
}

export function RoundsField({ least = 1, ...props }: RoundsFieldProps): ReactNode {
  const t = useText();
  const counts = Array.from({ length: CLUB_TERMS.mostRounds - least + 1 }, (_, at) => least + at);
  const options = optionsOf(counts);
  return <Select label={t('form.rounds')} options={options} {...props} />;
}

export function TournamentForm(): ReactNode {
  const t = useText();
  const [settings, setSettings] = useState(USUAL);
  const field = <Key extends keyof Settings>(
    key: Key,
  ): { value: Settings[Key]; onChange(value: Settings[Key]): void } => ({
    value: settings[key],
    onChange: (value) => setSettings({ ...settings, [key]: value }),
  });
  const create = async (): Promise<void> => {
    const name = cleanName(settings.name) || t('form.usualName');
    const { id } = await sharedLink().call('POST tournaments', { ...settings, name });
    // From now on the guest's secret is worth keeping.
    playAs(guestStore.get().name);
    navigate(tournamentPath(id));
  };
  return (
    <Card title={t('form.title')}>
      <Form label={t('form.create')} onSubmit={create}>
        <TextField
          label={t('form.name')}
          placeholder={t('form.usualName')}
          maxLength={CLUB_TERMS.titleLength}
          {...field('name')}
        />
        <Segmented
          label={t('form.system')}
          hint={t(`form.${settings.system}`, { most: CLUB_TERMS.mostPlayers[settings.system] })}
          options={optionsOf(SYSTEMS, (value) => t(`system.${value}`))}
          {...field('system')}
        />
        {settings.system === 'swiss' && <RoundsField {...field('rounds')} />}
        <VariantPicker {...field('variant')} />
        <TimingFields timing={settings.timing} onChange={field('timing').onChange} needsLimit />
        <div className={club.fields}>
          <Select
            label={t('form.break')}
            options={durations(BREAK_MINUTES)}
            {...field('breakMs')}
          />
          {settings.timing.kind === 'clock' && (
            <Select
              label={t('form.noShow')}
              options={durations(NO_SHOW_MINUTES)}
              {...field('noShowMs')}
            />
          )}
        </div>
        <RatedFields terms={settings} onChange={setSettings} />
        <Switch
          label={t('form.listed')}
          hint={t('form.listedHint')}
          checked={settings.listed}
          onChange={field('listed').onChange}
        />
      </Form>
    </Card>
  );
}
