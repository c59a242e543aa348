import { type ReactNode, useEffect, useState } from 'react';
import { openTree, type TreeFile } from '../../../../openings/engine-tree.ts';
import { isBuiltIn } from '../../../../rules/variant.ts';
import { ErrorNotice, Spinner } from '../../../kit/ui/feedback.tsx';
import { type ExplorerProps, MoveTable } from './MoveTable.tsx';
import { useText } from './texts/en.ts';

const TREE_FILES = import.meta.glob<TreeFile>('../../../../variants/*/openings.generated.json', {
  import: 'default',
});

function ShippedTree(props: ExplorerProps): ReactNode {
  const t = useText();
  const { variant } = props.snapshot;
  const [loaded, setLoaded] = useState<{ find?: ReturnType<typeof openTree>; error?: unknown }>({});
  useEffect(() => {
    TREE_FILES[`../../../../variants/${variant.id}/openings.generated.json`]().then(
      (file) => setLoaded({ find: openTree(variant, file) }),
      (error) => setLoaded({ error }),
    );
  }, [variant]);
  if (loaded.error) return <ErrorNotice error={loaded.error} />;
  if (!loaded.find) return <Spinner />;
  const found = loaded.find(props.snapshot.fen());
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
