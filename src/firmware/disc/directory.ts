import { ENTRY, ENTRY_SIZE, EXTENTS_IN_MODULE, isReadOnly } from '../../formats/amsdos/directory.ts';
import { FILLER, RECORD_SIZE } from '../../formats/amsdos/formats.ts';
import { BlockMap } from './block-map.ts';
import { DISC_COSTS } from './costs.ts';
import type { Driver } from './driver.ts';
import { badCommand, ERROR, Failure } from './errors.ts';
import { entryMatches, type FileName, storeName } from './file-name.ts';
import { activeHeaderOf, parameterHeaderOf } from './parameters.ts';
import type { Ram } from './ram.ts';
import { type Records, WRITE } from './records.ts';
import type { Steps } from './steps.ts';
import { CLOSED, DPH, DRIVES, FILE, WORKSPACE, XDPB } from './variables.ts';

const ENTRIES_IN_RECORD = RECORD_SIZE / ENTRY_SIZE;

/** The directory of the active drive, by the parameters in RAM, which programs change. */
export class Directory {
  readonly blocks: BlockMap;
  private readonly steps: Steps;
  private readonly ram: Ram;
  private readonly driver: Driver;
  private readonly records: Records;

  constructor(steps: Steps, driver: Driver, records: Records) {
    this.blocks = new BlockMap(steps.ram);
    this.steps = steps;
    this.ram = steps.ram;
    this.driver = driver;
    this.records = records;
  }

  get drive(): number {
    return this.ram.byte(this.ram.at(WORKSPACE.activeDrive));
  }

  /** How many entries need looking at: none after them is in use. */
  get entriesUsed(): number {
    return this.ram.word(this.header + DPH.entriesUsed);
  }

  /** How many 16 KB extents an entry covers, less one. */
  get extentMask(): number {
    return this.ram.byte(this.parameters + XDPB.extentMask);
  }

  /** Makes a drive the active one. A disc with a file open on it must stay the same, so only others are looked at. */
  select(drive: number): void {
    const { ram } = this;
    if (drive >= DRIVES) throw badCommand();
    const inUse = this.openFilesOn(drive).length > 0;
    if (!inUse) {
      this.records.flush();
      this.driver.detectFormat(drive, ERROR.badCommand);
    }
    ram.setByte(ram.at(WORKSPACE.activeDrive), drive);
    ram.setWord(ram.at(WORKSPACE.activeHeader), parameterHeaderOf(ram, drive));
    ram.setFlag(ram.at(WORKSPACE.loggingIn), !inUse);
  }

  /**
   * As `find`, for the first search after `select`, which must be run to its end. On the way it learns which blocks are
   * used, or with a file open sees that the disc is the same.
   */
  *logIn(name: FileName, first = 0): Generator<[entry: number, index: number]> {
    const { ram } = this;
    if (first === 0 && this.isLoggingIn) this.forgetDisc();
    let given = first;
    for (let index = first; index < (this.isLoggingIn ? this.capacity : this.entriesUsed); index++) {
      if (!this.reach(index, index === first) && !this.isLoggingIn) {
        for (const closed of this.closeFiles()) this.steps.say(ERROR.discChanged, closed, this.drive << 8);
        this.forgetDisc();
        [given, index] = [index, -1];
        continue;
      }
      const entry = this.addressOf(index);
      if (this.isLoggingIn && ram.byte(entry) !== FILLER) {
        ram.setWord(this.header + DPH.entriesUsed, index + 1);
        this.steps.charge(DISC_COSTS.usedEntry);
        this.blocks.markEntry(entry, true);
      }
      if (index >= given && entryMatches(ram, entry, name)) yield [entry, index];
    }
  }

  /** The addresses of the entries that match, from number `first` on, each with its number. Each is valid until the next. */
  *find(name: FileName, first = 0): Generator<[entry: number, index: number]> {
    for (let index = first; index < this.entriesUsed; index++) {
      const entry = this.visit(index, index === first);
      if (entryMatches(this.ram, entry, name)) yield [entry, index];
    }
  }

  /** The entry that covers an extent of a file. */
  findExtent(name: FileName, extent: number): [entry: number, index: number] | undefined {
    for (const found of this.find(name)) {
      if (this.coversExtent(found[0], extent)) return found;
    }
    return undefined;
  }

  coversExtent(entry: number, extent: number): boolean {
    const low = (this.ram.byte(entry + ENTRY.extent) ^ (extent % EXTENTS_IN_MODULE)) & ~this.extentMask;
    return low === 0 && this.ram.byte(entry + ENTRY.module) === Math.floor(extent / EXTENTS_IN_MODULE);
  }

  findAny(name: FileName): number | undefined {
    for (const [entry] of this.find(name)) return entry;
    return undefined;
  }

  isReadOnly(entry: number): boolean {
    return isReadOnly(this.ram.bytes(entry, ENTRY_SIZE));
  }

  /** Copies an entry into the first free place. Doing so twice adds it once. */
  add(source: number): void {
    const { ram } = this;
    const wanted = ram.bytes(source, ENTRY_SIZE);
    for (let index = 0; index < this.capacity; index++) {
      const entry = this.visit(index);
      if (ram.byte(entry) !== FILLER && !wanted.every((byte, at) => byte === ram.byte(entry + at))) continue;
      ram.setBytes(entry, wanted);
      ram.setWord(this.header + DPH.entriesUsed, Math.max(this.entriesUsed, index + 1));
      this.writeBack(index);
      return;
    }
    throw new Failure(ERROR.directoryFull);
  }

  eraseEntry(entry: number, index: number): void {
    this.blocks.markEntry(entry, false);
    this.ram.setByte(entry, FILLER);
    this.writeBack(index);
  }

  /** The new name has no attributes. */
  renameEntry(entry: number, index: number, name: FileName): void {
    storeName(this.ram, entry, name);
    this.writeBack(index);
  }

  private get header(): number {
    return activeHeaderOf(this.ram);
  }

  private get buffer(): number {
    return this.ram.word(this.header + DPH.directoryRecord);
  }

  private get parameters(): number {
    return this.ram.word(this.header + DPH.parameters);
  }

  private get capacity(): number {
    return this.ram.word(this.parameters + XDPB.lastEntry) + 1;
  }

  private openFilesOn(drive: number): number[] {
    const files = [WORKSPACE.inputFile, WORKSPACE.outputFile].map((offset) => this.ram.at(offset));
    return files.filter((file) => this.ram.byte(file + FILE.drive) === drive);
  }

  private get isLoggingIn(): boolean {
    return this.ram.byte(this.ram.at(WORKSPACE.loggingIn)) !== 0;
  }

  private forgetDisc(): void {
    this.ram.setFlag(this.ram.at(WORKSPACE.loggingIn), true);
    this.ram.setWord(this.header + DPH.entriesUsed, 0);
    this.blocks.clear();
    this.steps.charge(DISC_COSTS.logIn);
  }

  /** Closes the files on the active drive, and gives the addresses of their names. */
  private closeFiles(): number[] {
    const files = this.openFilesOn(this.drive);
    for (const file of files) this.ram.setByte(file + FILE.drive, CLOSED);
    return files.map((file) => file + FILE.entry + ENTRY.name);
  }

  private addressOf(index: number): number {
    return this.buffer + (index % ENTRIES_IN_RECORD) * ENTRY_SIZE;
  }

  /** Gives an entry's address. Open files must not go on if the disc turns out to be another. */
  private visit(index: number, resuming = false): number {
    const [name, ...others] = this.reach(index, resuming) ? [] : this.closeFiles();
    for (const other of others) this.steps.say(ERROR.discChanged, other, this.drive << 8);
    if (name !== undefined) throw new Failure(ERROR.discChanged, name);
    return this.addressOf(index);
  }

  /** Reads an entry's record if it is not there already. Returns false if its sum is not what it was. */
  private reach(index: number, resuming: boolean): boolean {
    this.steps.charge(DISC_COSTS.directoryEntry);
    if (!resuming && index % ENTRIES_IN_RECORD > 0) return true;
    const record = Math.floor(index / ENTRIES_IN_RECORD);
    // A search starts from the disc, not the buffer, so that a change of disc is noticed.
    if (index === 0) this.records.flush();
    this.records.select(this.drive, record);
    this.records.read(this.buffer);
    return this.noteChecksum(record);
  }

  private writeBack(index: number): void {
    const record = Math.floor(index / ENTRIES_IN_RECORD);
    this.records.select(this.drive, record);
    this.records.write(this.buffer, WRITE.directory);
    this.noteChecksum(record);
  }

  private noteChecksum(record: number): boolean {
    const { ram } = this;
    if (record >= ram.word(this.parameters + XDPB.checksumCount)) return true;
    const sum = ram.bytes(this.buffer, RECORD_SIZE).reduce((total, byte) => total + byte, 0) & 0xff;
    const address = ram.word(this.header + DPH.checksums) + record;
    const same = ram.byte(address) === sum;
    ram.setByte(address, sum);
    this.steps.charge(DISC_COSTS.checksum);
    return same;
  }
}
