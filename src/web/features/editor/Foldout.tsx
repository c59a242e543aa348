import { type ReactNode, useState } from 'react';
import styles from './editor.module.css';

/** Its children are worked out only while it is open. */
export function Foldout({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      className={styles.foldout}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}
