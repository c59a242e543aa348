import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './Page.module.css';
import { usePageTitle } from './title.ts';

interface PageProps {
  /** The heading, and the tab's title. */
  readonly title: string;
  readonly lead?: string;
  readonly actions?: ReactNode;
  readonly narrow?: boolean;
  readonly children?: ReactNode;
}

/** A scrolling screen without a main board. */
export function Page({ title, lead, actions, narrow, children }: PageProps): ReactNode {
  usePageTitle(title);
  return (
    <div className={classes(styles.page, narrow && styles.narrow)}>
      <div className={styles.head}>
        <div>
          <h1>{title}</h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </div>
        {actions && <Row>{actions}</Row>}
      </div>
      {children}
    </div>
  );
}

interface CardProps extends ComponentProps<'section'> {
  readonly title?: string;
  /** No padding or gaps, for lists that run to the edge. */
  readonly flush?: boolean;
  /** Takes the height that is left in a panel, and scrolls. */
  readonly grow?: boolean;
}

export function Card({ title, flush, grow, className, children, ...props }: CardProps): ReactNode {
  return (
    <section
      className={classes(styles.card, flush && styles.flush, grow && styles.grow, className)}
      {...props}
    >
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** Things side by side, wrapping. With `fill`, they share the width. */
export function Row({
  fill,
  className,
  ...props
}: ComponentProps<'div'> & { readonly fill?: boolean }): ReactNode {
  return <div className={classes(styles.row, fill && styles.fill, className)} {...props} />;
}

export function Stack({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={classes(styles.stack, className)} {...props} />;
}

/** Each child is a column of cards. They stand side by side where there is room. */
export function Columns({
  widths = 'repeat(2, minmax(0, 1fr))',
  children,
}: {
  widths?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.columns} style={{ gridTemplateColumns: widths }}>
      {children}
    </div>
  );
}
