import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import { isBuiltIn, type Variant } from '../../../rules/variant.ts';
import { isRole, type PageId } from '../../shared/teaching/pages.ts';
import styles from './article.module.css';
import { ExamplePlayer } from './ExamplePlayer.tsx';
import { EXAMPLES } from './examples/examples.ts';
import { CellExplorer, SetupFigure } from './figures.tsx';
import { MovementStudy } from './MovementStudy.tsx';
import { Table } from './Table.tsx';
import { useContent } from './use-content.ts';

export function ArticlePage({ variant, page }: { variant: Variant; page: PageId }): ReactNode {
  const { title, lead, sections, table = [] } = useContent()(variant, page);
  const examples = isBuiltIn(variant) && !isRole(page) && EXAMPLES[variant.id][page];
  const [head, ...rows] = table;
  return (
    <>
      <header className={styles.head}>
        {isRole(page) && <img src={pieceDataUrl({ side: 'white', role: page }, variant)} alt="" />}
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
      {isRole(page) && <MovementStudy variant={variant} role={page} />}
      {page === 'board' && <CellExplorer variant={variant} />}
      {page === 'setup' && <SetupFigure variant={variant} />}
      {examples && <ExamplePlayer variant={variant} examples={examples} />}
      {head && <Table label={title} head={head} rows={rows} stacks={page === 'differences'} />}
    </>
  );
}
