import type { ReactNode } from 'react';
import type { ButtonProps } from '../../../kit/ui/Button.tsx';
import { Dialog, Opener } from '../../../kit/ui/Dialog.tsx';
import { Form } from '../club/parts.tsx';

interface ActButtonProps extends Pick<ButtonProps, 'icon' | 'size'> {
  readonly text: string;
  /** What will happen. */
  readonly help: string;
  readonly onAct: () => Promise<unknown>;
}

/** For what cannot be undone: it asks first, and says in the dialog if the server objects. */
export function ActButton({ text, help, onAct, ...look }: ActButtonProps): ReactNode {
  const ask = (close: () => void): ReactNode => (
    <Dialog onClose={close} title={text}>
      <p>{help}</p>
      <Form label={text} danger onSubmit={() => onAct().then(close)} />
    </Dialog>
  );
  return (
    <Opener {...look} opens={ask}>
      {text}
    </Opener>
  );
}
