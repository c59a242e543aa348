import type { ReactNode } from 'react';
import type { Game } from '../../../../game/game.ts';
import type { Snapshot } from '../../../../game/snapshot.ts';
import type { Side } from '../../../../rules/piece.ts';
import { CopyField } from './CopyField.tsx';
import { embedCode } from './embed-code.ts';
import { useText } from './texts/en.ts';

interface EmbedFieldProps {
  readonly shown: Game | Snapshot | string;
  readonly orientation?: Side;
}

export function EmbedField({ shown, orientation }: EmbedFieldProps): ReactNode {
  const t = useText();
  const code = embedCode(new URL('embed.js', location.href).href, shown, orientation);
  return (
    <CopyField
      label={t(
        typeof shown === 'string' ? 'embedStudy' : 'rules' in shown ? 'embed' : 'embedPosition',
      )}
      value={code}
      lines={2}
    />
  );
}
