import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import type { VariantId } from '../../../rules/variant.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { challengePath } from './ratings.ts';
import { useText } from './texts/en.ts';

interface ChallengeButtonProps {
  readonly name: string;
  readonly variant: VariantId;
  readonly byDays?: boolean;
}

/** For a row in a list of players. */
export function ChallengeButton({ name, variant, byDays }: ChallengeButtonProps): ReactNode {
  const label = useText()('challengeNamed', { name });
  const to = `${challengePath(name, variant)}${byDays ? '&timing=days' : ''}`;
  return <LinkButton size="small" icon={Swords} label={label} to={to} />;
}
