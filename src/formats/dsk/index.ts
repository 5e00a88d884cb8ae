export * from './disc.ts';
export { isDsk, isOwnDsk, parseDsk } from './parse.ts';
export { writeDsk } from './write.ts';
