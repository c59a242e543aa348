import { type ReactNode, useState } from 'react';
import { type ClubSettings, ORGANISERS } from '../../../protocol/club/moderation.ts';
import { CLUB_TERMS } from '../../../protocol/club/terms.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { optionsOf, Select, TextArea, TextField } from '../../kit/ui/fields.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { useResource } from '../../shared/online/club/hooks.ts';
import { Form, Pending } from '../../shared/online/club/parts.tsx';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import { clubDraftStore } from './draft-store.ts';
import { useText } from './texts/en.ts';

export function Settings(): ReactNode {
  const t = useText();
  const stored = useResource('GET club');
  const [saved, setSaved] = useState<ClubSettings>();
  const draft: Partial<ClubSettings> = useStore(clubDraftStore);
  if (!stored.data) return <Pending {...stored} />;
  const shown = { ...stored.data, ...saved, ...draft };
  const field = <Name extends keyof ClubSettings>(
    name: Name,
  ): { label: string; value: ClubSettings[Name]; onChange(value: string): void } => ({
    label: t(`settings.${name as keyof ClubSettings}`),
    value: shown[name],
    onChange: (value) => clubDraftStore.patch({ [name]: value }),
  });
  // Only what was changed is sent, so that another admin's changes stay.
  const save = async (): Promise<void> => {
    setSaved(await sharedLink().call('POST club', draft));
    clubDraftStore.update((now) => (now === draft ? {} : now));
    toast(t('settings.saved'));
  };
  const { titleLength, welcomeLength, privacyLength } = CLUB_TERMS;
  return (
    <Card title={t('settings.title')}>
      <Form label={t('common.save')} onSubmit={save}>
        <TextField maxLength={titleLength} {...field('name')} />
        <TextArea
          rows={3}
          maxLength={welcomeLength}
          hint={t('settings.welcomeHint')}
          {...field('welcome')}
        />
        <TextArea rows={3} maxLength={welcomeLength} {...field('contact')} />
        <TextArea
          rows={6}
          maxLength={privacyLength}
          hint={t('settings.privacyHint')}
          {...field('privacy')}
        />
        <Select
          options={optionsOf(['open', 'invitation'], (value) => t(`settings.who.${value}`))}
          {...field('signUp')}
        />
        <Select
          options={optionsOf(ORGANISERS, (value) => t(`settings.who.${value}`))}
          {...field('organisers')}
        />
        {Object.keys(draft).length > 0 && (
          <Notice
            actions={
              <Button size="small" onClick={() => clubDraftStore.set({})}>
                {t('settings.discard')}
              </Button>
            }
          >
            {t('settings.unsaved')}
          </Notice>
        )}
      </Form>
    </Card>
  );
}
