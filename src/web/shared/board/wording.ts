export { sliceName } from '../../../board/wording.ts';
