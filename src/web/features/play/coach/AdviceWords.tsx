import type { ReactNode } from 'react';
import type { Variant } from '../../../../rules/variant.ts';
import { useVoice } from '../../../shared/coach/use-voice.ts';
import type { Advice } from './advice.ts';
import { useAdviceWords } from './use-advice-words.ts';

/** Apart from the panel, whose welcome is all that is needed before the first move. */
export default function AdviceWords(props: { advice: Advice; rules: Variant }): ReactNode {
  const { advice, rules } = props;
  const voice = useVoice();
  const { describe } = useAdviceWords(rules);
  const steps = 'steps' in advice ? advice.steps : [];
  return (
    <>
      {describe(advice)} <small>{steps.map(voice.move).join(', ')}</small>
    </>
  );
}
