export const STROBE = 0x80;
/** About a thousand pages. A printer that has run out of paper stays busy. */
const PAPER_BYTES = 4 << 20;

/** A printer on the seven-bit Centronics port. */
export class Printer {
  connected = false;
  /** The port's latch. */
  latch = 0;
  private printed: number[] = [];

  get busy(): boolean {
    return !this.connected || this.printed.length >= PAPER_BYTES;
  }

  /** How many bytes have been printed. */
  get length(): number {
    return this.printed.length;
  }

  get output(): Uint8Array {
    return Uint8Array.from(this.printed);
  }

  tearOff(): void {
    this.printed = [];
  }

  write(byte: number): void {
    if (byte & ~this.latch & STROBE) this.print(byte & ~STROBE);
    this.latch = byte;
  }

  print(character: number): void {
    if (!this.busy) this.printed.push(character);
  }
}
