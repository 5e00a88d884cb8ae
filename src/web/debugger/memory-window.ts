// The part of memory that the debugger shows, and searching in it.
import { signal } from '@preact/signals';
import { PROGRAM_START } from '../../basic/tokens/program.ts';
import type { Emulator } from '../../emulator/emulator.ts';
import { bytesOfText } from '../../formats/byte-text.ts';
import { parseHex } from './parse-hex.ts';

const BANK_SIZE = 0x10000;

/** The RAM that the Z80 sees now, that with the ROMs over it, or one 64 KB bank whatever the banking. */
export type View = 'ram' | 'roms' | number;

/** `3E 41`, `3E41` as the code shows it, or `"text"`. */
export function parsePattern(text: string): number[] | undefined {
  const quoted = /^"(.+?)"?$/.exec(text.trim())?.[1];
  if (quoted) return [...bytesOfText(quoted)];
  const bytes = text
    .trim()
    .split(/[\s,]+/)
    .flatMap((word) => (/^(?:[0-9a-f]{2})+$/i.test(word) ? (word.match(/../g) ?? []) : word))
    .map(parseHex);
  return bytes.every((byte): byte is number => byte !== undefined && byte <= 0xff) ? bytes : undefined;
}

export class MemoryWindow {
  readonly start = signal(PROGRAM_START);
  /** The byte that was last pressed or found. */
  readonly selected = signal(PROGRAM_START);
  readonly view = signal<View>('ram');
  private readonly emulator: Emulator;

  constructor(emulator: Emulator) {
    this.emulator = emulator;
  }

  get banks(): number {
    return this.emulator.cpc.memory.ram.length / BANK_SIZE;
  }

  goTo(address: number): void {
    this.start.value = this.selected.value = address & 0xffff;
  }

  read(address: number): number {
    const { memory } = this.emulator.cpc;
    const view = this.view.value;
    if (typeof view === 'number') return memory.ram[view * BANK_SIZE + address] ?? 0xff;
    return view === 'roms' ? memory.read(address) : memory.peek(address);
  }

  write(address: number, byte: number): void {
    const { memory } = this.emulator.cpc;
    const view = this.view.peek();
    const offset = typeof view === 'number' ? view * BANK_SIZE + address : memory.offsetOf(address);
    // Whatever is paged in goes through `write`, so that BASIC and the screen hear of it.
    const pagedIn = [0, 1, 2, 3].map((quarter) => quarter * 0x4000 + (address & 0x3fff));
    const seenAt = pagedIn.find((each) => memory.offsetOf(each) === offset);
    if (seenAt !== undefined) memory.write(seenAt, byte);
    else {
      memory.beforeDirectWrite();
      memory.ram[offset] = byte;
    }
  }

  /** Goes to the next place after the selected byte that holds these, round the end. Gives whether there is one. */
  findNext(pattern: readonly number[]): boolean {
    for (let distance = 1; distance <= BANK_SIZE; distance++) {
      const address = this.selected.peek() + distance;
      if (!pattern.every((byte, at) => this.read((address + at) & 0xffff) === byte)) continue;
      this.goTo(address);
      return true;
    }
    return false;
  }
}
