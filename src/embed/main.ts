import { ViewerElement } from './element.ts';

// A page with several pasted viewers may name the script more than once.
if (globalThis.customElements && !customElements.get('triagonal-viewer'))
  customElements.define('triagonal-viewer', ViewerElement);
