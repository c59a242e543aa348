/** What a poor move's cause comes down to, for counting. */
export const MISTAKE_KINDS = [
  'hanging-piece',
  'fork',
  'pin',
  'skewer',
  'discovered-attack',
  'combination',
  'allowed-promotion',
  'allowed-mate',
  'missed-capture',
  'missed-tactic',
  'missed-promotion',
  'missed-mate',
] as const;

export type MistakeKind = (typeof MISTAKE_KINDS)[number];
