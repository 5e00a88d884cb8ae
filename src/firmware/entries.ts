import { EDITION_NAMES, type EditionName, TRAITS } from './editions.ts';
import {
  EDIT_ROUTINE,
  INDIRECTION_ROUTINES,
  MAIN_ROUTINES,
  MATHS_ROUTINES_1_0,
  MATHS_ROUTINES_1_1,
  RAM_SELECT_ROUTINE,
  VERSION_1_1_ROUTINES,
} from './rom/routine-addresses.ts';

export const JUMPBLOCK_START = 0xbb00;
export const INDIRECTIONS_START = 0xbdcd;
export const INDIRECTIONS_END = 0xbdf7;
export const ENTRY_SIZE = 3;

const HIGH_JUMPBLOCK_START = 0xb900;
const VERSION_1_1_START = 0xbd3a;

const LOW_JUMP_OPCODE = 0xcf;
const FIRM_JUMP_OPCODE = 0xef;
export const JUMP_OPCODE = 0xc3;
/** In the operand of LOW JUMP: the upper ROM is disabled. */
const SCREEN_VISIBLE = 0x8000;

function numbered<Name extends string>(start: number, names: readonly Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name, index) => [name, start + index * ENTRY_SIZE])) as Record<Name, number>;
}

function namesOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}

/** The addresses in RAM that programs call, by their names in the firmware manual. Indirections start with IND. */
export const ENTRY = {
  KL_LOW_PCHL: 0x000b,
  PCBC_INSTRUCTION: 0x000e,
  KL_SIDE_PCHL: 0x0013,
  PCDE_INSTRUCTION: 0x0016,
  KL_FAR_PCHL: 0x001b,
  PCHL_INSTRUCTION: 0x001e,
  KL_FAR_ICALL: 0x0023,
  ...numbered(HIGH_JUMPBLOCK_START, [
    'KL_U_ROM_ENABLE',
    'KL_U_ROM_DISABLE',
    'KL_L_ROM_ENABLE',
    'KL_L_ROM_DISABLE',
    'KL_ROM_RESTORE',
    'KL_ROM_SELECT',
    'KL_CURR_SELECTION',
    'KL_PROBE_ROM',
    'KL_ROM_DESELECT',
    'KL_LDIR',
    'KL_LDDR',
    'KL_POLL_SYNCHRONOUS',
  ]),
  KL_SCAN_NEEDED: 0xb92a,
  ...numbered(JUMPBLOCK_START, namesOf(MAIN_ROUTINES)),
  // The 464 has its editor and maths entries here instead.
  ...numbered(VERSION_1_1_START, [...namesOf(VERSION_1_1_ROUTINES), 'KL_RAM_SELECT']),
  ...numbered(INDIRECTIONS_START, namesOf(INDIRECTION_ROUTINES)),
} as const;

/** The line editor's entry. */
export const EDIT_ENTRY: Readonly<Record<EditionName, number>> = { '464': 0xbd3a, '664': 0xbd5b, '6128': 0xbd5e };

export interface Entry {
  readonly name: string;
  /** In RAM. */
  readonly address: number;
  /** In the lower ROM. */
  readonly routine: number;
  /** The three bytes at `address`, lowest first, as one number. */
  readonly bytes: number;
}

/** A model's main jumpblock and indirections, in order. */
export function entriesOf(edition: EditionName): Entry[] {
  const column = EDITION_NAMES.indexOf(edition);
  const { hasLaterJumpblock, managesRamBanks } = TRAITS[edition];
  const entries: Entry[] = [];
  let address = JUMPBLOCK_START;
  const add = (name: string, routine: number, opcode: number): void => {
    const operand = opcode === LOW_JUMP_OPCODE ? routine | SCREEN_VISIBLE : routine;
    entries.push({ name, address, routine, bytes: opcode | (operand << 8) });
    address += ENTRY_SIZE;
  };

  for (const [name, routines] of Object.entries(MAIN_ROUTINES)) add(name, routines[column], LOW_JUMP_OPCODE);
  if (hasLaterJumpblock) {
    for (const [name, routines] of Object.entries(VERSION_1_1_ROUTINES)) {
      add(name, routines[column - 1], LOW_JUMP_OPCODE);
    }
  }
  if (managesRamBanks) add('KL_RAM_SELECT', RAM_SELECT_ROUTINE, LOW_JUMP_OPCODE);
  add('EDIT', EDIT_ROUTINE[column], LOW_JUMP_OPCODE);
  for (const [name, routine] of Object.entries(hasLaterJumpblock ? MATHS_ROUTINES_1_1 : MATHS_ROUTINES_1_0)) {
    add(name, routine, FIRM_JUMP_OPCODE);
  }
  address = INDIRECTIONS_START;
  for (const [name, routines] of Object.entries(INDIRECTION_ROUTINES)) {
    const routine = routines[column];
    if (routine !== undefined) add(name, routine, JUMP_OPCODE);
  }
  return entries;
}
