import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import type { Topics } from '../../../../protocol/api.ts';
import { Card } from '../../../kit/ui/Page.tsx';
import { sharedLink } from '../link/shared-link.ts';
import styles from './club.module.css';

const useSettings = create<Topics['club'] | undefined>(() => undefined);
let following = false;

/** The club's settings, once they are known. They are followed from then on, so no screen waits twice. */
export function useClub(): Topics['club'] | undefined {
  useEffect(() => {
    if (!following) sharedLink().topic('club', (settings) => useSettings.setState(settings, true));
    following = true;
  }, []);
  return useSettings();
}

const ADDRESS = /(https?:\/\/[^\s<>]*[^\s<>.,;:!?)]|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)/;

/** What an admin has written, with its line breaks, and its web and mail addresses as links. */
export function Prose({ text }: { readonly text: string }): ReactNode {
  const parts = text.split(ADDRESS).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <a
        // biome-ignore lint/suspicious/noArrayIndexKey: an address may come twice
        key={index}
        href={part.includes('://') ? part : `mailto:${part}`}
        target="_blank"
        rel="noreferrer"
      >
        {part}
      </a>
    ),
  );
  return <p className={styles.prose}>{parts}</p>;
}

export function Welcome(): ReactNode {
  const welcome = useClub()?.welcome;
  return (
    welcome && (
      <Card>
        <Prose text={welcome} />
      </Card>
    )
  );
}
