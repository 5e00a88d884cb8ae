import { expose } from 'comlink';
import { UNSEEN_RUNS } from '../machine/unseen-runs.ts';
import './errors.ts';

expose(UNSEEN_RUNS);
