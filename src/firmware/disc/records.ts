import { RECORD_SIZE } from '../../formats/amsdos/formats.ts';
import { DISC_COSTS } from './costs.ts';
import type { Driver } from './driver.ts';
import { parametersOf } from './parameters.ts';
import type { Ram } from './ram.ts';
import type { Steps } from './steps.ts';
import { BIOS, WORKSPACE, XDPB } from './variables.ts';

/** As CP/M tells its BIOS: a write that may wait, one that may not, and the first of a new block. */
export const WRITE = { deferred: 0, directory: 1, newBlock: 2 } as const;

/** Records of 128 bytes, through a buffer of one sector. */
export class Records {
  private readonly steps: Steps;
  private readonly ram: Ram;
  private readonly driver: Driver;

  constructor(steps: Steps, driver: Driver) {
    this.steps = steps;
    this.ram = steps.ram;
    this.driver = driver;
  }

  /** It lies in the same workspace as the drives' parameters, which under CP/M is not the usual one. */
  get buffer(): number {
    return this.ram.word(BIOS.parameterHeaders) - WORKSPACE.parameterHeaders + WORKSPACE.sectorBuffer;
  }

  /** Chooses a record by its number from the start of the directory. */
  select(drive: number, record: number): void {
    const { ram } = this;
    const parameters = parametersOf(ram, drive);
    const perTrack = Math.max(1, ram.word(parameters + XDPB.recordsPerTrack));
    const track = ram.word(parameters + XDPB.reservedTracks) + Math.floor(record / perTrack);
    ram.setBytes(BIOS.selected, [drive, track, record % perTrack]);
  }

  read(address: number): void {
    this.ram.setByte(BIOS.freshRecords, 0);
    this.ram.copy(this.bufferSelected(true), address, RECORD_SIZE);
  }

  write(address: number, kind: number): void {
    const { ram } = this;
    const fresh = this.takeFreshRecord(kind === WRITE.newBlock);
    ram.copy(address, this.bufferSelected(!fresh), RECORD_SIZE);
    ram.setFlag(BIOS.bufferChanged, true);
    if (kind === WRITE.directory) this.flush();
  }

  /** Writes the buffer out if it has changed, and forgets it. */
  flush(): void {
    const { ram } = this;
    const changed = ram.byte(BIOS.bufferValid) && ram.byte(BIOS.bufferChanged);
    this.discard();
    if (!changed) return;
    const [drive, track, sector] = ram.bytes(BIOS.buffered, 3);
    this.driver.writeSector(drive, track, this.idOf(drive, sector), this.buffer);
  }

  discard(): void {
    this.ram.setFlag(BIOS.bufferValid, false);
    this.ram.setFlag(BIOS.bufferChanged, false);
  }

  private idOf(drive: number, sector: number): number {
    return (this.ram.byte(parametersOf(this.ram, drive) + XDPB.firstSector) + sector) & 0xff;
  }

  /** Makes the buffer the selected record's sector, and gives the record's address in it. */
  private bufferSelected(needsReading: boolean): number {
    const { ram } = this;
    const [drive, track, record] = ram.bytes(BIOS.selected, 3);
    const perSector = Math.max(1, ram.byte(parametersOf(ram, drive) + XDPB.recordsPerSector));
    const sector = Math.floor(record / perSector);
    const { buffer } = this;
    const wanted = drive | (track << 8) | (sector << 16);
    if (!ram.byte(BIOS.bufferValid) || ram.triple(BIOS.buffered) !== wanted) {
      this.flush();
      ram.setTriple(BIOS.buffered, wanted);
      if (needsReading) this.driver.readSector(drive, track, this.idOf(drive, sector), buffer);
      ram.setFlag(BIOS.bufferValid, true);
    }
    this.steps.charge(DISC_COSTS.record);
    return buffer + (record % perSector) * RECORD_SIZE;
  }

  /** Whether the selected record comes next in a block that has never been written. */
  private takeFreshRecord(startsBlock: boolean): boolean {
    const { ram } = this;
    const [drive, track, record] = ram.bytes(BIOS.selected, 3);
    const parameters = parametersOf(ram, drive);
    let left = ram.triple(BIOS.nextFresh) === ram.triple(BIOS.selected) ? ram.byte(BIOS.freshRecords) : 0;
    if (startsBlock) left = 1 << ram.byte(parameters + XDPB.blockShift);
    const endsTrack = record + 1 >= ram.word(parameters + XDPB.recordsPerTrack);
    ram.setByte(BIOS.freshRecords, Math.max(0, left - 1));
    ram.setBytes(BIOS.nextFresh, endsTrack ? [drive, track + 1, 0] : [drive, track, record + 1]);
    return left > 0;
  }
}
