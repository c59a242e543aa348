import { type ReactNode, useState } from 'react';
import type { ButtonProps } from '../../../kit/ui/Button.tsx';
import { Button } from '../../../kit/ui/Button.tsx';
import { Dialog } from '../../../kit/ui/Dialog.tsx';
import { Form } from '../club/parts.tsx';

interface ActButtonProps extends ButtonProps {
  readonly label: string;
  /** What will happen. */
  readonly help: string;
  readonly onAct: () => Promise<unknown>;
}

/** For what cannot be undone: it asks first, and says in the dialog if the server objects. */
export function ActButton({ label, help, onAct, children, ...look }: ActButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button {...look} onClick={() => setAsking(true)}>
        {label}
      </Button>
      <Dialog open={asking} onClose={close} title={label}>
        <p>{help}</p>
        <Form label={label} danger onSubmit={() => onAct().then(close)}>
          {children}
        </Form>
      </Dialog>
    </>
  );
}
