import { Pause, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  isRoundInPlay,
  type Order,
  SCORES,
  type Score,
  type Tournament,
} from '../../../protocol/club/tournament.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { ConfirmButton, Dialog } from '../../kit/ui/Dialog.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { optionsOf, Select, Switch } from '../../kit/ui/fields.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { Form } from '../../shared/online/club/parts.tsx';
import { useText as useClubText } from '../../shared/online/club/texts/en.ts';
import { reportFailure } from '../../shared/online/describe.ts';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import { SCORE_MARKS } from './describe.ts';
import { RoundsField } from './TournamentForm.tsx';
import { useText } from './texts/en.ts';

interface OfTournament {
  readonly tournament: Tournament;
}

function send({ id }: Tournament, order: Order): Promise<unknown> {
  return sharedLink().call('POST tournaments/:id/orders', { id, ...order });
}

function give(tournament: Tournament, order: Order): void {
  send(tournament, order).catch(reportFailure);
}

export function OrganiserCard({ tournament }: OfTournament): ReactNode {
  const t = useText();
  const { status, settings, rounds, entrants, held, entriesClosed = false } = tournament;
  const { pairableRounds, repeats = false } = tournament;
  const round = rounds.length + 1;
  const inPlay = isRoundInPlay(tournament);
  const players = entrants.filter((entrant) => entrant.status === 'active').length;
  const isSwiss = settings.system === 'swiss';
  const finish = t(status === 'open' ? 'orders.callOff' : 'orders.finish');
  return (
    <Card title={t('orders.title')}>
      <Row fill>
        {!inPlay && (
          <Button
            kind="primary"
            icon={Play}
            disabled={players < 2 || pairableRounds === rounds.length}
            onClick={() => give(tournament, { kind: 'start', round })}
          >
            {t('orders.start', { round })}
          </Button>
        )}
        {status === 'running' && round <= settings.rounds && (
          <Button
            icon={held ? Play : Pause}
            onClick={() => give(tournament, { kind: 'hold', on: !held })}
          >
            {t(held ? 'orders.release' : 'orders.hold')}
          </Button>
        )}
        {!inPlay && (
          <ConfirmButton text={finish} onConfirm={() => give(tournament, { kind: 'finish' })}>
            {t('orders.finishHelp')}
          </ConfirmButton>
        )}
      </Row>
      {isSwiss && (
        <RoundsField
          // Between rounds, one less would end the tournament without a question.
          least={inPlay ? rounds.length : round}
          value={settings.rounds}
          onChange={(count) => give(tournament, { kind: 'rounds', rounds: count })}
        />
      )}
      {pairableRounds !== undefined && (
        <Notice tone="warning">{t('orders.tooManyRounds', { count: pairableRounds })}</Notice>
      )}
      {(pairableRounds !== undefined || repeats) && (
        <Switch
          label={t('orders.repeats')}
          hint={t('orders.repeatsHelp')}
          checked={repeats}
          onChange={(on) => give(tournament, { kind: 'repeats', on })}
        />
      )}
      <Switch
        label={t('orders.closeEntries')}
        hint={t('orders.closeEntriesHelp')}
        checked={entriesClosed}
        onChange={(on) => give(tournament, { kind: 'close-entries', on })}
      />
    </Card>
  );
}

interface EntrantDialogProps extends OfTournament {
  readonly entrant: number;
  readonly onClose: () => void;
}

export function EntrantDialog({ tournament, entrant, onClose }: EntrantDialogProps): ReactNode {
  const t = useText();
  const { name, status, silenced } = tournament.entrants[entrant];
  const isOver = tournament.status === 'finished';
  const formFor = (kind: 'withdraw' | 'remove' | 'readmit'): ReactNode => (
    <Form
      label={t(`orders.${kind}`)}
      danger={kind === 'remove'}
      onSubmit={() => send(tournament, { kind, entrant }).then(onClose)}
    >
      <p className="muted">{t(`orders.${kind}Help`)}</p>
    </Form>
  );
  return (
    <Dialog title={name} onClose={onClose}>
      <Switch
        label={t('orders.silence')}
        hint={t('orders.silenceHelp')}
        checked={silenced}
        onChange={(on) => give(tournament, { kind: 'silence', entrant, on })}
      />
      {!isOver && formFor(status === 'active' ? 'withdraw' : 'readmit')}
      {!isOver && status !== 'removed' && formFor('remove')}
    </Dialog>
  );
}

interface ScoreDialogProps extends OfTournament {
  /** Both count from 1. */
  readonly round: number;
  readonly board: number;
  readonly onClose: () => void;
}

export function ScoreDialog({ tournament, round, board, onClose }: ScoreDialogProps): ReactNode {
  const t = useText();
  const club = useClubText();
  const pairing = tournament.rounds[round - 1].pairings[board - 1];
  const [white, black] = [pairing.white, pairing.black].map((at) => tournament.entrants[at].name);
  const [score, setScore] = useState<Score>(pairing.score ?? '1/2-1/2');
  const options = optionsOf(
    SCORES,
    (value) => `${SCORE_MARKS[value]} · ${club(`score.${value}`, { white, black })}`,
  );
  const save = (): Promise<void> =>
    send(tournament, { kind: 'score', round, board, score }).then(onClose);
  return (
    <Dialog title={`${white} – ${black}`} onClose={onClose}>
      <p>{t(pairing.score ? 'orders.correctHelp' : 'orders.stopHelp')}</p>
      <Form label={t('common.save')} onSubmit={save}>
        <Select label={t('table.result')} options={options} value={score} onChange={setScore} />
      </Form>
    </Dialog>
  );
}
