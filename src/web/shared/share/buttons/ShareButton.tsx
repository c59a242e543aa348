import { Share2 } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { ShareProps } from '../send/ShareDialog.tsx';
import { Launcher, type LauncherLook } from './Launcher.tsx';
import { useButtonText } from './texts/en.ts';

const ShareDialog = lazy(async () => ({
  default: (await import('../send/ShareDialog.tsx')).ShareDialog,
}));

/** Links, PGN, the position string and diagrams. */
export function ShareButton({
  iconOnly,
  kind,
  size,
  disabled,
  ...shared
}: ShareProps & LauncherLook): ReactNode {
  const t = useButtonText();
  const [open, setOpen] = useState(false);
  const look = { iconOnly, kind, size, disabled };
  return (
    <>
      <Launcher icon={Share2} label={t('share')} onClick={() => setOpen(true)} {...look} />
      <Suspense>{open && <ShareDialog open onClose={() => setOpen(false)} {...shared} />}</Suspense>
    </>
  );
}
