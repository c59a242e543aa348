import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps, IconButton } from '../../../kit/ui/Button.tsx';

export interface LauncherLook extends Pick<ButtonProps, 'kind' | 'size' | 'disabled'> {
  readonly iconOnly?: boolean;
}

interface LauncherProps extends LauncherLook {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onClick: () => void;
}

/** The button that opens a dialog. */
export function Launcher({ iconOnly, label, ...props }: LauncherProps): ReactNode {
  return iconOnly ? (
    <IconButton aria-haspopup="dialog" label={label} {...props} kind={props.kind ?? 'quiet'} />
  ) : (
    <Button aria-haspopup="dialog" {...props}>
      {label}
    </Button>
  );
}
