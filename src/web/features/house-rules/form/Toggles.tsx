import type { ReactNode } from 'react';
import { Group } from '../../../kit/ui/fields.tsx';
import styles from './form.module.css';

interface Toggle {
  readonly key: string;
  readonly label: string;
  /** Shown in place of the label. */
  readonly image?: string;
  readonly isOn: boolean;
  readonly disabled?: boolean;
  readonly onToggle: () => void;
}

interface TogglesProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly hint?: string;
  readonly toggles: readonly Toggle[];
}

/** A group of buttons, each of which is on or off. */
export function Toggles({ toggles, ...group }: TogglesProps): ReactNode {
  return (
    <Group {...group} className={styles.toggles}>
      {toggles.map(({ key, label: name, image, isOn, disabled, onToggle }) => (
        <button
          key={key}
          type="button"
          className={image && styles.piece}
          title={image && name}
          aria-pressed={isOn}
          disabled={disabled}
          onClick={onToggle}
        >
          {image ? <img src={image} alt={name} /> : name}
        </button>
      ))}
    </Group>
  );
}
