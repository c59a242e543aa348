import { Share2 } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Launcher, type LauncherLook } from '../share/buttons/Launcher.tsx';
import { useButtonText } from '../share/buttons/texts/en.ts';
import type { SharedProblem } from './ProblemShare.tsx';

const ProblemShare = lazy(async () => ({
  default: (await import('./ProblemShare.tsx')).ProblemShare,
}));

/** A problem's link, file and diagram, none of which gives the answer away. */
export function ProblemShareButton({
  problem,
  orientation,
  shapes,
  ...look
}: SharedProblem & LauncherLook): ReactNode {
  const t = useButtonText();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Launcher icon={Share2} label={t('share')} onClick={() => setOpen(true)} {...look} />
      <Suspense>
        {isOpen && (
          <ProblemShare {...{ problem, orientation, shapes }} onClose={() => setOpen(false)} />
        )}
      </Suspense>
    </>
  );
}
