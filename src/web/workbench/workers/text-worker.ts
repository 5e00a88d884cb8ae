import { expose } from 'comlink';
import { proposeRepairs } from '../../../listing/repair/repair.ts';
import { assembleText } from '../source/assemble-text.ts';

const work = { proposeRepairs, assembleText };

export type TextWork = typeof work;

expose(work);
