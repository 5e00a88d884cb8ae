import { type Arena, HEAP } from '../arena.ts';
import { AmstradCrtc } from './amstrad.ts';
import type { Crtc } from './crtc.ts';
import { HitachiCrtc } from './hitachi.ts';
import { MotorolaCrtc } from './motorola.ts';
import { UmcCrtc } from './umc.ts';
import type { CrtcType } from './variants.ts';

const MAKES = { 0: HitachiCrtc, 1: UmcCrtc, 2: MotorolaCrtc, 3: AmstradCrtc, 4: AmstradCrtc };

export const createCrtc = (type: CrtcType, arena: Arena = HEAP): Crtc => new MAKES[type](type, arena);
