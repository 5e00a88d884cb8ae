// Every Z80 instruction, the undocumented ones too, with its bytes and the microseconds that a CPC takes over it.
//
// Source: Zilog's manual. Opcodes are built from their fields, in which each register or condition has a number.

/** The place of an operand's value among an instruction's bytes. */
export type Slot = 'byte' | 'word' | 'offset' | 'relative';

export interface Opcode {
  readonly bytes: readonly (number | Slot)[];
  readonly microseconds: number;
  /** When it jumps, calls, returns or repeats, if that depends on a condition. */
  readonly microsecondsIfTaken?: number;
}

/** Values are written `n`, `(n)`, `(ix+n)` and `(iy+n)`, as in `ld (ix+n),n`. */
export const OPCODES = new Map<string, Opcode>();

export const CONDITIONS = ['nz', 'z', 'nc', 'c', 'po', 'pe', 'p', 'm'];
export const ARITHMETIC = ['add', 'adc', 'sub', 'sbc', 'and', 'xor', 'or', 'cp'];
const REGISTERS = ['b', 'c', 'd', 'e', 'h', 'l', '(hl)', 'a'];
const SHIFTS = ['rlc', 'rrc', 'rl', 'rr', 'sla', 'sra', 'sll', 'srl'];
const [HIGH, LOW, MEMORY] = [4, 5, 6];
const [BITS, EXTENDED] = [0xcb, 0xed];

/** Where two opcodes do the same, the first, which is the shorter, is the one that assemblers use. */
function add(text: string, bytes: (number | Slot)[], microseconds: number, microsecondsIfTaken?: number): void {
  if (!OPCODES.has(text)) OPCODES.set(text, { bytes, microseconds, microsecondsIfTaken });
}

/** The instructions in which a prefix puts IX or IY in the place of HL. */
function addWithPair(pair: string, prefix: number[]): void {
  const extra = prefix.length;
  for (const [field, other] of ['bc', 'de', pair, 'sp'].entries()) {
    add(`add ${pair},${other}`, [...prefix, 0x09 + field * 16], 3 + extra);
    if (extra && other !== pair) continue;
    add(`ld ${other},n`, [...prefix, 0x01 + field * 16, 'word'], 3 + extra);
    add(`inc ${other}`, [...prefix, 0x03 + field * 16], 2 + extra);
    add(`dec ${other}`, [...prefix, 0x0b + field * 16], 2 + extra);
    const stacked = other === 'sp' ? 'af' : other;
    add(`pop ${stacked}`, [...prefix, 0xc1 + field * 16], 3 + extra);
    add(`push ${stacked}`, [...prefix, 0xc5 + field * 16], 4 + extra);
  }
  add(`ld (n),${pair}`, [...prefix, 0x22, 'word'], 5 + extra);
  add(`ld ${pair},(n)`, [...prefix, 0x2a, 'word'], 5 + extra);
  add(`ex (sp),${pair}`, [...prefix, 0xe3], 6 + extra);
  add(`jp ${pair}`, [...prefix, 0xe9], 1 + extra);
  add(`ld sp,${pair}`, [...prefix, 0xf9], 2 + extra);
}

/** The instructions on one byte. `timeOf` gives what each operand adds, and `after` what follows the opcode. */
function addWithBytes(names: string[], prefix: number[], after: Slot[], timeOf: (field: number) => number): void {
  for (const [field, name] of names.entries()) {
    const time = prefix.length + 1 + timeOf(field);
    const writeBack = field === MEMORY ? 1 : 0;
    add(`inc ${name}`, [...prefix, 0x04 + field * 8, ...after], time + writeBack);
    add(`dec ${name}`, [...prefix, 0x05 + field * 8, ...after], time + writeBack);
    add(`ld ${name},n`, [...prefix, 0x06 + field * 8, ...after, 'byte'], time + 1);
    for (const [row, mnemonic] of ARITHMETIC.entries()) {
      add(`${mnemonic} ${name}`, [...prefix, 0x80 + row * 8 + field, ...after], time);
    }
    for (const [from, source] of names.entries()) {
      if (field === MEMORY && from === MEMORY) continue;
      add(`ld ${name},${source}`, [...prefix, 0x40 + field * 8 + from, ...after], time + timeOf(from));
    }
  }
}

function addBitOperations(): void {
  const rows = [...SHIFTS.map((shift) => `${shift} `)];
  for (const mnemonic of ['bit', 'res', 'set']) for (let bit = 0; bit < 8; bit++) rows.push(`${mnemonic} ${bit},`);
  for (const [row, start] of rows.entries()) {
    const writeBack = start.startsWith('bit') ? 0 : 1;
    for (const [field, name] of REGISTERS.entries()) {
      add(start + name, [BITS, row * 8 + field], field === MEMORY ? 3 + writeBack : 2);
      if (field !== MEMORY && !writeBack) continue;
      // With an index, the result can also be copied to a register.
      const copy = field === MEMORY ? '' : `,${name}`;
      add(`${start}(ix+n)${copy}`, [0xdd, BITS, 'offset', row * 8 + field], 6 + writeBack);
      add(`${start}(iy+n)${copy}`, [0xfd, BITS, 'offset', row * 8 + field], 6 + writeBack);
    }
  }
}

function addJumps(): void {
  add('djnz n', [0x10, 'relative'], 3, 4);
  add('jr n', [0x18, 'relative'], 3);
  add('jp n', [0xc3, 'word'], 3);
  add('call n', [0xcd, 'word'], 5);
  add('ret', [0xc9], 3);
  for (const [field, condition] of CONDITIONS.entries()) {
    if (field < 4) add(`jr ${condition},n`, [0x20 + field * 8, 'relative'], 2, 3);
    add(`ret ${condition}`, [0xc0 + field * 8], 2, 4);
    add(`jp ${condition},n`, [0xc2 + field * 8, 'word'], 3);
    add(`call ${condition},n`, [0xc4 + field * 8, 'word'], 3, 5);
    // Maxam and the firmware manual number the restarts from 0 to 7.
    for (const restart of [field * 8, field]) add(`rst ${restart}`, [0xc7 + field * 8], 4);
  }
}

function addExtended(): void {
  for (const [field, name] of REGISTERS.entries()) {
    add(`in ${field === MEMORY ? 'f' : name},(c)`, [EXTENDED, 0x40 + field * 8], 4);
    add(`out (c),${field === MEMORY ? 0 : name}`, [EXTENDED, 0x41 + field * 8], 4);
  }
  for (const [field, pair] of ['bc', 'de', 'hl', 'sp'].entries()) {
    add(`sbc hl,${pair}`, [EXTENDED, 0x42 + field * 16], 4);
    add(`adc hl,${pair}`, [EXTENDED, 0x4a + field * 16], 4);
    add(`ld (n),${pair}`, [EXTENDED, 0x43 + field * 16, 'word'], 6);
    add(`ld ${pair},(n)`, [EXTENDED, 0x4b + field * 16, 'word'], 6);
  }
  const blocks = ['ldi cpi ini outi', 'ldd cpd ind outd', 'ldir cpir inir otir', 'lddr cpdr indr otdr'];
  for (const [row, names] of blocks.entries()) {
    for (const [column, name] of names.split(' ').entries()) {
      add(name, [EXTENDED, 0xa0 + row * 8 + column], name.startsWith('cp') ? 4 : 5, row < 2 ? undefined : 6);
    }
  }
  // biome-ignore format: a table
  const others: [string, number, number][] = [
    ['neg', 0x44, 2], ['retn', 0x45, 4], ['reti', 0x4d, 4], ['rrd', 0x67, 5], ['rld', 0x6f, 5],
    ['im 0', 0x46, 2], ['im 1', 0x56, 2], ['im 2', 0x5e, 2],
    ['ld i,a', 0x47, 3], ['ld r,a', 0x4f, 3], ['ld a,i', 0x57, 3], ['ld a,r', 0x5f, 3],
  ];
  for (const [text, opcode, microseconds] of others) add(text, [EXTENDED, opcode], microseconds);
}

function addTheRest(): void {
  // biome-ignore format: a table
  const quick = {
    nop: 0x00, rlca: 0x07, rrca: 0x0f, rla: 0x17, rra: 0x1f, daa: 0x27, cpl: 0x2f, scf: 0x37, ccf: 0x3f,
    halt: 0x76, di: 0xf3, ei: 0xfb, exx: 0xd9, 'ex af,af': 0x08, 'ex de,hl': 0xeb,
  };
  for (const [text, opcode] of Object.entries(quick)) add(text, [opcode], 1);
  for (const [field, pair] of ['(bc)', '(de)'].entries()) {
    add(`ld ${pair},a`, [0x02 + field * 16], 2);
    add(`ld a,${pair}`, [0x0a + field * 16], 2);
  }
  for (const [row, mnemonic] of ARITHMETIC.entries()) add(`${mnemonic} n`, [0xc6 + row * 8, 'byte'], 2);
  add('ld (n),a', [0x32, 'word'], 4);
  add('ld a,(n)', [0x3a, 'word'], 4);
  add('out (n),a', [0xd3, 'byte'], 3);
  add('in a,(n)', [0xdb, 'byte'], 3);
}

addWithPair('hl', []);
addWithBytes(REGISTERS, [], [], (field) => (field === MEMORY ? 1 : 0));
for (const [pair, prefix] of Object.entries({ ix: 0xdd, iy: 0xfd })) {
  addWithPair(pair, [prefix]);
  // An instruction has either the halves of the index register or its offset, and never both.
  addWithBytes(REGISTERS.with(HIGH, `${pair}h`).with(LOW, `${pair}l`), [prefix], [], () => 0);
  addWithBytes(REGISTERS.with(MEMORY, `(${pair}+n)`), [prefix], ['offset'], (field) => (field === MEMORY ? 3 : 0));
  for (const half of [`${pair}h`, `${pair}l`])
    for (const text of [`ld ${half},(hl)`, `ld (hl),${half}`]) OPCODES.delete(text);
}
addBitOperations();
addJumps();
addExtended();
addTheRest();

const PREFIXES = [BITS, EXTENDED, 0xdd, 0xfd];
const keyOf = (first: unknown, second: unknown): number =>
  Number(first) * 256 + (PREFIXES.includes(Number(first)) ? Number(second) : 0);

const LENGTHS = new Map(
  Array.from(OPCODES.values(), ({ bytes }) => [
    keyOf(bytes[0], bytes[1]),
    bytes.length + (bytes.includes('word') ? 1 : 0),
  ]),
);

/** `byteAt` gives the instruction's bytes, from 0. An opcode that no assembler writes counts as two bytes. */
export function lengthOfInstruction(byteAt: (offset: number) => number): number {
  return LENGTHS.get(keyOf(byteAt(0), byteAt(1))) ?? 2;
}
