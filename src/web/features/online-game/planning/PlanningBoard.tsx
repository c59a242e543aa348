import { ArrowLeft, PencilRuler } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Seat } from '../../../../protocol/events.ts';
import { type Line, linesAfter, startsWith } from '../../../../protocol/plan.ts';
import { type GameRecord, turnOf } from '../../../../protocol/record.ts';
import { allowsAids } from '../../../../protocol/rights.ts';
import { toGame } from '../../../../protocol/to-game.ts';
import { opposite, type Side } from '../../../../rules/piece.ts';
import { useRecords } from '../../../kit/storage/records.ts';
import { BoardLayout } from '../../../kit/ui/BoardLayout.tsx';
import { LinkButton } from '../../../kit/ui/Button.tsx';
import { TextArea } from '../../../kit/ui/fields.tsx';
import { Card } from '../../../kit/ui/Page.tsx';
import { Board } from '../../../shared/board/Board.tsx';
import { useFlipped } from '../../../shared/game/flipped-store.ts';
import { Steps } from '../../../shared/game/StepButtons.tsx';
import { LinkNotice } from '../../../shared/online/link/LinkNotice.tsx';
import { listedLines } from './conditions.ts';
import { type Notebook, notebookOf, notebookStore, withLine } from './notebook-store.ts';
import { PlannedLines } from './PlannedLines.tsx';
import styles from './Planning.module.css';
import { useText } from './texts/en.ts';
import { usePlan } from './use-plan.ts';

const NOTE_LENGTH = 10_000;

interface PlanningBoardProps {
  readonly id: string;
  readonly record: GameRecord;
  readonly seat: Seat;
  readonly side: Side;
}

/** Where a player tries lines for both sides. There is no engine, and every line is kept. */
export default function PlanningBoard({ id, record, seat, side }: PlanningBoardProps): ReactNode {
  const t = useText();
  const [flipped, flip] = useFlipped(id);
  const notebook = notebookOf(useRecords(notebookStore), id, seat);
  const save = (change: Partial<Notebook>): void =>
    notebookStore.put({ ...notebook, ...change, updatedAt: Date.now() });
  const played = record.moves.map(({ uci }) => uci);
  const plan = usePlan(id, seat, record);
  const lines = listedLines(linesAfter(notebook.lines, played), plan ?? []);

  // From the game's first move, so that it stays in place if the game follows it.
  const [cursor, setCursor] = useState<{ line: Line; ply: number }>({ line: [], ply: 0 });
  const [line = []] = linesAfter([cursor.line], played);
  const tried = line.slice(0, Math.max(0, cursor.ply - played.length));
  const goTo = (target: Line, length: number): void =>
    setCursor({ line: [...played, ...target], ply: played.length + length });
  const path = tried.join(' ');
  const { snapshot, lastMove } = useMemo(() => {
    const game = toGame({ ...record, result: undefined });
    for (const uci of path.match(/\S+/g) ?? []) game.play(uci);
    return { snapshot: game.snapshot(), lastMove: game.current.move };
  }, [record, path]);

  const tryMove = (uci: string): void => {
    const next = [...tried, uci];
    save({ lines: withLine(notebook.lines, [...played, ...next]) });
    goTo([line, ...lines].find((known) => startsWith(known, next)) ?? next, next.length);
  };
  const forget = (gone: Line): void => {
    save({ lines: notebook.lines.filter((kept) => kept.join() !== [...played, ...gone].join()) });
    goTo([], 0);
  };
  const isOwnTurn = turnOf(record) === side;
  const standing = isOwnTurn ? 'yourMove' : 'notReal';
  const playing = record.status === 'playing';

  return (
    <BoardLayout
      title={t('title')}
      className={styles.planning}
      top={
        <p className={styles.banner}>
          <PencilRuler aria-hidden size={18} />
          <strong>{t('title')}</strong> {t(playing ? standing : 'over')}
        </p>
      }
      board={
        <Board
          snapshot={snapshot}
          lastMove={lastMove}
          orientation={flipped ? opposite(side) : side}
          onFlip={flip}
          movable="both"
          onMove={({ uci }) => tryMove(uci)}
          aids={playing && !allowsAids(record.challenge) ? false : undefined}
        />
      }
      notices={<LinkNotice />}
      dock={
        <div className={styles.dock}>
          <LinkButton kind="quiet" icon={ArrowLeft} to={`/online/${id}`}>
            {t('back')}
          </LinkButton>
          <Steps
            ply={tried.length}
            length={line.length}
            onGoTo={(ply) => goTo(line, ply)}
            without={['last']}
          />
        </div>
      }
    >
      <Card>
        <PlannedLines
          {...{ id, record, lines, tried }}
          plan={playing ? plan : undefined}
          isOwnTurn={isOwnTurn}
          onGoTo={goTo}
          onForget={forget}
        />
        <TextArea
          label={t('note')}
          rows={3}
          maxLength={NOTE_LENGTH}
          value={notebook.note}
          onChange={(note) => save({ note })}
        />
      </Card>
    </BoardLayout>
  );
}
