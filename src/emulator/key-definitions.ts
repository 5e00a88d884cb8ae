// What a typist must know of the running firmware.
// A program can move characters to other keys with KEY DEF. Typing a character then has to press another key.
import { KEY_LAYOUTS } from '../firmware/keys/layouts.ts';
import { KEY_COUNT, KEY_VARIABLES, type KeyVariables } from '../firmware/keys/variables.ts';
import { KEY, KEY_NAMES } from '../machine/keys.ts';
import type { Emulator } from './emulator.ts';

export type Machine = Pick<Emulator, 'cpc' | 'build' | 'cartridgeHost'>;

/** The keys to hold for each of the firmware's three tables. */
const MODIFIERS: readonly (readonly number[])[] = [[], [KEY.SHIFT], [KEY.CTRL]];
const EDITIONS = Object.values(KEY_VARIABLES);
const INTERRUPT_VECTOR = 0x38;
const JUMP = 0xc3;
const KERNEL_PAGE = 0xb9;
/** The buffer holds 20 presses, and one may be on its way. */
const FULL_BUFFER = 19;

/** Keys such as RETURN, the arrows and the joystick are asked for by name, and never move. */
const isTypewriterKey = (key: number): boolean => KEY_NAMES[key].length === 1;

/** The firmware's keyboard variables, unless a program has taken the keyboard for itself. */
function variablesInUse({ cpc, cartridgeHost }: Machine): KeyVariables | undefined {
  const { ram } = cpc.memory;
  if (cartridgeHost || ram[INTERRUPT_VECTOR] !== JUMP || ram[INTERRUPT_VECTOR + 2] !== KERNEL_PAGE) return undefined;
  // The user's ROMs may be those of another model, so the variables are known by their content.
  return EDITIONS.find(({ tablePointers, defaultTables }) =>
    MODIFIERS.every((_, table) => cpc.memory.peekWord(tablePointers + 2 * table) === defaultTables + table * KEY_COUNT),
  );
}

/** The firmware's normal, shift and control tables. */
function tablesInUse(machine: Machine): Uint8Array[] | undefined {
  const start = variablesInUse(machine)?.defaultTables;
  if (start === undefined) return undefined;
  const { ram } = machine.cpc.memory;
  return MODIFIERS.map((_, table) => ram.subarray(start + table * KEY_COUNT, start + (table + 1) * KEY_COUNT));
}

export function firmwareReadsKeys(machine: Machine): boolean {
  return variablesInUse(machine) !== undefined;
}

/** Whether the firmware holds so many presses that the program has not read, that another could be lost. */
export function isKeyBufferFull(machine: Machine): boolean {
  const variables = variablesInUse(machine);
  return variables !== undefined && machine.cpc.memory.ram[variables.bufferCount] >= FULL_BUFFER;
}

/**
 * Takes the keys that type a character on a CPC that has just been switched on, and gives those that type it now.
 * If none does, the keys stay as they are: the program has given them a job of its own.
 */
export function followKeyDefinitions(machine: Machine, keys: readonly number[]): readonly number[] {
  const pressed = keys.filter((key) => key !== KEY.SHIFT && key !== KEY.CTRL);
  const tables = pressed.length === 1 && isTypewriterKey(pressed[0]) ? tablesInUse(machine) : undefined;
  if (!tables) return keys;
  const [key] = pressed;
  const level = keys.includes(KEY.CTRL) ? 2 : Number(keys.includes(KEY.SHIFT));
  const { normal, shift, control } = KEY_LAYOUTS[machine.build.language];
  const defaults = [normal, shift, control];
  const code = defaults[level][key];
  if (tables[level][key] === code) return keys;

  // A program that reads only capitals puts them on the plain keys.
  const capital = String.fromCharCode(code).toUpperCase().charCodeAt(0);
  const searches = [...tables.keys()].map((table) => ({ table, wanted: code }));
  if (level === 0) searches.push({ table: 0, wanted: capital });
  for (const { table, wanted } of searches) {
    const moved = tables[table].findIndex(
      (found, place) => found === wanted && found !== defaults[table][place] && isTypewriterKey(place),
    );
    if (moved >= 0) return [...MODIFIERS[table], moved];
  }
  return keys;
}
