import { Share2 } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { ButtonProps } from '../../../kit/ui/Button.tsx';
import { Opener } from '../../../kit/ui/Dialog.tsx';
import type { ShareProps } from '../send/ShareDialog.tsx';
import { useButtonText } from './texts/en.ts';

const ShareDialog = lazy(() => import('../send/ShareDialog.tsx'));

export interface ShareLook extends Pick<ButtonProps, 'kind' | 'size'> {
  readonly iconOnly?: boolean;
}

/** Links, PGN, the position string and diagrams. */
export function ShareButton({
  iconOnly,
  kind,
  size,
  ...shared
}: ShareProps & ShareLook): ReactNode {
  const name = { [iconOnly ? 'label' : 'children']: useButtonText()('share') };
  return (
    <Opener
      icon={Share2}
      {...{ kind, size, ...name }}
      opens={(close) => <ShareDialog onClose={close} {...shared} />}
    />
  );
}
