import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../../diagram/pieces.ts';
import { roleOfLetter } from '../../../../notation/letters.ts';
import { MAX_LEAPS, MAX_NAME_LENGTH } from '../../../../notation/rule-file/shape.ts';
import { stepsWithin } from '../../../../rules/cell.ts';
import { MAX_LEAP } from '../../../../rules/geometry.ts';
import type { Role } from '../../../../rules/piece.ts';
import { type PieceEntry, SLIDE_KINDS } from '../../../../rules/rule-file.ts';
import { ownName } from '../../../../rules/variant.ts';
import {
  LISTED_ROLES,
  STANDARD_PIECES,
  standardRole,
} from '../../../../variants/standard-pieces.ts';
import { pieceValue } from '../../../../variants/values.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { optionsOf, Select, TextField } from '../../../kit/ui/fields.tsx';
import { Card, Row } from '../../../kit/ui/Page.tsx';
import { roleName } from '../../../shared/rule-sets/piece-name.ts';
import { standardEntry } from '../draft/draft.ts';
import {
  changePiece,
  firstLeap,
  freeLetters,
  MOST_OFFICERS,
  replaceLetter,
  toggled,
} from '../draft/pieces.ts';
import { useText } from '../texts/en.ts';
import { edit } from '../work.ts';
import styles from './form.module.css';
import type { FormProps } from './form-props.ts';
import { Toggles } from './Toggles.tsx';

const OFFICERS = LISTED_ROLES.filter((role) => role !== 'king' && role !== 'pawn');
const LEAPS = stepsWithin(MAX_LEAP).filter(([a, b, c]) => a >= 0 && a <= b && b <= c && c > 0);

interface PiecesFormProps extends FormProps {
  /** The piece being edited. */
  readonly letter: string | undefined;
  readonly onChoose: (letter: string) => void;
}

function PieceForm({
  draft,
  preview,
  letter,
  onChoose,
}: PiecesFormProps & { readonly letter: string }): ReactNode {
  const t = useText();
  const role = roleOfLetter(preview, letter) as Role;
  const { art, slides = [], leaps = [] } = draft.pieces[letter];
  const change = (changes: Partial<PieceEntry>, field?: string): void =>
    edit(changePiece(draft, letter, changes), field);
  const letters = standardRole(letter) ? [letter] : [letter, ...freeLetters(draft)].sort();
  // A standard piece under its own name is always drawn, as itself if as nothing else.
  const canBeToken = !standardRole(letter) || draft.pieces[letter].name.toLowerCase() !== role;
  return (
    <Card className={styles.form}>
      <Toggles
        label={t('piece.slides')}
        toggles={SLIDE_KINDS.map((kind) => ({
          key: kind,
          label: t(`piece.slide.${kind}`),
          isOn: slides.includes(kind),
          onToggle: () => change({ slides: toggled(slides, kind) }),
        }))}
      />
      <Toggles
        label={t('piece.leaps')}
        hint={t('piece.leapsHint', { most: MAX_LEAPS })}
        toggles={LEAPS.map((leap) => {
          const isOn = leaps.some((other) => other.join() === leap.join());
          const label = leap.toReversed().join('-');
          const disabled = !isOn && leaps.length >= MAX_LEAPS;
          return {
            key: label,
            label,
            isOn,
            disabled,
            onToggle: () => change({ leaps: toggled(leaps, leap) }),
          };
        })}
      />
      <TextField
        label={t('piece.name')}
        maxLength={MAX_NAME_LENGTH}
        value={ownName(preview, role) ?? t(`common.role.${role}`)}
        onChange={(name) => change({ name }, `name of ${letter}`)}
      />
      <div className={styles.columns}>
        <Select
          label={t('piece.letter')}
          value={letter}
          disabled={letters.length === 1}
          options={optionsOf(letters)}
          onChange={(next) => {
            edit(replaceLetter(draft, letter, next));
            onChoose(next);
          }}
        />
        <Select<Role | ''>
          label={t('piece.art')}
          value={art ?? ''}
          options={[
            { value: '', label: t('piece.token'), disabled: !canBeToken },
            ...LISTED_ROLES.map((value) => ({ value, label: t(`common.role.${value}`) })),
          ]}
          onChange={(value) => change({ art: value || undefined })}
        />
      </div>
      <p className="note">{t('piece.value', { count: pieceValue(preview, role) })}</p>
      <Button size="small" icon={Trash2} onClick={() => edit(replaceLetter(draft, letter))}>
        {t('piece.remove')}
      </Button>
    </Card>
  );
}

export function PiecesForm(props: PiecesFormProps): ReactNode {
  const { draft, preview, letter, onChoose } = props;
  const t = useText();
  const isFull = Object.keys(draft.pieces).length >= MOST_OFFICERS;
  const missing = OFFICERS.filter((role) => !draft.pieces[STANDARD_PIECES[role].letter]);
  function add(added: string, entry: PieceEntry): void {
    edit(changePiece(draft, added, entry));
    onChoose(added);
  }
  const invent = (): void =>
    add(freeLetters(draft)[0], { name: t('piece.newName'), leaps: [firstLeap(draft)] });
  const officers = preview.roles.filter((role) => draft.pieces[preview.pieces[role].letter]);
  return (
    <>
      <Card className={styles.form}>
        <Toggles
          label={t('piece.choose')}
          hideLabel
          hint={isFull ? t('piece.full') : undefined}
          toggles={officers.map((role) => ({
            key: role,
            label: roleName(preview, role),
            image: pieceDataUrl({ side: 'white', role }, preview),
            isOn: preview.pieces[role].letter === letter,
            onToggle: () => onChoose(preview.pieces[role].letter),
          }))}
        />
        {!isFull && (
          <Row>
            <Button size="small" icon={Plus} onClick={invent}>
              {t('piece.add')}
            </Button>
            {missing.map((role) => (
              <Button
                key={role}
                size="small"
                icon={Plus}
                onClick={() => add(STANDARD_PIECES[role].letter, standardEntry(role))}
              >
                {t(`common.role.${role}`)}
              </Button>
            ))}
          </Row>
        )}
      </Card>
      {letter && <PieceForm {...props} letter={letter} />}
    </>
  );
}
