import { readFileSync } from 'node:fs';
import { packagePath } from '../package-files.ts';

/** The bytes of a file that was imported with `?url`, which the build copies beside the command. */
export const readAsset = (url: string): Uint8Array<ArrayBuffer> => readFileSync(packagePath(`dist/cli${url}`));
