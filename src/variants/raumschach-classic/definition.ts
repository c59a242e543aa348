import type { RuleFile } from '../../rules/rule-file.ts';
import { definition as raumschach } from '../raumschach/definition.ts';

export const definition: RuleFile = {
  ...raumschach,
  id: 'raumschach-classic',
  name: 'Raumschach Classic',
  pawn: { ...raumschach.pawn, promotionLevels: [5] },
  start:
    'rnknr/ppppp/5/5/5|ubqub/ppppp/5/5/5|5/5/5/5/5|5/5/5/PPPPP/BUQBU|5/5/5/PPPPP/RNKNR w - - 0 1',
};
