import { serveSearches } from './threads/serve-searches.ts';

const receive = serveSearches((message) => self.postMessage(message));
self.onmessage = ({ data }) => receive(data);
