import type { ReactNode } from 'react';
import { openTree, type TreeFile } from '../../../../openings/engine-tree.ts';
import { isBuiltIn } from '../../../../rules/variant.ts';
import { ErrorNotice, Spinner } from '../../../kit/ui/feedback.tsx';
import { useAnswer } from '../../../kit/workers/use-answer.ts';
import { type ExplorerProps, MoveTable } from './MoveTable.tsx';
import { useText } from './texts/en.ts';

const TREE_FILES = import.meta.glob<TreeFile>('../../../../variants/*/openings.generated.json', {
  import: 'default',
});

function ShippedTree(props: ExplorerProps): ReactNode {
  const t = useText();
  const { variant } = props.snapshot;
  const tree = useAnswer(variant, async () =>
    openTree(
      variant,
      await TREE_FILES[`../../../../variants/${variant.id}/openings.generated.json`](),
    ),
  );
  if (!tree) return <Spinner />;
  if (!tree.value) return <ErrorNotice error={tree.error} />;
  const found = tree.value(props.snapshot.fen());
  if (!found) return <p>{t('engine.beyond')}</p>;
  return (
    <>
      <MoveTable {...props} continuations={found.continuations} />
      <p>{t('engine.method', { depth: found.depth })}</p>
    </>
  );
}

/** The engine's best lines, as they were worked out for a built-in rule set. */
export function EngineTree(props: ExplorerProps): ReactNode {
  const t = useText();
  return isBuiltIn(props.snapshot.variant) ? <ShippedTree {...props} /> : <p>{t('engine.none')}</p>;
}
