export default { share: 'Share', open: 'Open', drop: 'Drop to open' };
