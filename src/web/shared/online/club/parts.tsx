import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArgumentsOf, FileRoute, InputOf } from '../../../../protocol/api.ts';
import { useRoute } from '../../../kit/navigation/router.ts';
import { Button, LinkButton } from '../../../kit/ui/Button.tsx';
import { download } from '../../../kit/ui/download.ts';
import { Notice, Spinner } from '../../../kit/ui/feedback.tsx';
import { PlainForm } from '../../../kit/ui/fields.tsx';
import { describeFailure, reportFailure } from '../describe.ts';
import { sharedLink } from '../link/shared-link.ts';
import online from '../online.module.css';
import styles from './club.module.css';
import { type Loading, useAttempt } from './hooks.ts';
import { useText } from './texts/en.ts';

export function profilePath(name: string): string {
  return `/online/players/${encodeURIComponent(name)}`;
}

export function Failure({ error }: { readonly error: unknown }): ReactNode {
  return error !== undefined && <Notice tone="danger">{describeFailure(error)}</Notice>;
}

/** Stands in for data that is not here, and with `empty` for a list that has nothing in it. */
export function Pending({
  data,
  error,
  empty,
}: Loading<unknown> & { readonly empty?: string }): ReactNode {
  if (error !== undefined) return <Failure error={error} />;
  if (empty && Array.isArray(data) && data.length === 0) return <p className="muted">{empty}</p>;
  return data === undefined && <Spinner />;
}

interface FormProps {
  readonly label: string;
  readonly danger?: boolean;
  readonly onSubmit: () => Promise<unknown>;
  readonly children?: ReactNode;
}

/** Fields, the server's objection to them if it has one, and a button. */
export function Form({ label, danger, onSubmit, children }: FormProps): ReactNode {
  const { busy, error, run } = useAttempt();
  return (
    <PlainForm className={online.form} onSubmit={() => run(onSubmit)}>
      {children}
      <Failure error={error} />
      <Button type="submit" kind={danger ? 'danger' : 'primary'} disabled={busy}>
        {label}
      </Button>
    </PlainForm>
  );
}

interface FileButtonProps<R extends FileRoute> {
  readonly route: R;
  readonly input?: InputOf<R>;
  readonly fileName: string;
  readonly children: ReactNode;
}

/** Not a plain link, which could not say who asks. */
export function FileButton<R extends FileRoute>({
  route,
  input,
  fileName,
  children,
}: FileButtonProps<R>): ReactNode {
  const { busy, run } = useAttempt();
  const save = (): void =>
    run(() =>
      sharedLink()
        .download(route, ...([input] as ArgumentsOf<R>))
        .then((file) => download(fileName, file), reportFailure),
    );
  return (
    <Button icon={Download} disabled={busy} onClick={save}>
      {children}
    </Button>
  );
}

/** Leads back here afterwards. */
export function SignInButton(): ReactNode {
  const t = useText();
  const { path } = useRoute();
  return (
    <LinkButton kind="primary" to={`/online/account?${new URLSearchParams({ next: path })}`}>
      {t('signInFirst')}
    </LinkButton>
  );
}

interface PlayerNameProps {
  readonly name: string;
  readonly account?: boolean;
  readonly bot?: boolean;
}

/** Only an account's name is a link, which a guest has no way to copy. */
export function PlayerName({ name, account, bot }: PlayerNameProps): ReactNode {
  return (
    <>
      {bot && <span className={styles.mark}>BOT</span>}
      <bdi>{account ? <a href={`#${profilePath(name)}`}>{name}</a> : name}</bdi>
    </>
  );
}

interface TableProps {
  readonly label: string;
  readonly children: ReactNode;
}

/** A table that scrolls sideways where the screen is too narrow for it. */
export function Table({ label, children }: TableProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div className={styles.scroller} tabIndex={0}>
      <table aria-label={label} className={styles.table}>
        {children}
      </table>
    </div>
  );
}
