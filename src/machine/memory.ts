import type { WasmMemory } from '../common/web-assembly.ts';
import type { SharedArena } from './inner-loop/shared-arena.ts';
import {
  BASIC_ROM_PAGE,
  BASIC_ROM_SLOT,
  DISC_ROM_PAGE,
  DISC_ROM_SLOT,
  LOWER_ROM_PAGE,
  MOST_CARTRIDGE_PAGES,
  ROM_SIZE,
  type RomSet,
  UPPER_ROM_SLOTS,
} from './rom-set.ts';
import { copyPages, joinPages } from './shared-pages.ts';

export const PAGE_SIZE = 0x4000;
export const VIDEO_RAM_SIZE = 0x10000;
/** What a 6128 has. The rest is an expansion. */
export const BUILT_IN_RAM_SIZE = 0x20000;

const LARGEST_RAM_SIZE = 0x90000;

// After the room for the largest RAM, `bytes` has these pages of 16 KB.
const LOWER_ROM = 0;
const UPPER_ROMS = 1;
const EMPTY = UPPER_ROMS + UPPER_ROM_SLOTS;
const REGISTERS = EMPTY + 1;
const CARTRIDGE = REGISTERS + 1;

const offsetOfPage = (page: number): number => LARGEST_RAM_SIZE + page * PAGE_SIZE;
const REGISTERS_OFFSET = offsetOfPage(REGISTERS);

/** Writes are watched in blocks of 8 KB, a bit to each. Blocks 256 KB apart share a bit, which only costs a check. */
const BLOCK_BITS = 13;

/** An upper ROM selection with this bit names a page of a Plus's cartridge. */
const SELECTS_CARTRIDGE = 0x80;
/** In bits 3 and 4 of a Plus's second mapping register, which otherwise give the lower ROM's quarter. */
const SHOWS_REGISTERS = 3;

/** The bank in each quarter of the address space, for each of the 6128's eight configurations. */
// biome-ignore format: a row to each configuration
const BANKS = Uint8Array.of(
  0, 1, 2, 3,
  0, 1, 2, 7,
  4, 5, 6, 7,
  0, 3, 2, 7,
  0, 4, 2, 3,
  0, 5, 2, 3,
  0, 6, 2, 3,
  0, 7, 2, 3,
);

/** Whatever shows RAM, and must see it before it changes. */
export interface ScreenObserver {
  beforeWrite(offset: number): void;
  catchUp(): void;
}

/** What takes the writes to a Plus's page of registers. */
export interface RegisterObserver {
  writeRegister(place: number, byte: number): void;
}

export interface MemoryState {
  /** Up to the first 128 KB. */
  ram: Uint8Array;
  /** The rest, in small pages. One that has not changed is shared with the state before. */
  expansion: readonly Uint8Array[];
  plusMapping: number;
  ramConfiguration: number;
  lowerRomEnabled: boolean;
  upperRomEnabled: boolean;
  upperRomSelect: number;
}

/** The bits of the blocks from one offset up to another. */
const blocksOf = (start: number, end: number): number =>
  end > start ? (2 << ((end - 1) >> BLOCK_BITS)) - (1 << (start >> BLOCK_BITS)) : 0;

/** RAM, ROMs and the paging between them. */
export class Memory {
  /** Physical RAM. The CRTC shows the first 64 KB. */
  readonly ram: Uint8Array;
  readonly roms: RomSet;
  /** It starts with `ram`, on which the code that BASIC's turbo compiles works directly. */
  readonly wasm: WasmMemory | undefined;
  ramConfiguration = 0;
  lowerRomEnabled = true;
  upperRomEnabled = true;
  upperRomSelect = 0;
  /** A Plus's second mapping register: where its lower ROM is, which page that is, and whether its registers show. */
  plusMapping = 0;
  /** A debugger is watching reads, so BASIC must take its variables through `peek` too. */
  areReadsWatched = false;
  screen: ScreenObserver | undefined = undefined;
  /** Only a Plus has one. */
  asic: RegisterObserver | undefined = undefined;

  /** RAM and then every ROM, so that one array serves all reads. */
  private readonly bytes: Uint8Array;
  private readonly cartridgePages: number;
  /** How many blocks of 64 KB there are besides the first. */
  private readonly extraBlocks: number;
  /** A bit to each upper ROM that is fitted, and to each page of ROM that has traps. */
  private fittedSlots = 0;
  private trapPages = 0;
  private savedExpansion: readonly Uint8Array[] = [];
  /** By quarter, what to add to an address to find it in `bytes`. */
  private readonly readShifts: Int32Array;
  private readonly writeShifts: Int32Array;
  /** The pages of `bytes` that hold the two ROMs. */
  private lowerRom = LOWER_ROM;
  private upperRom = UPPER_ROMS;

  private observedBlocks = 0;
  private screenBlocks = 0;
  private watchedBlocks = 0;
  private registerBlocks = 0;
  private watchStart = 0;
  private watchEnd = 0;
  private onChange: ((offset: number) => void) | undefined = undefined;

  constructor(ramKilobytes: number, roms: RomSet, arena: SharedArena) {
    const { cartridge } = roms;
    // The address lines that a small cartridge does not use make its pages repeat.
    this.cartridgePages = cartridge ? 2 ** Math.ceil(Math.log2(Math.max(1, cartridge.length / ROM_SIZE))) : 0;
    this.wasm = arena.memory;
    this.bytes = arena.allocate(Uint8Array, offsetOfPage(CARTRIDGE + MOST_CARTRIDGE_PAGES));
    this.bytes.fill(0xff, LARGEST_RAM_SIZE, offsetOfPage(CARTRIDGE + this.cartridgePages));
    this.readShifts = arena.allocate(Int32Array, 4);
    this.writeShifts = arena.allocate(Int32Array, 4);
    this.ram = this.bytes.subarray(0, ramKilobytes * 1024);
    this.extraBlocks = (this.ram.length >> 16) - 1;
    this.roms = roms;
    for (const [page, rom] of [roms.lower, ...roms.upper].entries()) {
      if (!rom) continue;
      this.bytes.set(rom.bytes, offsetOfPage(page));
      if (page >= UPPER_ROMS) this.fittedSlots |= 1 << (page - UPPER_ROMS);
      if (rom.hasTraps) this.trapPages |= 1 << page;
    }
    if (cartridge) this.bytes.set(cartridge, offsetOfPage(CARTRIDGE));
    this.reset();
  }

  /** What the Z80 reads in a Plus's page of registers. */
  get registerPage(): Uint8Array {
    return this.bytes.subarray(REGISTERS_OFFSET, REGISTERS_OFFSET + PAGE_SIZE);
  }

  get showsRegisters(): boolean {
    return this.plusMapping >> 3 === SHOWS_REGISTERS;
  }

  reset(): void {
    this.mapPlus(0);
    this.selectUpperRom(0);
    this.enableRoms(true, true);
    this.configureRam(0);
  }

  /** As the Z80 sees it, ROMs included. */
  read(address: number): number {
    return this.bytes[address + this.readShifts[address >> 14]];
  }

  /** RAM through the current banking, under any ROM. */
  peek(address: number): number {
    return this.bytes[this.offsetOf(address)];
  }

  peekWord(address: number): number {
    return this.peek(address) | (this.peek((address + 1) & 0xffff) << 8);
  }

  write(address: number, byte: number): void {
    const offset = address + this.writeShifts[address >> 14];
    if (((this.observedBlocks >> (offset >> BLOCK_BITS)) & 1) === 0) this.bytes[offset] = byte;
    else this.writeObserved(offset, byte);
  }

  writeWord(address: number, word: number): void {
    this.write(address, word & 0xff);
    this.write((address + 1) & 0xffff, (word >> 8) & 0xff);
  }

  /** Where an address is in `ram`, under the current banking. */
  offsetOf(address: number): number {
    return address + this.writeShifts[address >> 14];
  }

  /** To be called before bytes that may be on screen are changed straight in `ram`. */
  beforeDirectWrite(): void {
    if (this.screenBlocks !== 0) this.screen?.catchUp();
  }

  /**
   * Has `write` report each byte that it changes from `ram[start]` up to `ram[end]`. Replaces the last watch.
   * `onChange` must not look at the machine, whose fields may be behind those of the compiled inner loop.
   */
  watch(start: number, end: number, onChange: (offset: number) => void): void {
    this.watchStart = start;
    this.watchEnd = end;
    this.onChange = onChange;
    this.watchedBlocks = blocksOf(start, end);
    this.joinObservers();
  }

  /** Has `write` warn the screen of changes in these 16 KB pages, a bit to each. */
  observeScreenPages(pages: number): void {
    this.screenBlocks = ((pages & 1) | ((pages & 2) << 1) | ((pages & 4) << 2) | ((pages & 8) << 3)) * 3;
    this.joinObservers();
  }

  hasTrapsAt(address: number): boolean {
    const page = (address + this.readShifts[address >> 14] - LARGEST_RAM_SIZE) >> 14;
    return page >= LOWER_ROM && page < EMPTY && ((this.trapPages >> page) & 1) !== 0;
  }

  /** Bits 3 to 5 choose a block of 64 KB, among those that there are. Has no effect with 64 KB. */
  configureRam(configuration: number): void {
    const blocks = this.extraBlocks;
    const block = blocks > 1 ? ((configuration >> 3) & 7) % blocks : 0;
    this.ramConfiguration = blocks > 0 ? (block << 3) | (configuration & 7) : 0;
    for (let quarter = 0; quarter < 4; quarter++) {
      const bank = BANKS[(this.ramConfiguration & 7) * 4 + quarter];
      this.writeShifts[quarter] = (bank + (bank < 4 ? 0 : block * 4) - quarter) * PAGE_SIZE;
    }
    if (this.showsRegisters) this.writeShifts[1] = REGISTERS_OFFSET - PAGE_SIZE;
    this.mapRoms();
  }

  enableRoms(lower: boolean, upper: boolean): void {
    this.lowerRomEnabled = lower;
    this.upperRomEnabled = upper;
    this.mapRoms();
  }

  selectUpperRom(select: number): void {
    const isFitted = select < UPPER_ROM_SLOTS && (this.fittedSlots >> select) & 1;
    this.upperRomSelect = select;
    if (select & SELECTS_CARTRIDGE && this.asic) this.upperRom = this.cartridgePage(select);
    else this.upperRom = UPPER_ROMS + (isFitted ? select : BASIC_ROM_SLOT);
    this.mapRoms();
  }

  mapPlus(mapping: number): void {
    this.plusMapping = mapping & 31;
    this.lowerRom = this.cartridgePage(mapping & 7);
    this.registerBlocks = this.showsRegisters ? blocksOf(REGISTERS_OFFSET, REGISTERS_OFFSET + PAGE_SIZE) : 0;
    this.joinObservers();
    this.configureRam(this.ramConfiguration);
  }

  save(): MemoryState {
    const { ramConfiguration, lowerRomEnabled, upperRomEnabled, upperRomSelect, plusMapping } = this;
    const ram = this.ram.slice(0, BUILT_IN_RAM_SIZE);
    const expansion = copyPages(this.ram.subarray(BUILT_IN_RAM_SIZE), this.savedExpansion);
    this.savedExpansion = expansion;
    return { ram, expansion, ramConfiguration, lowerRomEnabled, upperRomEnabled, upperRomSelect, plusMapping };
  }

  restore(state: MemoryState): void {
    this.ram.set(state.ram);
    joinPages(state.expansion, this.ram.subarray(BUILT_IN_RAM_SIZE));
    this.savedExpansion = state.expansion;
    this.mapPlus(this.asic ? state.plusMapping : 0);
    this.selectUpperRom(state.upperRomSelect);
    this.enableRoms(state.lowerRomEnabled, state.upperRomEnabled);
    this.configureRam(state.ramConfiguration);
    if (this.watchEnd > this.watchStart) this.onChange?.(this.watchStart);
  }

  private cartridgePage(select: number): number {
    const page = select % MOST_CARTRIDGE_PAGES;
    if (this.cartridgePages > 0) return CARTRIDGE + (page % this.cartridgePages);
    if (page === LOWER_ROM_PAGE) return LOWER_ROM;
    if (page === BASIC_ROM_PAGE) return UPPER_ROMS + BASIC_ROM_SLOT;
    return page === DISC_ROM_PAGE ? UPPER_ROMS + DISC_ROM_SLOT : EMPTY;
  }

  private joinObservers(): void {
    this.observedBlocks = this.watchedBlocks | this.screenBlocks | this.registerBlocks;
  }

  private mapRoms(): void {
    const { readShifts, writeShifts } = this;
    const lowerQuarter = this.showsRegisters ? 0 : this.plusMapping >> 3;
    for (let quarter = 0; quarter < 4; quarter++) readShifts[quarter] = writeShifts[quarter];
    if (this.lowerRomEnabled) readShifts[lowerQuarter] = offsetOfPage(this.lowerRom - lowerQuarter);
    if (this.upperRomEnabled) readShifts[3] = offsetOfPage(this.upperRom - 3);
  }

  private writeObserved(offset: number, byte: number): void {
    if (offset >= REGISTERS_OFFSET) {
      this.asic?.writeRegister(offset - REGISTERS_OFFSET, byte);
      return;
    }
    if (this.bytes[offset] === byte) return;
    if (offset < VIDEO_RAM_SIZE && (this.screenBlocks >> (offset >> BLOCK_BITS)) & 1) this.screen?.beforeWrite(offset);
    this.bytes[offset] = byte;
    if (offset < this.watchEnd && offset >= this.watchStart) this.reportChange(offset);
  }

  private reportChange(offset: number): void {
    this.onChange?.(offset);
  }
}
