import { Swords, Undo2 } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import { isLinkQuery } from '../../../game/link.ts';
import { TriagonalError } from '../../../notation/error.ts';
import { roleOfLetter } from '../../../notation/letters.ts';
import { navigate, type ScreenProps } from '../../kit/navigation/router.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { Button } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { optionsOf, Segmented } from '../../kit/ui/fields.tsx';
import { parseRulesQuery, rulesQuery } from '../../shared/rule-sets/rules-link.ts';
import { ArrayBoard, MovesBoard } from './boards.tsx';
import { describeFault, describeRefusal } from './describe-fault.ts';
import { check, type Draft, previewOf } from './draft/draft.ts';
import { ArrayForm, type Brush, SizeForm } from './form/BoardForm.tsx';
import { PawnForm } from './form/PawnForm.tsx';
import { PiecesForm } from './form/PiecesForm.tsx';
import { RuleSetForm } from './form/RuleSetForm.tsx';
import { SaveButton } from './SaveButton.tsx';
import styles from './screen.module.css';
import { useText } from './texts/en.ts';
import { open, undo, useWork } from './work.ts';

const TABS = ['rules', 'size', 'pieces', 'array', 'pawns'] as const;

export default function HouseRulesScreen({ query }: ScreenProps): ReactNode {
  const t = useText();
  const { draft, canUndo } = useWork();
  const [tab, setTab] = useState<(typeof TABS)[number]>('rules');
  const [wantedLetter, setLetter] = useState('');
  const [wantedBrush, setBrush] = useState<Brush>({ tool: 'move', isMirrored: true });
  // A refusal is shown until the draft that it left alone changes.
  const [refusal, setRefusal] = useState<{ error: unknown; draft: Draft }>();
  const preview = useMemo(() => previewOf(draft), [draft]);
  const checked = useMemo(() => check(draft), [draft]);

  // The link leaves the address once it is read, so that a reload keeps the edits made since.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a link is opened once
  useLayoutEffect(() => {
    if (!isLinkQuery(query)) return;
    try {
      open(parseRulesQuery(query));
    } catch (error) {
      setRefusal({ error, draft });
    }
    navigate('/house-rules', { replace: true });
  }, [query]);

  const variant = checked instanceof TriagonalError ? undefined : checked;
  const letters = preview.roles.map((role) => preview.pieces[role].letter);
  const letter = [wantedLetter, ...letters].find((candidate) => draft.pieces[candidate]);
  const hasTool = ['MOVE', 'ERASE', ...letters].includes(wantedBrush.tool.toUpperCase());
  const brush = hasTool ? wantedBrush : { ...wantedBrush, tool: 'move' };
  const studied =
    tab === 'pawns' ? 'pawn' : tab === 'pieces' && letter && roleOfLetter(preview, letter);
  const form = { draft, preview };
  // A board keeps cells by name, which another box may not have.
  const boardKey = [preview.files, preview.ranks, preview.levels, preview.notation].join();

  return (
    <BoardLayout
      title={t('title')}
      className={styles.screen}
      top={
        <Segmented
          label={t('part')}
          hideLabel
          value={tab}
          options={optionsOf(TABS, (value) => t(`tab.${value}`))}
          onChange={setTab}
        />
      }
      board={
        studied ? (
          <MovesBoard key={boardKey + (studied === 'pawn')} {...form} role={studied} />
        ) : (
          <ArrayBoard key={boardKey} {...form} brush={tab === 'array' ? brush : undefined} />
        )
      }
      notices={
        <>
          {refusal?.draft === draft && (
            <Notice tone="danger" onClose={() => setRefusal(undefined)}>
              {describeRefusal(refusal.error)}
            </Notice>
          )}
          {checked instanceof TriagonalError && (
            <Notice tone="warning">{describeFault(checked)}</Notice>
          )}
        </>
      }
      dock={
        <>
          <Button
            className={styles.narrow}
            icon={Undo2}
            label={t('undo')}
            disabled={!canUndo}
            onClick={undo}
          />
          <SaveButton variant={variant} />
          <Button
            kind="primary"
            icon={Swords}
            disabled={!variant}
            onClick={() => variant && navigate(`/new?${rulesQuery(variant)}`)}
          >
            {t('play')}
          </Button>
        </>
      }
    >
      {tab === 'rules' && (
        <RuleSetForm
          {...form}
          variant={variant}
          onRefusal={(error) => setRefusal({ error, draft })}
        />
      )}
      {tab === 'size' && <SizeForm {...form} />}
      {tab === 'pieces' && <PiecesForm {...form} letter={letter} onChoose={setLetter} />}
      {tab === 'array' && <ArrayForm {...form} brush={brush} onBrush={setBrush} />}
      {tab === 'pawns' && <PawnForm {...form} />}
    </BoardLayout>
  );
}
