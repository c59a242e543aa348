import { Component, type ReactNode } from 'react';
import { describeError } from '../kit/errors/describe-error.ts';
import { reloadApp } from '../kit/offline/offline.ts';
import { Button } from '../kit/ui/Button.tsx';
import { Notice } from '../kit/ui/feedback.tsx';
import { Page } from '../kit/ui/Page.tsx';
import { useText } from './texts/en.ts';

function Crash({ error }: { readonly error: unknown }): ReactNode {
  const t = useText();
  return (
    <Page title={t('crashed')} lead={t('crashedHelp')} narrow>
      <Notice tone="danger" actions={<Button onClick={reloadApp}>{t('reload')}</Button>}>
        {describeError(error)}
      </Notice>
    </Page>
  );
}

interface Props {
  /** When it changes, the children get another chance. */
  readonly resetKey: string;
  readonly children: ReactNode;
}

interface State {
  readonly failure?: { readonly error: unknown };
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } };
  }

  override componentDidUpdate({ resetKey }: Props, { failure }: State): void {
    if (failure && resetKey !== this.props.resetKey) this.setState({ failure: undefined });
  }

  override render(): ReactNode {
    return this.state.failure ? <Crash error={this.state.failure.error} /> : this.props.children;
  }
}
