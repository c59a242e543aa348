import type { ReactNode } from 'react';
import type { Variant } from '../../../rules/variant.ts';
import type { Article } from '../../shared/teaching/pages.ts';
import { useLevelWords } from '../../shared/teaching/texts/index.ts';
import styles from './article.module.css';
import { OUTLINES } from './articles/articles.ts';
import { useArticleText } from './articles/texts/index.ts';
import { ExamplePlayer } from './ExamplePlayer.tsx';
import { EXAMPLES } from './examples/examples.ts';
import { CellExplorer, SetupFigure } from './figures.tsx';
import { Table } from './Table.tsx';
import { useText } from './texts/index.ts';

export function ArticlePage({ variant, page }: { variant: Variant; page: Article }): ReactNode {
  const t = useText();
  const articleText = useArticleText();
  const words = useLevelWords(variant);
  const { sections = [], table } = OUTLINES[variant.id][page] ?? {};
  const examples = EXAMPLES[variant.id][page];
  const lines = table ? articleText(`table.${table}`).split('\n') : [];
  const [head, ...rows] = lines.map((line) => line.split('|'));
  return (
    <>
      <header className={styles.head}>
        <div>
          <h1>{t(`page.${page}`)}</h1>
          <p>{articleText(`lead.${page}`, words)}</p>
        </div>
      </header>
      <div className={styles.sections}>
        {sections.map((section) => (
          <section key={section}>
            <h2>{articleText(`section.${section}.title`)}</h2>
            <p>{articleText(`section.${section}.body`)}</p>
          </section>
        ))}
      </div>
      {page === 'board' && <CellExplorer variant={variant} />}
      {page === 'setup' && <SetupFigure variant={variant} />}
      {examples && <ExamplePlayer variant={variant} examples={examples} />}
      {head && (
        <Table label={t(`page.${page}`)} head={head} rows={rows} stacks={page === 'differences'} />
      )}
    </>
  );
}
