import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import type { Role } from '../../../rules/piece.ts';
import type { Variant } from '../../../rules/variant.ts';
import styles from './article.module.css';
import { MovementStudy } from './MovementStudy.tsx';
import { useContent } from './use-content.ts';

export function PiecePage({ variant, role }: { variant: Variant; role: Role }): ReactNode {
  const { title, lead, sections } = useContent()(variant, role);
  return (
    <>
      <header className={styles.head}>
        <img src={pieceDataUrl({ side: 'white', role }, variant)} alt="" />
        <div>
          <h1>{title}</h1>
          <p>{lead}</p>
        </div>
      </header>
      <dl className={styles.sections}>
        {sections.map((fact) => (
          <div key={fact.title}>
            <dt>{fact.title}</dt>
            <dd>{fact.body}</dd>
          </div>
        ))}
      </dl>
      <MovementStudy variant={variant} role={role} />
    </>
  );
}
