import { clientsClaim } from 'workbox-core';
import { addPlugins, cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { openGame, showMessage } from './notifications.ts';
import { onlyRealFiles } from './real-files.ts';
import type { WorkerScope } from './scope.ts';

declare const self: WorkerScope;

// The app lets the user choose when to update.
self.addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && self.skipWaiting());
clientsClaim();

addPlugins([onlyRealFiles]);
// Other sites add queries to links, and no file of the app depends on one.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
// A network is stored once the engine has asked for it: most players never need all three.
registerRoute(/\/assets\/[^/]+\.bin$/, new CacheFirst({ plugins: [onlyRealFiles] }));

self.addEventListener('push', (event) => event.waitUntil(showMessage(self, event.data.json())));
self.addEventListener('notificationclick', (event) =>
  event.waitUntil(openGame(self, event.notification)),
);
