import { expose } from 'comlink';
import { Collection } from './collection.ts';

expose(new Collection());
