import { Download } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { Opener } from '../../kit/ui/Dialog.tsx';
import { useText } from './texts/en.ts';

const Export = lazy(() => import('./Export.tsx'));

export function ExportButton({ size }: { readonly size?: 'small' }): ReactNode {
  const t = useText();
  return (
    <Opener size={size} icon={Download} opens={(close) => <Export onDone={close} />}>
      {t('export')}
    </Opener>
  );
}
