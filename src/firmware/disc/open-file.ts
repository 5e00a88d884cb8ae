import { ENTRY, ENTRY_SIZE, EXTENTS_IN_MODULE, RECORDS_IN_EXTENT } from '../../formats/amsdos/directory.ts';
import type { Directory } from './directory.ts';
import { ERROR, Failure } from './errors.ts';
import { type FileName, nameAt, storeName } from './file-name.ts';
import type { Ram } from './ram.ts';
import { type Records, WRITE } from './records.ts';
import { CLOSED, FILE, STREAM, USE } from './variables.ts';

/** The input or the output file, as a row of records, and the stream that goes with it. */
export class AmsdosFile {
  private readonly ram: Ram;
  private readonly directory: Directory;
  private readonly records: Records;
  private readonly fileOffset: number;
  private readonly streamOffset: number;

  constructor(ram: Ram, directory: Directory, records: Records, fileOffset: number, streamOffset: number) {
    this.ram = ram;
    this.directory = directory;
    this.records = records;
    this.fileOffset = fileOffset;
    this.streamOffset = streamOffset;
  }

  get drive(): number {
    return this.ram.byte(this.file + FILE.drive);
  }

  get isOpen(): boolean {
    return this.drive !== CLOSED;
  }

  /** The address of the directory entry of the current extent. */
  get entry(): number {
    return this.file + FILE.entry;
  }

  get name(): FileName {
    return nameAt(this.ram, this.entry, this.drive);
  }

  /** How many records have been read or written. */
  get position(): number {
    return this.ram.triple(this.file + FILE.records);
  }
  set position(records: number) {
    this.ram.setTriple(this.file + FILE.records, records);
  }

  get stream(): number {
    return this.ram.at(this.streamOffset);
  }

  get header(): number {
    return this.stream + STREAM.header;
  }

  requireClosed(): void {
    if (this.isOpen) throw new Failure(ERROR.wrongState);
  }

  requireOpen(): void {
    if (!this.isOpen) throw new Failure(ERROR.wrongState);
  }

  /** A stream is used by characters or all at once, never both. */
  use(way: number): void {
    this.requireOpen();
    const current = this.ram.byte(this.stream + STREAM.use);
    if (current !== USE.opened && current !== way) throw new Failure(ERROR.wrongState);
    if (current !== way) this.ram.setByte(this.stream + STREAM.use, way);
  }

  open(name: FileName, buffer: number): void {
    const { ram } = this;
    ram.clear(this.file, FILE.size);
    ram.setByte(this.file + FILE.drive, name.drive);
    storeName(ram, this.entry, name);
    ram.clear(this.stream, STREAM.size);
    ram.setWord(this.stream + STREAM.buffer, buffer);
    ram.setWord(this.stream + STREAM.next, buffer);
  }

  close(): void {
    this.ram.setByte(this.file + FILE.drive, CLOSED);
  }

  /** Returns false at the end of the file. */
  readRecord(address: number): boolean {
    const { ram, directory, position } = this;
    const extent = Math.floor(position / RECORDS_IN_EXTENT);
    if (position > 0 && this.placeInEntry === 0) {
      const found = directory.findExtent(this.name, extent);
      if (!found) return false;
      ram.copy(found[0], this.entry, ENTRY_SIZE);
    }
    const earlierExtents = ram.byte(this.entry + ENTRY.extent) & directory.extentMask;
    if (this.placeInEntry >= earlierExtents * RECORDS_IN_EXTENT + ram.byte(this.entry + ENTRY.records)) return false;
    const block = directory.blocks.blockAt(
      this.entry,
      Math.floor(this.placeInEntry / directory.blocks.recordsPerBlock),
    );
    if (block === 0) return false;
    this.selectRecord(block);
    this.records.read(address);
    // Read again, since the record may have landed on these very variables.
    this.position++;
    return true;
  }

  /** An entry goes into the directory only when it is full and more follows, or when the file is closed. */
  writeRecord(address: number): void {
    const { ram, directory, position } = this;
    const extent = Math.floor(position / RECORDS_IN_EXTENT);
    if (this.placeInEntry === 0 && ram.byte(this.entry + ENTRY.records) > 0) {
      directory.add(this.entry);
      ram.clear(this.entry + ENTRY.records, ENTRY_SIZE - ENTRY.records);
    }
    const slot = Math.floor(this.placeInEntry / directory.blocks.recordsPerBlock);
    const known = directory.blocks.blockAt(this.entry, slot);
    this.selectRecord(known || directory.blocks.allocate(this.entry, slot));
    this.records.write(address, known ? WRITE.deferred : WRITE.newBlock);
    ram.setByte(this.entry + ENTRY.extent, extent % EXTENTS_IN_MODULE);
    ram.setByte(this.entry + ENTRY.module, Math.floor(extent / EXTENTS_IN_MODULE));
    ram.setByte(this.entry + ENTRY.records, (position % RECORDS_IN_EXTENT) + 1);
    this.position = position + 1;
  }

  private get file(): number {
    return this.ram.at(this.fileOffset);
  }

  private get placeInEntry(): number {
    return this.position % (RECORDS_IN_EXTENT * (this.directory.extentMask + 1));
  }

  private selectRecord(block: number): void {
    const { recordsPerBlock } = this.directory.blocks;
    this.records.select(this.directory.drive, block * recordsPerBlock + (this.position % recordsPerBlock));
  }
}
