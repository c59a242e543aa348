import { Menu, Moon, Settings, Sun, Volume2, VolumeX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTheme } from '../kit/appearance/appearance.ts';
import { useNavBadges } from '../kit/navigation/nav-badges.ts';
import { changeSettings, useSettings } from '../kit/preferences/settings-store.ts';
import { IconButton, LinkButton } from '../kit/ui/Button.tsx';
import { Dialog } from '../kit/ui/Dialog.tsx';
import styles from './Header.module.css';
import { SECTION_GROUPS } from './sections.ts';
import { useText } from './texts/en.ts';

interface NavProps {
  readonly current: string | undefined;
  readonly className: string;
  readonly onNavigate?: () => void;
}

function Badge({ count = 0 }: { readonly count?: number }): ReactNode {
  return count > 0 && <span className={styles.badge}>{count}</span>;
}

function Nav({ current, className, onNavigate }: NavProps): ReactNode {
  const t = useText();
  const badges = useNavBadges();
  return (
    <nav aria-label={t('navigation')} className={className}>
      {SECTION_GROUPS.flatMap((group, groupIndex) =>
        group.map((entry, index) => (
          <a
            key={entry.path}
            href={`#${entry.path}`}
            aria-current={entry.id === current ? 'page' : undefined}
            data-opens-group={groupIndex > 0 && index === 0}
            onClick={onNavigate}
          >
            <entry.icon aria-hidden size={20} />
            {t(`section.${entry.id}`)}
            <Badge count={badges[entry.path]} />
          </a>
        )),
      )}
    </nav>
  );
}

function Shortcuts({ className, onNavigate }: Omit<NavProps, 'current'>): ReactNode {
  const t = useText();
  const { sound } = useSettings();
  const otherTheme = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <div className={className}>
      {' '}
      <IconButton
        icon={sound ? Volume2 : VolumeX}
        label={t(sound ? 'mute' : 'unmute')}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <IconButton
        icon={otherTheme === 'dark' ? Moon : Sun}
        label={t(otherTheme)}
        onClick={() => changeSettings({ theme: otherTheme })}
      />
      <LinkButton
        to="/settings"
        onClick={onNavigate}
        kind="quiet"
        icon={Settings}
        aria-label={t('settings')}
        title={t('settings')}
      />
    </div>
  );
}

interface HeaderProps {
  readonly current: string | undefined;
  readonly children: ReactNode;
}

export function Header({ current, children }: HeaderProps): ReactNode {
  const t = useText();
  const [menuOpen, setMenuOpen] = useState(false);
  const waiting = Object.values(useNavBadges()).reduce((sum, count) => sum + count, 0);
  const closeMenu = (): void => setMenuOpen(false);
  return (
    <header className={styles.header}>
      {children}
      <a href="#/" className={styles.brand}>
        <img src="./icon.svg" alt="" width={28} height={28} />
        Triagonal
      </a>
      <Nav current={current} className={styles.bar} />
      <div className={styles.tools}>
        <Shortcuts className={styles.shortcuts} />
        <IconButton
          icon={Menu}
          label={t('menu')}
          className={styles.menuButton}
          onClick={() => setMenuOpen(true)}
        >
          {waiting > 0 && <Badge count={waiting} />}
        </IconButton>
      </div>
      <Dialog open={menuOpen} onClose={closeMenu} title={t('menu')}>
        <Nav current={current} className={styles.menu} onNavigate={closeMenu} />
        <Shortcuts className={styles.menuTools} onNavigate={closeMenu} />
      </Dialog>
    </header>
  );
}
