export default { ahead: 'ahead', left: 'left', right: 'right', up: 'up', down: 'down' };
