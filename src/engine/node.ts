import { nodePlatform } from './node-platform.ts';
import { ThreadedEngine } from './threaded-engine.ts';
import type { EngineOptions } from './types.ts';

export class Engine extends ThreadedEngine {
  constructor(options: EngineOptions = {}) {
    super(nodePlatform, options);
  }
}
