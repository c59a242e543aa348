import { Check, Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { defineVariant } from '../../../notation/rule-file/define.ts';
import type { Variant } from '../../../rules/variant.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Dialog } from '../../kit/ui/Dialog.tsx';
import { rulesStore, type SavedRules } from '../../shared/rule-sets/rules-store.ts';
import { useText } from './texts/en.ts';
import { save, savedAs } from './work.ts';

/** Asks before it replaces a saved rule set. `variant` is undefined while the draft cannot be played. */
export function SaveButton({ variant }: { readonly variant: Variant | undefined }): ReactNode {
  const t = useText();
  const [namesake, setNamesake] = useState<SavedRules>();
  const saved = useRecords(rulesStore);
  const isSaved = saved.some(({ file }) => defineVariant(file).key === variant?.key);
  const finish = (replaced?: SavedRules): void => {
    setNamesake(undefined);
    save(replaced);
  };
  const begin = (): void => {
    const taken = variant && savedAs(variant.name);
    if (taken) setNamesake(taken);
    else finish();
  };
  return (
    <>
      <Button
        kind="quiet"
        icon={isSaved ? Check : Save}
        disabled={!variant || isSaved}
        onClick={begin}
      >
        {isSaved ? t('saved') : t('common.save')}
      </Button>
      {namesake && (
        <Dialog
          title={t('replace.title', { name: namesake.file.name })}
          onClose={() => setNamesake(undefined)}
          actions={
            <>
              <Button onClick={() => finish(namesake)}>{t('replace.replace')}</Button>
              <Button kind="primary" onClick={() => finish()}>
                {t('replace.keepBoth')}
              </Button>
            </>
          }
        >
          <p>{t('replace.help')}</p>
        </Dialog>
      )}
    </>
  );
}
