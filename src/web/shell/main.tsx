import { startOnline } from './online.ts';
import '../kit/ui/tokens.css';
import '../kit/ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { applyAppearance } from '../kit/appearance/appearance.ts';
import { loadTexts } from '../kit/i18n/language.ts';
import { startOfflineSupport } from '../kit/offline/offline.ts';
import { setStoreLoader, storesReady } from '../kit/storage/registry.ts';
import { App } from './App.tsx';

setStoreLoader(() => import('./stores.ts'));
applyAppearance();
startOfflineSupport();

// The first screen waits for its texts and records, so that it is drawn once.
void Promise.all([loadTexts(), storesReady()]).then(() => {
  startOnline();
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});
