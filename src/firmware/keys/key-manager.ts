import { KEY, type KeyName } from '../../machine/keys.ts';
import type { Memory } from '../../machine/memory.ts';
import { ENTRY } from '../entries.ts';
import { type Events, EXPRESS } from '../kernel/events.ts';
import type { System } from '../system.ts';
import { CODE } from './codes.ts';
import { Expansions } from './expansions.ts';
import { KeyBuffer } from './key-buffer.ts';
import { KEY_LAYOUTS } from './layouts.ts';
import { KeyScanner } from './scanner.ts';
import { CONTROL, KEY_COUNT, KEY_VARIABLES, type KeyVariables, SHIFT } from './variables.ts';

export const [NORMAL_TABLE, SHIFT_TABLE, CONTROL_TABLE] = [0, 1, 2];
const REPEAT_MAP = 3;

const DEFAULT_DELAY = 30;
const DEFAULT_PERIOD = 2;
// biome-ignore format: one row
const KEYS_WITHOUT_REPEAT: readonly KeyName[] = [
  'F0', 'F1', 'F2', 'F3', 'F4', 'F5', 'F6', 'F7', 'F8', 'F9', 'F.', 'ENTER',
  'RETURN', 'SHIFT', 'CTRL', 'ESC', 'TAB', 'CAPS', 'FIRE', 'FIRE2', 'FIRE3',
];

const LINE_BITS = 0x0f;
/** A press on a line that the matrix does not have stands for the break marker. */
const BREAK_LINE = 0x0c;
const JOYSTICK_LINES = [KEY['JOY-UP'] >> 3, KEY['6'] >> 3];
export const NOTHING_RETURNED = 0xff;

/** The keyboard as programs see it. The methods charge no time. */
export class KeyManager {
  readonly variables: KeyVariables;
  readonly expansions: Expansions;
  readonly scanner: KeyScanner;
  private readonly system: System;
  private readonly memory: Memory;
  private readonly events: Events;
  private readonly buffer: KeyBuffer;

  constructor(system: System, events: Events) {
    this.system = system;
    this.memory = system.memory;
    this.events = events;
    this.variables = KEY_VARIABLES[system.edition];
    this.buffer = new KeyBuffer(this.memory, this.variables);
    this.expansions = new Expansions(this.memory, this.variables);
    this.scanner = new KeyScanner(system, this.variables, this.buffer);
  }

  get breakEventBlock(): number {
    return this.variables.breakEvent;
  }

  /** KM INITIALISE. */
  initialise(): void {
    const { memory, variables } = this;
    for (let table = NORMAL_TABLE; table <= REPEAT_MAP; table++) {
      memory.writeWord(variables.tablePointers + table * 2, variables.defaultTables + table * KEY_COUNT);
    }
    const { normal, shift, control } = KEY_LAYOUTS[this.system.language];
    for (const [index, code] of [...normal, ...shift, ...control].entries()) {
      memory.write(variables.defaultTables + index, code);
    }
    for (let key = 0; key < KEY_COUNT; key++) this.setRepeat(key, true);
    for (const name of KEYS_WITHOUT_REPEAT) this.setRepeat(KEY[name], false);
    this.setDelay(DEFAULT_DELAY, DEFAULT_PERIOD);
    memory.writeWord(variables.shiftLock, 0);
    this.scanner.forgetKeys();
    this.reset();
  }

  /** KM RESET. */
  reset(): void {
    this.buffer.clear();
    this.returnChar(NOTHING_RETURNED);
    this.expansions.reset();
    this.system.restoreEntries(ENTRY.IND_KM_TEST_BREAK);
    this.system.restoreEntries(ENTRY.IND_KM_SCAN_KEYS);
    this.disarmBreak();
  }

  /** KM READ CHAR. */
  readChar(): number | undefined {
    const returned = this.memory.peek(this.variables.returnedCharacter);
    if (returned !== NOTHING_RETURNED) {
      this.returnChar(NOTHING_RETURNED);
      return returned;
    }
    for (;;) {
      const expanded = this.expansions.next();
      if (expanded !== undefined) return expanded;
      const code = this.readKey();
      if (code === undefined || code < CODE.FIRST_TOKEN || code > CODE.LAST_TOKEN) return code;
      this.expansions.begin(code);
    }
  }

  /** KM READ KEY. The lock keys act here, when they are read. */
  readKey(): number | undefined {
    const { memory } = this;
    const { capsLock, shiftLock } = this.variables;
    for (let press = this.buffer.take(); press !== undefined; press = this.buffer.take()) {
      const code = this.translate(press);
      if (code === CODE.CAPS_LOCK) memory.write(capsLock, memory.peek(capsLock) ^ 0xff);
      else if (code === CODE.SHIFT_LOCK) memory.write(shiftLock, memory.peek(shiftLock) ^ 0xff);
      else if (code >= 0x61 && code <= 0x7a && memory.peek(capsLock) !== 0) return code - 0x20;
      else if (code !== CODE.IGNORE) return code;
    }
    return undefined;
  }

  /** KM CHAR RETURN. */
  returnChar(character: number): void {
    this.memory.write(this.variables.returnedCharacter, character);
  }

  /** KM FLUSH. */
  flush(): void {
    while (this.readChar() !== undefined);
  }

  /** As BASIC's INKEY: -1 for a key that is up, or else the bits of SHIFT and CTRL. */
  testKey(key: number): number {
    return this.scanner.isDown(key) ? this.scanner.modifiers : -1;
  }

  joystick(number: number): number {
    return this.memory.peek(this.variables.keysDown + JOYSTICK_LINES[number]) & 0x7f;
  }

  setExpansion(token: number, text: ArrayLike<number>): boolean {
    return this.expansions.set(token, text);
  }

  translation(table: number, key: number): number {
    return this.memory.peek(this.addressIn(table, key));
  }

  setTranslation(table: number, key: number, code: number): void {
    if (key < KEY_COUNT) this.memory.write(this.addressIn(table, key), code);
  }

  repeats(key: number): boolean {
    return (this.memory.peek(this.addressIn(REPEAT_MAP, key >> 3)) & (1 << (key & 7))) !== 0;
  }

  setRepeat(key: number, repeats: boolean): void {
    if (key >= KEY_COUNT) return;
    const address = this.addressIn(REPEAT_MAP, key >> 3);
    const mask = 1 << (key & 7);
    this.memory.write(address, (this.memory.peek(address) & ~mask) | (repeats ? mask : 0));
  }

  /** In scans, of which there are 50 a second. */
  setDelay(delay: number, period: number): void {
    this.memory.write(this.variables.repeatDelay, delay);
    this.memory.write(this.variables.repeatPeriod, period);
  }

  armBreak(routine: number, rom: number): void {
    this.disarmBreak();
    this.events.initialise(this.breakEventBlock, EXPRESS, routine, rom);
    this.memory.write(this.variables.breakArmed, 0xff);
  }

  disarmBreak(): void {
    this.memory.write(this.variables.breakArmed, 0);
    this.events.deleteSynchronous(this.breakEventBlock);
  }

  /** KM BREAK EVENT. It acts once for each arming. */
  breakEvent(): void {
    if (this.memory.peek(this.variables.breakArmed) === 0) return;
    this.memory.write(this.variables.breakArmed, 0);
    this.events.kick(this.breakEventBlock);
    this.buffer.add(BREAK_LINE);
  }

  addressIn(table: number, index: number): number {
    return (this.memory.peekWord(this.variables.tablePointers + table * 2) + index) & 0xffff;
  }

  private translate(press: number): number {
    const line = press & LINE_BITS;
    if (line >= BREAK_LINE) return CODE.BREAK_MARKER;
    const key = line * 8 + 31 - Math.clz32((press >> 8) | 1);
    if (press & CONTROL) return this.translation(CONTROL_TABLE, key);
    const shifted = press & SHIFT || this.memory.peek(this.variables.shiftLock) !== 0;
    return this.translation(shifted ? SHIFT_TABLE : NORMAL_TABLE, key);
  }
}
