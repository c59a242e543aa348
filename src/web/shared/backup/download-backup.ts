import { download } from '../../kit/ui/download.ts';
import { writeBackup } from './backup.ts';

export function downloadBackup(): void {
  const day = new Date().toISOString().slice(0, 10);
  download(`triagonal-${day}.json`, writeBackup(), 'application/json');
}
