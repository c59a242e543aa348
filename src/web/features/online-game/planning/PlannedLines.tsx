import { Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Move } from '../../../../game/move.ts';
import { displayMove } from '../../../../notation/cells.ts';
import { type Line, startsWith } from '../../../../protocol/plan.ts';
import type { GameRecord } from '../../../../protocol/record.ts';
import { toGame } from '../../../../protocol/to-game.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { ConfirmDialog } from '../../../kit/ui/Dialog.tsx';
import { Switch } from '../../../kit/ui/fields.tsx';
import { useAttempt } from '../../../shared/online/club/hooks.ts';
import { reportFailure } from '../../../shared/online/describe.ts';
import { sharedLink } from '../../../shared/online/link/shared-link.ts';
import { conditionOf, isPlanned, withCondition, withoutCondition } from './conditions.ts';
import styles from './Planning.module.css';
import { useText } from './texts/en.ts';

interface PlannedLinesProps {
  readonly id: string;
  readonly record: GameRecord;
  readonly lines: readonly Line[];
  /** The moves that lead to the position on the board. */
  readonly tried: Line;
  /** Absent while it cannot be changed. */
  readonly plan: readonly Line[] | undefined;
  readonly isOwnTurn: boolean;
  readonly onGoTo: (line: Line, length: number) => void;
  readonly onForget: (line: Line) => void;
}

/** The lines that were tried, and the way from each to conditional moves. */
export function PlannedLines({
  id: gameId,
  record,
  lines,
  tried,
  plan,
  isOwnTurn,
  onGoTo,
  onForget,
}: PlannedLinesProps): ReactNode {
  const t = useText();
  const { busy, run } = useAttempt();
  const [asked, setAsked] = useState<{ line: Line; to: 'play' | 'forget' }>();
  const present = useMemo(() => toGame({ ...record, result: undefined }), [record]);
  const movesOf = (line: Line): Move[] => {
    const start = present.current;
    const moves = line.map((uci) => present.play(uci));
    present.goTo(start);
    return moves;
  };
  const firstOf = (line: Line): string => displayMove(movesOf(line)[0].san);

  const send = (planned: readonly Line[], seen = record.seq): Promise<unknown> =>
    sharedLink().ask({ type: 'plan', gameId, seen, lines: planned.map((line) => [...line]) });
  const attempt = (work: () => Promise<unknown>): void => run(() => work().catch(reportFailure));
  const play = async ([uci, ...rest]: Line): Promise<void> => {
    await sharedLink().ask({
      type: 'act',
      gameId,
      seen: record.seq,
      action: { kind: 'move', uci },
    });
    if (rest.length >= 2) await send([conditionOf(rest)], record.seq + 1);
  };
  const forget = async (line: Line): Promise<void> => {
    if (plan && isPlanned(plan, line)) await send(withoutCondition(plan, line));
    onForget(line);
  };

  if (lines.length === 0) return <p className="muted">{t('empty')}</p>;
  // The game may have moved on while the question was open.
  const question =
    asked && lines.some((line) => line.join() === asked.line.join()) ? asked : undefined;
  const plays = question?.to === 'play' ? firstOf(question.line) : undefined;
  return (
    <>
      <ul aria-label={t('lines')} className={styles.lines}>
        {lines.map((line) => (
          <li key={line.join()}>
            <div className={styles.moves}>
              {movesOf(line).map(({ san, side }, index) => (
                <button
                  key={line.slice(0, index + 1).join()}
                  type="button"
                  data-side={side}
                  aria-current={
                    (tried.length === index + 1 && startsWith(line, tried)) || undefined
                  }
                  onClick={() => onGoTo(line, index + 1)}
                >
                  {displayMove(san)}
                </button>
              ))}
            </div>
            <Button
              icon={Trash2}
              label={t('forget')}
              onClick={() => setAsked({ line, to: 'forget' })}
            />
            {plan && isOwnTurn && (
              <Button size="small" disabled={busy} onClick={() => setAsked({ line, to: 'play' })}>
                {t('play', { move: firstOf(line) })}
              </Button>
            )}
            {plan && !isOwnTurn && (
              <Switch
                label={t(line.length < 2 ? 'needsAnswer' : 'automatic')}
                checked={isPlanned(plan, line)}
                disabled={line.length < 2}
                onChange={(on) =>
                  attempt(() => send((on ? withCondition : withoutCondition)(plan, line)))
                }
              />
            )}
          </li>
        ))}
      </ul>
      {question && (
        <ConfirmDialog
          danger={!plays}
          title={plays ? t('playQuestion', { move: plays }) : t('forgetQuestion')}
          confirmLabel={plays ? t('play', { move: plays }) : t('forget')}
          onClose={() => setAsked(undefined)}
          onConfirm={() => attempt(() => (plays ? play : forget)(question.line))}
        >
          {plays && question.line.length > 2 && <p>{t('restIsPlanned')}</p>}
        </ConfirmDialog>
      )}
    </>
  );
}
