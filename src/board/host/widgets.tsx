import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { pieceDataUrl } from '../../diagram/pieces.ts';
import type { Piece } from '../../rules/piece.ts';
import { useWords } from './host.ts';
import styles from './widgets.module.css';

export function PieceImage({
  piece,
  ...props
}: { piece: Piece } & ComponentProps<'img'>): ReactNode {
  return <img src={pieceDataUrl(piece, useWords().variant)} alt="" draggable={false} {...props} />;
}

export function Button(props: ComponentProps<'button'>): ReactNode {
  return <button type="button" className={styles.button} {...props} />;
}

interface IconButtonProps extends ComponentProps<'button'> {
  readonly icon: LucideIcon;
  readonly label: string;
}

export function IconButton({ icon: Icon, label, ...props }: IconButtonProps): ReactNode {
  return (
    <button type="button" className={styles.icon} aria-label={label} title={label} {...props}>
      <Icon aria-hidden size={18} />
    </button>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly values: readonly Value[];
  readonly nameOf: (value: Value) => string;
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
}

/** A row of radio buttons. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, hideLabel, values, nameOf, onChange } = props;
  const name = useId();
  return (
    <fieldset className={styles.choice} aria-label={label}>
      {/* No `legend`, whose height WebKit counts twice at first. */}
      {!hideLabel && <span aria-hidden>{label}</span>}
      <div>
        {values.map((value) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => onChange(value)}
            />
            {nameOf(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
