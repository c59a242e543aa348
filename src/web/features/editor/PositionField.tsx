import { Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { writeMen } from '../../../game/men.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { useCommonText } from '../../kit/i18n/texts/en.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { copyText } from '../../kit/ui/clipboard.ts';
import { TextArea } from '../../kit/ui/fields.tsx';
import styles from './editor.module.css';
import { setPosition, useEditor } from './editor-state.ts';
import { readPosition } from './edits.ts';
import { useText } from './texts/en.ts';

/** What was typed stays as typed until the board changes in another way. */
interface Typed {
  readonly text: string;
  readonly snapshot: Snapshot;
  readonly error: unknown;
}

interface PositionFieldProps {
  readonly snapshot: Snapshot;
  readonly form: 'men' | 'fen';
  readonly written: string;
}

function PositionField({ snapshot, form, written }: PositionFieldProps): ReactNode {
  const t = useText();
  const [lastTyped, setTyped] = useState<Typed>();
  const typed = lastTyped?.snapshot === snapshot ? lastTyped : undefined;

  const read = (text: string): void => {
    let error: unknown;
    try {
      if (text.trim()) setPosition(readPosition(text, snapshot, form));
    } catch (caught) {
      error = caught;
    }
    setTyped({ text, error, snapshot: useEditor.getState().snapshot });
  };

  return (
    <div className={styles.written} data-form={form}>
      <TextArea
        label={t(`${form}.label`)}
        rows={4}
        spellCheck={false}
        autoCapitalize="off"
        value={typed?.text ?? written}
        error={typed?.error ? describeError(typed.error) : undefined}
        onChange={read}
      />
      <Button
        size="small"
        icon={Copy}
        label={t(`${form}.copy`)}
        onClick={() => copyText(written)}
      />
    </div>
  );
}

/** The position as a list of men and as a position string. Typing in either changes the board. */
export function PositionFields({ snapshot }: { readonly snapshot: Snapshot }): ReactNode {
  const common = useCommonText();
  const men = writeMen(snapshot, { white: common('side.white'), black: common('side.black') });
  return (
    <>
      <PositionField snapshot={snapshot} form="men" written={men} />
      <PositionField snapshot={snapshot} form="fen" written={snapshot.fen()} />
    </>
  );
}
