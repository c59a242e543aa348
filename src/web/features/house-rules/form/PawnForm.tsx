import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../../diagram/pieces.ts';
import { axisNames } from '../../../../notation/cells.ts';
import { pawnStepFault } from '../../../../notation/rule-file/consistency.ts';
import type { Step } from '../../../../rules/cell.ts';
import { Group, Select } from '../../../kit/ui/fields.tsx';
import { Card } from '../../../kit/ui/Page.tsx';
import { roleName } from '../../../shared/rule-sets/piece-name.ts';
import { stepInWords } from '../../../shared/rule-sets/step-words.ts';
import { doubleStepRanks } from '../draft/board.ts';
import { changePawn, toggled, togglePawnStep, togglePromotionLevel } from '../draft/pieces.ts';
import { useText } from '../texts/en.ts';
import { edit } from '../work.ts';
import styles from './form.module.css';
import type { FormProps } from './form-props.ts';
import { Toggles } from './Toggles.tsx';

const LEVELS = [
  { level: -1, caption: 'below' },
  { level: 0, caption: 'same' },
  { level: 1, caption: 'above' },
] as const;

/** The cells beside and ahead of a white pawn, on its own level and the two next to it. */
function StepGrid({ draft, list }: FormProps & { readonly list: 'moves' | 'captures' }): ReactNode {
  const t = useText();
  const steps = draft.pawn[list];
  function cell(step: Step): ReactNode {
    const key = step.join();
    if (key === '0,0,0')
      return <img key={key} src={pieceDataUrl({ side: 'white', role: 'pawn' })} alt="" />;
    const isOn = steps.some((other) => other.join() === key);
    const isLastMove = isOn && list === 'moves' && steps.length === 1;
    return (
      <button
        key={key}
        type="button"
        aria-label={stepInWords(step)}
        title={stepInWords(step)}
        aria-pressed={isOn}
        disabled={isLastMove || pawnStepFault(draft, list, step) !== undefined}
        onClick={() => edit(togglePawnStep(draft, list, step))}
      >
        {isOn && (list === 'moves' ? '●' : '✕')}
      </button>
    );
  }
  return (
    <Group label={t(`pawn.${list}`)} className={styles.columns}>
      {LEVELS.map(({ level, caption }) => (
        <div key={level} className={styles.steps}>
          {[1, 0].flatMap((rank) => [-1, 0, 1].map((file) => cell([file, rank, level])))}
          <span>{t(`pawn.${caption}`)}</span>
        </div>
      ))}
    </Group>
  );
}

export function PawnForm(props: FormProps): ReactNode {
  const { draft, preview } = props;
  const t = useText();
  const { doubleStepRank = 0, promotionLevels, promotions } = draft.pawn;
  const ranks = [...new Set([0, ...doubleStepRanks(draft.board), doubleStepRank])];
  return (
    <Card className={styles.form}>
      <StepGrid {...props} list="moves" />
      <StepGrid {...props} list="captures" />
      <Select
        label={t('pawn.doubleStep')}
        value={doubleStepRank}
        options={ranks.map((rank) => ({
          value: rank,
          label: rank ? t('pawn.fromRank', { rank }) : t('pawn.none'),
        }))}
        onChange={(rank) => edit(changePawn(draft, { doubleStepRank: rank || undefined }))}
      />
      <Toggles
        label={t('pawn.promotesOn')}
        hint={t('pawn.promotesOnHint')}
        toggles={axisNames(preview, 'level').map((name, index) => ({
          key: name,
          label: name,
          isOn: promotionLevels.includes(index + 1),
          onToggle: () => edit(togglePromotionLevel(draft, index + 1)),
        }))}
      />
      <Toggles
        label={t('pawn.promotesTo')}
        toggles={preview.roles
          .filter((role) => role !== 'king' && role !== 'pawn')
          .map((role) => {
            const { letter } = preview.pieces[role];
            return {
              key: letter,
              label: roleName(preview, role),
              image: pieceDataUrl({ side: 'white', role }, preview),
              isOn: promotions.includes(letter),
              onToggle: () =>
                edit(changePawn(draft, { promotions: toggled([...promotions], letter).join('') })),
            };
          })}
      />
    </Card>
  );
}
