import './ui/tokens.css';
import './ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { FEATURES } from './app/features.ts';
import { startOfflineSupport } from './app/offline.ts';
import { applyAppearance } from './settings/appearance.ts';

applyAppearance();
startOfflineSupport();
for (const feature of FEATURES) feature.start?.();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
