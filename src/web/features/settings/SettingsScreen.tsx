import { MonitorDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { installApp, useOffline } from '../../kit/offline/offline.ts';
import { changeSettings, useSettings } from '../../kit/preferences/settings-store.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { optionsOf, Segmented, Switch } from '../../kit/ui/fields.tsx';
import { Card, Page, Row } from '../../kit/ui/Page.tsx';
import { DataCard } from '../../shared/backup/DataCard.tsx';
import { changePreferences, usePreferences } from '../../shared/board/preferences-store.ts';
import { liveCoachStore } from '../../shared/coach/live-coach-store.ts';
import { slowOptionsStore } from '../../shared/online/slow/options-store.ts';
import { useText } from './texts/en.ts';

function AppearanceCard(): ReactNode {
  const t = useText();
  const { theme, language, motion } = useSettings();
  return (
    <Card title={t('appearance')}>
      <Segmented
        label={t('theme')}
        options={optionsOf(['system', 'light', 'dark'], (value) => t(value))}
        value={theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Segmented
        label={t('language')}
        options={[
          { value: 'system', label: t('system') },
          { value: 'en', label: <span lang="en">English</span> },
          { value: 'de', label: <span lang="de">Deutsch</span> },
        ]}
        value={language}
        onChange={(language) => changeSettings({ language })}
      />
      <Switch
        label={t('motion')}
        hint={t('motionHint')}
        checked={motion === 'reduced'}
        onChange={(reduced) => changeSettings({ motion: reduced ? 'reduced' : 'system' })}
      />
    </Card>
  );
}

function PlayingCard(): ReactNode {
  const t = useText();
  const { sound, premoves } = useSettings();
  const { confirmTouch } = usePreferences();
  const slow = useStore(slowOptionsStore);
  const coach = useStore(liveCoachStore);
  return (
    <Card title={t('playing')}>
      <Switch
        label={t('sound')}
        hint={t('soundHint')}
        checked={sound}
        onChange={(sound) => changeSettings({ sound })}
      />
      <Switch
        label={t('premoves')}
        hint={t('premovesHint')}
        checked={premoves}
        onChange={(premoves) => changeSettings({ premoves })}
      />
      <Switch
        label={t('confirmSlow')}
        checked={slow.confirm}
        onChange={(confirm) => slowOptionsStore.patch({ confirm })}
      />
      <Switch
        label={t('coach')}
        hint={t('coachHint')}
        checked={coach === 'on'}
        onChange={(isOn) => liveCoachStore.set(isOn ? 'on' : 'off')}
      />
      <Switch
        label={t('confirm')}
        hint={t('confirmHint')}
        checked={confirmTouch}
        onChange={(confirmTouch) => changePreferences({ confirmTouch })}
      />
      <p className="muted">{t('boardHint')}</p>
    </Card>
  );
}

function OfflineCard(): ReactNode {
  const t = useText();
  const { status, installPrompt } = useOffline();
  return (
    <Card title={t('offline')}>
      <Notice tone={status === 'ready' ? 'success' : 'info'}>{t(`status.${status}`)}</Notice>
      {installPrompt ? (
        <Row>
          <Button icon={MonitorDown} onClick={installApp}>
            {t('install')}
          </Button>
        </Row>
      ) : (
        status === 'ready' && <p className="muted">{t('installHint')}</p>
      )}
    </Card>
  );
}

export default function SettingsScreen(): ReactNode {
  const t = useText();
  return (
    <Page title={t('title')} narrow>
      <AppearanceCard />
      <PlayingCard />
      <DataCard />
      <OfflineCard />
    </Page>
  );
}
