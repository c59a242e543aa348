import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, type Ref, useImperativeHandle, useState } from 'react';
import { parseCell, writeCell } from '../../../../notation/cells.ts';
import { SIDES } from '../../../../rules/piece.ts';
import { diagramOf, type Problem, twinLines } from '../../../../solver/problem/problem.ts';
import {
  applyTwin,
  type Change,
  MAX_TWINS,
  parseTwin,
  partLabel,
  writeTwin,
} from '../../../../solver/problem/twins.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { ErrorNotice, Notice } from '../../../kit/ui/feedback.tsx';
import { optionsOf, PlainForm, Select, TextField } from '../../../kit/ui/fields.tsx';
import { List, ListItem } from '../../../kit/ui/List.tsx';
import { Row, Stack } from '../../../kit/ui/Page.tsx';
import { pieceName } from '../../../shared/rule-sets/piece-name.ts';
import { twinFault } from '../../../shared/solver/twin-faults.ts';
import styles from '../solver.module.css';
import { useText } from '../texts/en.ts';

export interface TwinsHandle {
  /** The twins, with one that is typed but not yet added. If that cannot be added, nothing the first time. */
  finish(): readonly string[] | undefined;
}

interface TwinsProps {
  readonly ref: Ref<TwinsHandle>;
  readonly problem: Problem;
  readonly onChange: (twins: readonly string[]) => void;
}

const KINDS = ['move', 'add', 'remove', 'replace'] as const;

/** The twins of a problem, and a form that adds one change at a time. */
export function Twins({ ref, problem, onChange }: TwinsProps): ReactNode {
  const t = useText();
  const { twins = [] } = problem;
  const diagram = diagramOf(problem);
  const { variant } = diagram;
  const pieces = SIDES.flatMap((side) => variant.roles.map((role) => ({ side, role })));
  const [kind, setKind] = useState<Change['kind']>('move');
  const [cell, setCell] = useState('');
  const [to, setTo] = useState('');
  const [piece, setPiece] = useState(0);
  const [error, setError] = useState<unknown>();
  const [warnedOf, setWarnedOf] = useState<string>();

  const typedChange = (): Change => {
    const read = (name: string): string => writeCell(variant, parseCell(variant, name.trim()));
    if (kind === 'move') return { kind, cell: read(cell), to: read(to) };
    return kind === 'remove'
      ? { kind, cell: read(cell) }
      : { kind, cell: read(cell), piece: pieces[piece] };
  };
  /** A twin need not be legal yet, since a second change may make it so. */
  const addTo = (index: number): string[] | undefined => {
    try {
      const changes = [...(twins[index] ? parseTwin(variant, twins[index]) : []), typedChange()];
      applyTwin(diagram, changes);
      const next = [...twins.slice(0, index), writeTwin(variant, changes)];
      onChange(next);
      setError(undefined);
      setCell('');
      setTo('');
      return next;
    } catch (caught) {
      setError(caught);
      return undefined;
    }
  };
  const isFilled = cell.trim() !== '' && (kind !== 'move' || to.trim() !== '');
  const canAdd = isFilled && twins.length < MAX_TWINS;
  const typed = `${cell} ${kind === 'move' ? to : ''}`.trim();
  useImperativeHandle(ref, () => ({
    finish() {
      if (typed === '') return twins;
      setWarnedOf(typed);
      return (canAdd && addTo(twins.length)) || (typed === warnedOf ? twins : undefined);
    },
  }));
  const cellField = { autoCapitalize: 'off', autoComplete: 'off', spellCheck: false };

  return (
    <Stack>
      <h3>{t('twins.title')}</h3>
      {twins.length === 0 && <p className="note">{t('twins.intro')}</p>}
      <List>
        {twinLines(problem).map((line, index) => (
          <ListItem
            key={line}
            title={
              <>
                {line}
                <p className={styles.fault}>{twinFault(problem, twins[index])}</p>
              </>
            }
          >
            <Button
              icon={Trash2}
              label={t('twins.delete', { label: partLabel(index + 1) })}
              onClick={() => onChange(twins.filter((_, other) => other !== index))}
            />
          </ListItem>
        ))}
      </List>
      <PlainForm className={styles.twinForm} onSubmit={() => canAdd && addTo(twins.length)}>
        <Select
          label={t('twins.change')}
          value={kind}
          options={optionsOf(KINDS, (value) => t(`twins.${value}`))}
          onChange={setKind}
        />
        <TextField
          {...cellField}
          label={t('twins.cell')}
          placeholder={diagram.king('white')}
          value={cell}
          onChange={setCell}
        />
        {kind === 'move' && (
          <TextField {...cellField} label={t('twins.to')} value={to} onChange={setTo} />
        )}
        {(kind === 'add' || kind === 'replace') && (
          <Select
            label={t('twins.piece')}
            value={piece}
            options={pieces.map((one, value) => ({ value, label: pieceName(variant, one) }))}
            onChange={setPiece}
          />
        )}
        <Row>
          <Button type="submit" icon={Plus} disabled={!canAdd}>
            {t('twins.asNew')}
          </Button>
          {twins.length > 0 && (
            <Button disabled={!isFilled} onClick={() => addTo(twins.length - 1)}>
              {t('twins.toLast', { label: partLabel(twins.length) })}
            </Button>
          )}
        </Row>
      </PlainForm>
      <ErrorNotice error={error} />
      {typed === warnedOf && <Notice tone="warning">{t('twins.unfinished')}</Notice>}
    </Stack>
  );
}
