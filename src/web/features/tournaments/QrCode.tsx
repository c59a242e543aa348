import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { shareAddress } from '../../shared/online/link/share-address.ts';
import { useLink } from '../../shared/online/link/shared-link.ts';
import { svgDataUrl } from '../../shared/share/send/svg-image.ts';
import { tournamentPath } from './describe.ts';
import { useText } from './texts/en.ts';
import styles from './tournaments.module.css';

/** The tournament's link, for a phone's camera. */
export function QrCode({ id }: { readonly id: string }): ReactNode {
  const t = useText();
  const { url } = shareAddress(tournamentPath(id), useLink().reach, location.href);
  const svg = renderSVG(url, { ecc: 'M', border: 4 });
  return <img className={styles.code} src={svgDataUrl(svg)} alt={t('invite.code')} />;
}
