import { useMemo } from 'react';
import { parseStipulation } from '../../../solver/problem/stipulation.ts';
import { ENGLISH, type SolutionWords } from '../../../solver/problem/words.ts';
import { useProblemText } from './texts/en.ts';

function translated<Words extends object>(
  words: Words,
  textOf: (key: keyof Words) => string,
): Words {
  const keys = Object.keys(words) as (keyof Words)[];
  return Object.fromEntries(keys.map((key) => [key, textOf(key)])) as Words;
}

/** The words of a written solution, in the user's language. */
export function useWords(): SolutionWords {
  const t = useProblemText();
  return useMemo(() => {
    const { verdict, ...plain } = ENGLISH;
    return {
      ...translated(plain, (key) => t(`words.${key}`)),
      verdict: translated(verdict, (key) => t(`words.verdict.${key}`)),
    };
  }, [t]);
}

/** Puts a stipulation in words, such as "Helpmate in 2". */
export function useStipulationName(): (stipulation: string) => string {
  const t = useProblemText();
  return (stipulation) => {
    const { kind, moves } = parseStipulation(stipulation);
    return t('stipulation', { kind: t(`kind.${kind}`), moves });
  };
}
