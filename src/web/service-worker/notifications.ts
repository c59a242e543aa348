import type { PushMessage } from '../../protocol/club/push.ts';
import type { WorkerScope } from './scope.ts';

export async function showMessage(
  { registration, navigator }: WorkerScope,
  message: PushMessage,
): Promise<void> {
  const { title, body, language, gameId, url, waiting } = message;
  // Safari does not replace by tag.
  for (const earlier of await registration.getNotifications({ tag: gameId })) earlier.close();
  await registration.showNotification(title, {
    body,
    lang: language,
    tag: gameId,
    icon: 'icon-192.png',
    data: url,
  });
  await navigator.setAppBadge?.(waiting);
}

/** In a window that shows it already, or else in the one last used. */
export async function openGame(
  { registration, clients }: WorkerScope,
  notification: Notification,
): Promise<void> {
  notification.close();
  const { href, hash } = new URL(notification.data, registration.scope);
  const windows = await clients.matchAll();
  const showing = windows.find(({ url }) => url.endsWith(hash));
  const chosen = showing ?? windows.at(0);
  if (!chosen) return void (await clients.openWindow(href));
  await Promise.all([chosen.focus(), showing ?? chosen.navigate(href)]);
}
