import { expose } from 'comlink';
import { proposeRepairs } from '../../../listing/repair/repair.ts';

expose(proposeRepairs);
