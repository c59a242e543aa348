import type { ReactNode } from 'react';
import { isBuiltIn, type Variant } from '../../../rules/variant.ts';
import type { Article } from '../../shared/teaching/pages.ts';
import styles from './article.module.css';
import { ExamplePlayer } from './ExamplePlayer.tsx';
import { EXAMPLES } from './examples/examples.ts';
import { CellExplorer, SetupFigure } from './figures.tsx';
import { Table } from './Table.tsx';
import { useContent } from './use-content.ts';

export function ArticlePage({ variant, page }: { variant: Variant; page: Article }): ReactNode {
  const { title, lead, sections, table = [] } = useContent()(variant, page);
  const examples = isBuiltIn(variant) && EXAMPLES[variant.id][page];
  const [head, ...rows] = table;
  return (
    <>
      <header className={styles.head}>
        <div>
          <h1>{title}</h1>
          <p>{lead}</p>
        </div>
      </header>
      <div className={styles.sections}>
        {sections.map((section) => (
          <section key={section.title}>
            <h2>{section.title}</h2>
            <p>{section.body}</p>
          </section>
        ))}
      </div>
      {page === 'board' && <CellExplorer variant={variant} />}
      {page === 'setup' && <SetupFigure variant={variant} />}
      {examples && <ExamplePlayer variant={variant} examples={examples} />}
      {head && <Table label={title} head={head} rows={rows} stacks={page === 'differences'} />}
    </>
  );
}
