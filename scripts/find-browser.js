import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  // Having no windows to set up, it takes half the time over a test.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The Chromium or Chrome named by CHROME_PATH or found on this machine; else undefined. */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROME_PATH names ${chosen}, which does not exist`);
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return chosen || [...onPath, ...USUAL_PLACES].find((path) => existsSync(path));
}
