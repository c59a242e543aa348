# Checks for unused code, then checks the built package: its manifest, its API and both installs.
npm run check:unused
node scripts/ensure-ready.js
node scripts/ensure-browser.js
npm run check:package
