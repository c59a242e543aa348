import type { ReactNode } from 'react';
import { describeError } from '../../../kit/errors/describe-error.ts';
import { LinkButton } from '../../../kit/ui/Button.tsx';
import { Notice } from '../../../kit/ui/feedback.tsx';
import { Page, Row } from '../../../kit/ui/Page.tsx';
import { useText } from './texts/en.ts';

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
