// Makes sure that the browser tests have a Chromium: the machine's, Debian's or Playwright's own.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from './find-browser.js';

function succeeds(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env }).status === 0;
}

function installWithApt() {
  // Ubuntu's package is only a pointer to a snap.
  const isDebian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  return (
    isDebian &&
    process.getuid?.() === 0 &&
    succeeds('apt-get update -qq') &&
    // What Chromium recommends includes print and network services; only its fonts are needed.
    succeeds(
      'apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-liberation',
    )
  );
}

if (!findBrowser() && !existsSync(chromium.executablePath())) {
  console.error('No Chromium or Chrome found; installing one…');
  if (!installWithApt() && !succeeds('npx playwright install chromium')) {
    console.error(
      'Could not install a browser. Install Chromium or Chrome, or set CHROME_PATH to one.',
    );
    process.exit(1);
  }
}
