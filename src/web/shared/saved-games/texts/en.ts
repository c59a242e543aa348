export default {
  versus: { computer: 'Against the computer, strength {{level}}', friend: 'Against a friend' },
  moveCount_one: '{{count}} move',
  moveCount_other: '{{count}} moves',
  you: 'You',
  player: 'Player',
  computerLevel: 'Computer ({{level}})',
};
