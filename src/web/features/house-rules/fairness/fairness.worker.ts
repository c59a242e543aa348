import { expose } from 'comlink';
import { measureFairness } from '../../../../match/fairness.ts';

expose(measureFairness);
