import { Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Snapshot } from '../../../game/snapshot.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { IconButton } from '../../kit/ui/Button.tsx';
import { copyText } from '../../kit/ui/clipboard.ts';
import { TextArea } from '../../kit/ui/fields.tsx';
import styles from './editor.module.css';
import { setPosition, useEditor } from './editor-state.ts';
import { readPosition } from './edits.ts';
import { useText } from './texts/index.ts';

/** What was typed stays as typed until the board changes in another way. */
interface Typed {
  readonly text: string;
  readonly snapshot: Snapshot;
  readonly error: unknown;
}

export function PositionField({ snapshot }: { readonly snapshot: Snapshot }): ReactNode {
  const t = useText();
  const [lastTyped, setTyped] = useState<Typed>();
  const typed = lastTyped?.snapshot === snapshot ? lastTyped : undefined;

  const read = (text: string): void => {
    let error: unknown;
    try {
      if (text.trim()) setPosition(readPosition(text, snapshot.variant.id));
    } catch (caught) {
      error = caught;
    }
    setTyped({ text, error, snapshot: useEditor.getState().snapshot });
  };

  return (
    <div className={styles.fen}>
      <TextArea
        label={t('fen')}
        rows={5}
        spellCheck={false}
        autoCapitalize="off"
        value={typed?.text ?? snapshot.fen()}
        error={typed?.error ? describeError(typed.error) : undefined}
        onChange={read}
      />
      <IconButton
        size="small"
        icon={Copy}
        label={t('copyFen')}
        onClick={() => copyText(snapshot.fen())}
      />
    </div>
  );
}
