// The ways to start something, which the session fetches when one is first needed.
export { followLink } from './follow-link.ts';
export { openFiles, openItem } from './open-files.ts';
export { play } from './shelf.ts';
export { chooseProgramMachine, restartOnPlus, start } from './start.ts';
