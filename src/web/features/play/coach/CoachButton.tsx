import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from '../../../kit/storage/versioned.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { liveCoachStore } from '../../../shared/coach/live-coach-store.ts';
import { useText } from '../texts/en.ts';

export function CoachButton(): ReactNode {
  const t = useText();
  const isOn = useStore(liveCoachStore) === 'on';
  return (
    <Button
      icon={GraduationCap}
      label={t('coach')}
      aria-pressed={isOn}
      onClick={() => liveCoachStore.set(isOn ? 'off' : 'on')}
    />
  );
}
