import { Menu, Moon, Settings, Sun, Volume2, VolumeX } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTheme } from '../kit/appearance/appearance.ts';
import { useRoute } from '../kit/navigation/router.ts';
import { changeSettings, useSettings } from '../kit/preferences/settings-store.ts';
import { Button, LinkButton } from '../kit/ui/Button.tsx';
import { Dialog } from '../kit/ui/Dialog.tsx';
import { useOnlineGames } from '../shared/saved-games/online-games.ts';
import styles from './Header.module.css';
import { pageOf, SECTIONS, sectionOf } from './sections.ts';
import { useText } from './texts/en.ts';

interface NavProps {
  readonly className: string;
  readonly onNavigate?: () => void;
}

/** Counts the online games that wait for the player. */
function Badge(): ReactNode {
  const count = useOnlineGames().toMove.length;
  return count > 0 && <span className={styles.badge}>{count}</span>;
}

function Nav({ className, onNavigate }: NavProps): ReactNode {
  const t = useText();
  const current = sectionOf(useRoute().path);
  return (
    <nav aria-label={t('navigation')} className={className}>
      {SECTIONS.map((section) => (
        <a
          key={section.id}
          href={`#${section.path}`}
          aria-current={section === current || undefined}
          onClick={onNavigate}
        >
          <section.icon aria-hidden size={21} />
          {t(`section.${section.id}`)}
          {section.id === 'online' && <Badge />}
        </a>
      ))}
    </nav>
  );
}

/** The pages of the section that is open. The first screen has its own links to them. */
function Tabs({ onNavigate }: Pick<NavProps, 'onNavigate'>): ReactNode {
  const t = useText();
  const { path } = useRoute();
  const section = sectionOf(path);
  if (!section?.pages.length || path === '/') return null;
  return (
    <nav aria-label={t(`section.${section.id}`)} className={styles.tabs}>
      {section.pages.map((page) => (
        <a
          key={page}
          href={`#/${page}`}
          onClick={onNavigate}
          aria-current={page === pageOf(path) ? 'page' : undefined}
        >
          {t(`page.${page}`)}
        </a>
      ))}
    </nav>
  );
}

function Shortcuts({ className, onNavigate }: NavProps): ReactNode {
  const t = useText();
  const { sound } = useSettings();
  const otherTheme = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <div className={className}>
      <Button
        icon={sound ? Volume2 : VolumeX}
        label={t(sound ? 'mute' : 'unmute')}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <Button
        icon={otherTheme === 'dark' ? Moon : Sun}
        label={t(otherTheme)}
        onClick={() => changeSettings({ theme: otherTheme })}
      />
      <LinkButton to="/settings" onClick={onNavigate} icon={Settings} label={t('settings')} />
    </div>
  );
}

export function Header({ children }: { readonly children: ReactNode }): ReactNode {
  const t = useText();
  const [menuOpen, setMenuOpen] = useState(false);
  const isAwaited = useOnlineGames().toMove.length > 0;
  const closeMenu = (): void => setMenuOpen(false);
  // Back would otherwise change the screen behind the menu, and leave the menu open.
  const { path, query } = useRoute();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs because they change
  useEffect(() => setMenuOpen(false), [path, query]);
  return (
    <header className={styles.header}>
      {children}
      <a href="#/" className={styles.brand} aria-label="Triagonal">
        <img src="./icon.svg" alt="" width={28} height={28} />
        <span>Triagonal</span>
      </a>
      <Nav className={styles.bar} />
      <Tabs />
      <div className={styles.tools}>
        <Shortcuts className={styles.shortcuts} />
        <Button
          icon={Menu}
          label={t('menu')}
          className={styles.menuButton}
          onClick={() => setMenuOpen(true)}
        >
          {isAwaited && <Badge />}
        </Button>
      </div>
      {menuOpen && (
        <Dialog onClose={closeMenu} title={t('menu')}>
          <Nav className={styles.menu} onNavigate={closeMenu} />
          <Tabs onNavigate={closeMenu} />
          <Shortcuts className={styles.menuTools} onNavigate={closeMenu} />
        </Dialog>
      )}
    </header>
  );
}
