import { create } from 'zustand';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

interface OfflineState {
  readonly status: 'unavailable' | 'preparing' | 'ready';
  readonly updateReady: boolean;
  /** Present while the browser is willing to install the app. */
  readonly installPrompt?: InstallPrompt;
}

export const useOffline = create<OfflineState>(() => ({
  status: 'unavailable',
  updateReady: false,
}));

const UPDATE_CHECK_MS = 60 * 60 * 1000;
let registration: ServiceWorkerRegistration | undefined;

/** Resolves when the worker has fetched all of its files, or has given up. */
function installed(worker: ServiceWorker | null | undefined): Promise<void> {
  return new Promise((resolve) => {
    if (worker?.state !== 'installing') resolve();
    else worker.addEventListener('statechange', () => resolve(), { once: true });
  });
}

async function checkForUpdate(): Promise<void> {
  // With no network there is no update, and nothing to tell.
  await registration?.update().catch(() => undefined);
}

async function noteProgress(): Promise<void> {
  await installed(registration?.installing);
  const { active, waiting } = registration ?? {};
  useOffline.setState({ status: active || waiting ? 'ready' : 'unavailable' });
  if (active && waiting) useOffline.setState({ updateReady: true });
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  let controller = serviceWorker.controller;
  serviceWorker.addEventListener('controllerchange', () => {
    // Another tab has updated, and the files that this one has yet to load are gone.
    if (controller) useOffline.setState({ updateReady: true });
    controller = serviceWorker.controller;
  });
  useOffline.setState({ status: 'preparing' });
  registration = await serviceWorker.register('./sw.js').catch(() => undefined);
  registration?.addEventListener('updatefound', noteProgress);
  setInterval(checkForUpdate, UPDATE_CHECK_MS);
  await noteProgress();
}

/** Stores the whole app for use offline, where the browser allows it: on HTTPS or loopback. */
export function startOfflineSupport(): void {
  addEventListener('beforeinstallprompt', (event) =>
    useOffline.setState({ installPrompt: event as InstallPrompt }),
  );
  if (import.meta.env.PROD && 'serviceWorker' in navigator) addEventListener('load', register);
}

export async function installApp(): Promise<void> {
  await useOffline.getState().installPrompt?.prompt();
  useOffline.setState({ installPrompt: undefined });
}

/** Reloads into the newest version. A plain reload would come from the stored one. */
export async function reloadApp(): Promise<void> {
  if (!registration?.waiting) await checkForUpdate();
  await installed(registration?.installing);
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener(
    'statechange',
    () => waiting.state !== 'activating' && location.reload(),
  );
  waiting.postMessage({ type: 'SKIP_WAITING' });
}
