import { type ReactNode, useEffect } from 'react';
import type { Report } from '../../../protocol/club/moderation.ts';
import { formatDateAndTime } from '../../kit/i18n/dates.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import club from '../../shared/online/club/club.module.css';
import { useAttempt, useResource } from '../../shared/online/club/hooks.ts';
import { Failure, Pending } from '../../shared/online/club/parts.tsx';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import { managePath, Quote } from '../../shared/online/moderation/ReportButton.tsx';
import { useText } from './texts/en.ts';

function ReportCard({
  report,
  onClosed,
}: {
  readonly report: Report;
  readonly onClosed: () => void;
}): ReactNode {
  const t = useText();
  const { busy, error, run } = useAttempt();
  const { id, about, reporter, accused, quote, reason, date } = report;
  const link = sharedLink();
  const close = (): Promise<void> => link.call('DELETE admin/reports/:id', { id }).then(onClosed);
  const removeLine = (): Promise<void> =>
    link.call('DELETE admin/lines/:id', about).then(() => toast(t('reports.removed')));
  const title = t(`reports.about.${accused ? about.kind : 'watched'}`, {
    name: accused?.name || t('guest'),
  });
  return (
    <Card title={title} aria-label={title}>
      <Quote text={quote} />
      <p className="muted">
        {t('reports.by', { name: reporter.name || t('guest'), date: formatDateAndTime(date) })}
      </p>
      {reason && <p className={club.prose}>{reason}</p>}
      <Failure error={error} />
      <Row fill>
        {about.kind === 'game' && (
          <LinkButton to={`/online/${about.id}`}>{t('reports.game')}</LinkButton>
        )}
        {about.kind === 'line' && (
          <Button disabled={busy} onClick={() => run(removeLine)}>
            {t('reports.removeLine')}
          </Button>
        )}
        {accused?.account && (
          <LinkButton to={managePath(accused.name)}>{t('reports.manage')}</LinkButton>
        )}
        <Button kind="primary" disabled={busy} onClick={(event) => event.detail < 2 && run(close)}>
          {t('reports.close')}
        </Button>
      </Row>
    </Card>
  );
}

export function Reports(): ReactNode {
  const t = useText();
  const { reload, ...reports } = useResource('GET admin/reports');
  useEffect(() => sharedLink().topic('reports', reload), [reload]);
  return (
    <>
      <Pending {...reports} empty={t('reports.none')} />
      {reports.data?.map((report) => (
        <ReportCard key={report.id} report={report} onClosed={reload} />
      ))}
    </>
  );
}
