import type { PrecacheEntry } from 'workbox-precaching';

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  message: MessageEvent;
  push: Extendable & { readonly data: { json<Data>(): Data } };
  notificationclick: Extendable & { readonly notification: Notification };
}

interface AppWindow {
  readonly url: string;
  focus(): Promise<unknown>;
  navigate(url: string): Promise<unknown>;
}

/** As much of a service worker's scope as is used. TypeScript's own cannot stand beside the DOM's. */
export interface WorkerScope {
  /** The build puts the app's files here. */
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly navigator: Partial<Pick<Navigator, 'setAppBadge'>>;
  readonly clients: {
    matchAll(): Promise<AppWindow[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
}
