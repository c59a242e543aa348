import { download } from '../../kit/ui/download.ts';
import { writeBackup } from './backup.ts';

export async function downloadBackup(): Promise<void> {
  const day = new Date().toISOString().slice(0, 10);
  download(`triagonal-${day}.json`, await writeBackup(), 'application/json');
}
