import { defineConfig } from 'tsdown';

export default defineConfig([
  { entry: { index: 'src/index.ts' }, platform: 'neutral', dts: true, clean: false },
  { entry: { cli: 'src/cli/main.ts' }, fixedExtension: false, dts: false, clean: false },
]);
