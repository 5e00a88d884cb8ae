import { CONTROL, PORT_A, PORT_B, Ppi, SETS_MODE } from '../ppi/ppi.ts';

const PORT_C = 2;
const A_IS_INPUT = 0x10;

/** The Plus's imitation of the 8255. Only port A has a direction, and a new mode word clears nothing. */
export class AsicPpi extends Ppi {
  override get outputC(): number {
    return this.latches[PORT_C];
  }

  override reset(): void {
    super.reset();
    this.latches.fill(0);
  }

  override read(port: number, pins: number): number {
    const aIsInput = (this.control & A_IS_INPUT) !== 0;
    if (port === CONTROL) return aIsInput ? 0xff : 0;
    return port === PORT_B || (port === PORT_A && aIsInput) ? pins : this.latches[port];
  }

  override write(port: number, byte: number): void {
    if (port !== CONTROL) this.latches[port] = byte;
    else if (byte & SETS_MODE) this.control = byte;
    else super.write(port, byte);
  }
}
