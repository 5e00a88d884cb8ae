import { type Disc, isDsk, parseDsk } from './dsk/index.ts';
import { isHfe, parseHfe } from './mfm/hfe.ts';
import { isIpf, parseIpf } from './mfm/ipf.ts';

export const isDiscImage = (bytes: Uint8Array): boolean => isDsk(bytes) || isHfe(bytes) || isIpf(bytes);

/** A DSK, an HFE or an IPF. */
export function parseDiscImage(bytes: Uint8Array): Disc {
  if (isHfe(bytes)) return parseHfe(bytes);
  return isIpf(bytes) ? parseIpf(bytes) : parseDsk(bytes);
}
