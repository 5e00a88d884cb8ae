import { IO_PORT, MIXER } from '../chips/ay/ay.ts';
import { Random } from '../common/random.ts';
import { unicodeOf } from '../firmware/charset.ts';
import { KEY_LAYOUTS } from '../firmware/keys/layouts.ts';
import type { Cpc } from '../machine/cpc.ts';
import { KEY, KEY_NAMES, type KeyName } from '../machine/keys.ts';
import type { Language } from '../machine/models.ts';
import { type CartridgeIo, type Pointer, SCREEN_BYTES, type ScreenMode } from './cartridge.ts';
import { BORDER_SLOT, MODE_SLOT, PENS, PicturePlan } from './picture-plan.ts';
import { PointerPort } from './pointer.ts';
import type { ScoreStore } from './score-store.ts';

const SCREEN_ADDRESS = 0xc000;
const COLOURS = 27;
/** The mixer's top bits turn the keyboard's port round, and must stay clear. */
const MIXER_SOUND_BITS = 0x3f;

function checkRange(what: string, value: number, limit: number): void {
  if (!(Number.isInteger(value) && value >= 0 && value < limit)) {
    throw new RangeError(`${what} ${value} is not from 0 to ${limit - 1}`);
  }
}

/** CartridgeIo on a real Cpc. */
export class MachineIo implements CartridgeIo {
  readonly screen: Uint8Array;
  readonly language: Language;
  readonly pointer: Pointer;
  readonly random: () => number;
  typed = '';

  readonly plan = new PicturePlan();
  readonly pointerPort = new PointerPort();
  readonly generator: Random;
  /** The matrix in this frame and in the last: a 0 bit is a key down. */
  readonly keys = new Uint8Array(10).fill(0xff);
  private readonly previousKeys = new Uint8Array(10);

  private readonly cpc: Cpc;
  private readonly name: string;
  private readonly scores: ScoreStore;

  constructor(cpc: Cpc, name: string, language: Language, seed: number, scores: ScoreStore) {
    this.cpc = cpc;
    this.name = name;
    this.language = language;
    this.scores = scores;
    this.screen = cpc.memory.ram.subarray(SCREEN_ADDRESS, SCREEN_ADDRESS + SCREEN_BYTES);
    this.pointer = this.pointerPort.sampled;
    this.generator = new Random(seed);
    this.random = this.generator.next;
  }

  /** Reads the keyboard and the pointer for a new frame. */
  sample(): void {
    this.previousKeys.set(this.keys);
    this.keys.set(this.cpc.keyboard.lines);
    this.pointerPort.sample();
    this.typed = '';
    for (let line = 0; line < this.keys.length; line++) {
      const pressed = this.previousKeys[line] & ~this.keys[line];
      for (let bit = 0; pressed >> bit !== 0; bit++) {
        if ((pressed >> bit) & 1) this.typed += this.characterOf(line * 8 + bit);
      }
    }
  }

  private characterOf(key: number): string {
    const name = KEY_NAMES[key];
    if (name === 'SPACE') return ' ';
    // The number pad types what is on its keys. The firmware's tables would also give letters to the joystick's buttons.
    if (name.length > 1) return /^F([\d.])$/.exec(name)?.[1] ?? '';
    const { normal, shift } = KEY_LAYOUTS[this.language];
    return unicodeOf((this.isDown('SHIFT') ? shift : normal)[key], this.language);
  }

  setMode(mode: ScreenMode, fromLine = 0): void {
    checkRange('Mode', mode, 3);
    this.plan.set(MODE_SLOT, mode, fromLine);
  }

  setInk(pen: number, colour: number, fromLine = 0): void {
    checkRange('Pen', pen, PENS);
    checkRange('Colour', colour, COLOURS);
    this.plan.set(pen, colour, fromLine);
  }

  setBorder(colour: number): void {
    checkRange('Colour', colour, COLOURS);
    this.plan.set(BORDER_SLOT, colour, 0);
  }

  setSound(register: number, value: number): void {
    checkRange('Sound register', register, IO_PORT);
    this.cpc.ay.write(register, value & (register === MIXER ? MIXER_SOUND_BITS : 0xff));
  }

  isDown(key: KeyName): boolean {
    return isDownIn(this.keys, key);
  }

  wasPressed(key: KeyName): boolean {
    return isDownIn(this.keys, key) && !isDownIn(this.previousKeys, key);
  }

  recall(): unknown {
    try {
      return JSON.parse(this.scores.read(this.name) ?? '');
    } catch {
      // Nothing stored, or nothing readable: neither may keep a game from starting.
      return undefined;
    }
  }

  remember(value: unknown): void {
    this.scores.write(this.name, JSON.stringify(value ?? null));
  }
}

function isDownIn(lines: Uint8Array, key: KeyName): boolean {
  const number = KEY[key];
  if (number === undefined) throw new RangeError(`There is no key named ${key}`);
  return (lines[number >> 3] & (1 << (number & 7))) === 0;
}
