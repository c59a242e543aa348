import { Share2 } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { ButtonProps } from '../../kit/ui/Button.tsx';
import { Opener } from '../../kit/ui/Dialog.tsx';
import { useButtonText } from '../share/buttons/texts/en.ts';
import type { SharedProblem } from './ProblemShare.tsx';

const ProblemShare = lazy(() => import('./ProblemShare.tsx'));

/** A problem's link, file and diagram, none of which gives the answer away. */
export function ProblemShareButton({
  size,
  ...shared
}: SharedProblem & Pick<ButtonProps, 'size'>): ReactNode {
  return (
    <Opener
      icon={Share2}
      size={size}
      opens={(close) => <ProblemShare onClose={close} {...shared} />}
    >
      {useButtonText()('share')}
    </Opener>
  );
}
