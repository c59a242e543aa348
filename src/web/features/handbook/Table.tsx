import type { ReactNode } from 'react';
import styles from './article.module.css';

interface TableProps {
  readonly label: string;
  readonly head: readonly string[];
  /** The first cell names its row. */
  readonly rows: readonly (readonly string[])[];
  /** On a phone each row's name gets a line of its own, so that all columns stay in view. */
  readonly stacks?: boolean;
}

/** Keeps a line from breaking at the dash of a name such as H1–IV. */
function withWholeNames(text: string): ReactNode {
  return text
    .split(/(\w+–\w+)/)
    .map((part, index) => (index % 2 === 1 ? <span key={part}>{part}</span> : part));
}

export function Table({ label, head, rows, stacks }: TableProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls sideways
    <section className={styles.table} aria-label={label} tabIndex={0}>
      <table data-stacks={stacks || undefined}>
        <thead>
          <tr>
            {head.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={[name, ...cells].join()}>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td key={head[index + 1]}>{withWholeNames(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
