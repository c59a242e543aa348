import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

const en = {
  kingLead: 'The piece that the game is about. His letter is K.',
  piece: {
    lead_one: 'Its letter is {{letter}}. The engine values it at one pawn.',
    lead_other: 'Its letter is {{letter}}. The engine values it at {{count, number}} pawns.',
    slides: 'It slides any distance {{lines}}.',
    line: { rook: 'straight', bishop: 'along a diagonal', unicorn: 'along a triagonal' },
    leaps: 'It leaps {{leaps}}: that many cells along the three axes, in any order and direction.',
    capture: 'An enemy on any cell that it can move to. It takes its place.',
    slideBlocking: 'When it slides, every cell on the way must be empty.',
    leapBlocking: 'A leap passes over everything. Only its own piece on the landing cell stops it.',
    lines: 'Lines: up to {{number}}.',
    jumps: 'Leaps: up to {{number}}.',
  },
  colour: {
    keeps: 'It stays on one colour for the whole game.',
    changes: 'It changes colour with every move.',
    both: 'Some of its moves change colour, and some keep it.',
  },
  pawn: {
    lead: 'The steps here are White’s. For Black, ahead is the other way.',
    leadTurned: 'The steps here are White’s. For Black, ahead is the other way, and up is down.',
    steps: 'One step: {{steps}}.',
    doubleStep:
      'From rank {{white}} (Black: {{black}}) it may take the step “{{step}}” twice, if both cells are empty.',
    noCaptures: 'It never captures.',
    blocking: 'It moves only to an empty cell, and captures only where an enemy stands.',
    directions: '{{moves}} to move and {{captures}} to capture.',
  },
  board: {
    lead: '{{name}} is played on {{size}} cells. Three coordinates name each of them.',
    cells:
      'There are {{number}} cells: files {{files}} from White’s left, ranks {{ranks}} from White’s side, and {{levels}} {{names}} from the bottom up. Colours alternate along all three axes. White’s lowest left corner is {{corner}}, and it is {{shade}}.',
    flatCells:
      'There are {{number}} cells, all on one {{level}}: files {{files}} from White’s left, and ranks {{ranks}} from White’s side. White’s left corner is {{corner}}, and it is {{shade}}.',
    dark: 'dark',
    light: 'light',
    'level-first':
      'A move is the piece’s letter, its cell, a dash or an x, and its new cell, as in {{example}}. Pawns have no letter.',
    'level-last':
      'A move is the piece’s letter and its new cell, as in {{example}}. Pawns have no letter. If two pieces fit, the one that moves is named by its file, rank or cell.',
  },
  setupLead: 'Where the pieces start. {{side}} moves first, and then the players take turns.',
  promotion: {
    never: 'In this rule set, pawns do not promote.',
    where:
      'White promotes on rank {{rank}} of {{level}} {{white}}, and Black on rank 1 of {{level}} {{black}}.',
    choice: '{{pieces}}, whatever is already on the board. The pawn may not stay a pawn.',
  },
  castling: {
    lead: 'King and rook can move together, once in a game.',
    how: 'Move the king two cells towards the rook. The rook lands on the cell that he crossed. The table shows White’s cells, and Black’s are their mirror image.',
    written: 'Written',
  },
  passant: {
    lead: 'A double step does not get a pawn past an enemy pawn’s attack.',
    capture:
      'On the very next move, any enemy pawn that attacks the skipped cell may move there and take the pawn.',
  },
  dead: 'Nothing is known of this rule set’s endings, so only king against king counts as a dead position.',
  values: {
    lead: 'What the engine takes each piece to be worth: by how many cells it reaches, unless the rule file gives a value.',
    piece: 'Piece',
    pawns: 'In pawns',
  },
};

export default en;

export const { text } = defineTexts<typeof en>('handbook-generated');
