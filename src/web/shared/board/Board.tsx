export { Board } from '../../../board/Board.tsx';
