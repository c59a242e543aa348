import { Download } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Button } from '../../kit/ui/Button.tsx';
import { useText } from './texts/en.ts';

const Export = lazy(() => import('./Export.tsx'));

export function ExportButton({ size }: { readonly size?: 'small' }): ReactNode {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size={size} icon={Download} onClick={() => setOpen(true)}>
        {t('export')}
      </Button>
      <Suspense>{isOpen && <Export onDone={() => setOpen(false)} />}</Suspense>
    </>
  );
}
