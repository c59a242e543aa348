import { currentLanguage, useLanguage } from '../../../kit/i18n/language.ts';
import { sharedLink } from '../link/shared-link.ts';
import { notifyStore } from './options-store.ts';

export type Obstacle = 'insecure' | 'homeScreen' | 'unsupported' | 'blocked';

/** Why this browser cannot be sent notifications, if it cannot. */
export function findObstacle(): Obstacle | undefined {
  if (!isSecureContext) return 'insecure';
  if (!('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator))
    // Only an iPhone and an iPad have `standalone`, and they push only to an installed app.
    return 'standalone' in navigator && !navigator.standalone ? 'homeScreen' : 'unsupported';
  return Notification.permission === 'denied' ? 'blocked' : undefined;
}

export function isNotified(): boolean {
  return notifyStore.get() === 'on' && !findObstacle() && Notification.permission === 'granted';
}

/** A browser may have the interface and no push service: some are built so, and private windows are. */
export class NoPushService extends Error {}

async function pushManager(): Promise<PushManager> {
  if (!(await navigator.serviceWorker.getRegistration())) throw new NoPushService();
  return (await navigator.serviceWorker.ready).pushManager;
}

async function subscribe(): Promise<void> {
  const { publicKey } = await sharedLink().call('GET push');
  const manager = await pushManager();
  const ask = (): Promise<PushSubscription> =>
    manager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
  const subscription = await ask()
    .catch(async (error) => {
      // It is subscribed under another key: the server has begun a new database.
      if (error.name !== 'InvalidStateError') throw error;
      await (await manager.getSubscription())?.unsubscribe();
      return ask();
    })
    .catch(() => Promise.reject(new NoPushService()));
  const { p256dh, auth } = subscription.toJSON().keys ?? {};
  const { endpoint } = subscription;
  await sharedLink().call('POST push', {
    endpoint,
    keys: { p256dh, auth },
    language: currentLanguage(),
  });
}

/** Call it from a tap, or the browser will not ask for permission. */
export async function turnOnNotifications(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') return;
  await subscribe();
  notifyStore.set('on');
}

export async function turnOffNotifications(): Promise<void> {
  notifyStore.set('off');
  const subscription = await (await pushManager()).getSubscription();
  if (!subscription) return;
  await Promise.all([
    subscription.unsubscribe(),
    sharedLink().call('DELETE push', { endpoint: subscription.endpoint }),
  ]);
}

/** Each connection renews the subscription: the player, or the browser's endpoint, may be new. */
export function keepSubscribed(): () => void {
  // What fails is tried again with the next connection.
  const renew = (): void => void (isNotified() && subscribe().catch(() => {}));
  const stops = [sharedLink().follow(renew, () => {}), useLanguage.subscribe(renew)];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Of one game, or of all. */
export async function clearNotifications(gameId?: string): Promise<void> {
  if (!isNotified()) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications({ tag: gameId })) ?? []) shown.close();
}
