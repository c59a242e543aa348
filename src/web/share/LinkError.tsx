import type { ReactNode } from 'react';
import { describeError } from '../i18n/describe-error.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Notice } from '../ui/feedback.tsx';
import { Page, Row } from '../ui/Page.tsx';
import { useText } from './texts.ts';

interface LinkErrorProps {
  readonly error: unknown;
  /** The screen that the link was for. */
  readonly back: string;
}

/** Shown in place of a board, which could be taken for what the link held. */
export function LinkError({ error, back }: LinkErrorProps): ReactNode {
  const t = useText();
  return (
    <Page narrow title={t('badLink')}>
      <Notice tone="danger">{describeError(error)}</Notice>
      <Row>
        <LinkButton kind="primary" to={back}>
          {t('withoutLink')}
        </LinkButton>
      </Row>
    </Page>
  );
}
