export interface Section {
  readonly title: string;
  readonly body: string;
}

/** All that a page says, which is also what a search looks through. */
export interface Content {
  readonly title: string;
  readonly lead: string;
  readonly sections: readonly Section[];
  /** The first row is its head. */
  readonly table?: readonly (readonly string[])[];
}

export const FACTS = ['move', 'capture', 'blocking', 'colour', 'directions'] as const;
export type PieceFacts = Readonly<Record<'lead' | (typeof FACTS)[number], string>>;

export type LevelWords = Readonly<Record<'level' | 'levels' | 'Level', string>>;
