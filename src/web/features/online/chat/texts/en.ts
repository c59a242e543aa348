export default {
  title: 'Chat',
  message: 'Write a message',
  send: 'Send',
  organiser: 'Organiser',
  account: 'has an account',
  mute: 'Mute {{name}}',
  unmute: 'Unmute {{name}}',
  silenced: 'The organiser has silenced you.',
};
