import type { Block } from './program.ts';

export const MEMORY_SIZE = 0x10000;

/** The 64 KB that one pass fills. */
export class Output {
  readonly memory = new Uint8Array(MEMORY_SIZE);
  private readonly isWritten = new Uint8Array(MEMORY_SIZE);
  /** Where the next byte runs, and where it is stored. */
  address = 0;
  storeAt = 0;
  hasOrigin = false;
  /** The last address that may be filled. */
  limit = MEMORY_SIZE - 1;
  /** Off after NOCODE, when labels are given addresses but nothing is stored. */
  isOn = true;

  moveTo(address: number, storeAt = address): void {
    [this.address, this.storeAt, this.hasOrigin] = [address, storeAt, true];
  }

  fits(length: number): boolean {
    return !this.isOn || this.storeAt + length <= this.limit + 1;
  }

  wouldOverwrite(length: number): boolean {
    return this.isOn && this.isWritten.subarray(this.storeAt, this.storeAt + length).includes(1);
  }

  put(bytes: readonly number[]): void {
    if (this.isOn && this.fits(bytes.length) && bytes.length > 0) {
      this.memory.set(bytes, this.storeAt);
      this.isWritten.fill(1, this.storeAt, this.storeAt + bytes.length);
    }
    this.address += bytes.length;
    this.storeAt += bytes.length;
  }

  blocks(): Block[] {
    const blocks: Block[] = [];
    for (let address = this.isWritten.indexOf(1); address >= 0; ) {
      const end = this.isWritten.indexOf(0, address);
      blocks.push({ address, bytes: this.memory.slice(address, end < 0 ? MEMORY_SIZE : end) });
      address = end < 0 ? end : this.isWritten.indexOf(1, end);
    }
    return blocks;
  }
}
