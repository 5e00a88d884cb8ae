/**
 * The 8255 peripheral interface: three ports, each set as input or output.
 *
 * A CPC is not wired for the handshaking modes 1 and 2. Nothing ever strobes or acknowledges, so they only take over
 * some bits of port C and hold them still.
 *
 * Sources: Intel's data sheet, and the results that Kevin Thacker's 8255 test records from real machines.
 * Not emulated: port B's handshake, and reading the control register, which differs from maker to maker.
 */
import { restoreFields, saveFields } from '../fields.ts';

export const PORT_A = 0;
export const PORT_B = 1;
const PORT_C = 2;
export const CONTROL = 3;

export const SETS_MODE = 0x80;
const A_IN_MODE_2 = 0x40;
const A_IN_MODE_1 = 0x20;
const A_IS_INPUT = 0x10;
const C_HIGH_IS_INPUT = 0x08;
const B_IS_INPUT = 0x02;
const C_LOW_IS_INPUT = 0x01;
const ALL_INPUTS = 0x9b;

// Port C's bits while port A shakes hands. A read shows an interrupt enable in place of each line that comes in.
const OUTPUT_EMPTY = 0x80;
const ACKNOWLEDGE = 0x40;
const INPUT_FULL = 0x20;
const STROBE = 0x10;
const INTERRUPT = 0x08;
const OUTPUT_HANDSHAKE = OUTPUT_EMPTY | ACKNOWLEDGE | INTERRUPT;
const INPUT_HANDSHAKE = INPUT_FULL | STROBE | INTERRUPT;

/** Where a CPC's circuits pull port C's lines when nothing drives them. */
const C_AT_REST = 0x2f;

const SAVED = ['latches', 'control'] as const;

export type PpiState = Pick<Ppi, (typeof SAVED)[number]>;

export class Ppi {
  /** What was last written to A, B and C. */
  readonly latches = new Uint8Array(3);
  control = ALL_INPUTS;

  /** Port A's pins, which float high while it is an input. */
  get outputA(): number {
    return this.control & A_IS_INPUT ? 0xff : this.latches[PORT_A];
  }

  /** Port C's pins. */
  get outputC(): number {
    const handshake = this.handshakeMask();
    const inputs = (this.inputMask(PORT_C) & ~handshake) | (handshake & (ACKNOWLEDGE | STROBE));
    // Strobe and acknowledge rest low, which is their active level, so the input is always full and the output empty.
    const outputs = (this.latches[PORT_C] & ~handshake) | (handshake & (OUTPUT_EMPTY | INPUT_FULL));
    return (C_AT_REST & inputs) | (outputs & ~inputs);
  }

  reset(): void {
    this.write(CONTROL, ALL_INPUTS);
  }

  /** `pins` is what the outside puts on port A or B. */
  read(port: number, pins: number): number {
    if (port === CONTROL) return 0xff;
    if (port === PORT_C) return this.outputC | (this.latches[PORT_C] & this.handshakeMask() & (ACKNOWLEDGE | STROBE));
    const inputs = this.inputMask(port);
    return (pins & inputs) | (this.latches[port] & ~inputs);
  }

  write(port: number, byte: number): void {
    if (port === PORT_C && this.handshakeMask()) {
      // The upper half belongs to port A's group, and is then reached only one bit at a time.
      this.latches[port] = (this.latches[port] & 0xf0) | (byte & 0x0f);
    } else if (port !== CONTROL) {
      this.latches[port] = byte;
    } else if (byte & SETS_MODE) {
      this.control = byte;
      this.latches[PORT_A] = this.latches[PORT_B] = this.latches[PORT_C] = 0;
    } else {
      const bit = 1 << ((byte >> 1) & 7);
      this.latches[PORT_C] = byte & 1 ? this.latches[PORT_C] | bit : this.latches[PORT_C] & ~bit;
    }
  }

  save(): PpiState {
    return saveFields(this, SAVED);
  }

  restore(state: PpiState): void {
    restoreFields(this as Ppi, SAVED, state);
  }

  /** The bits of port C that port A's mode has taken over. */
  private handshakeMask(): number {
    const { control } = this;
    if (control & A_IN_MODE_2) return INPUT_HANDSHAKE | OUTPUT_HANDSHAKE;
    if (!(control & A_IN_MODE_1)) return 0;
    return control & A_IS_INPUT ? INPUT_HANDSHAKE : OUTPUT_HANDSHAKE;
  }

  private inputMask(port: number): number {
    const control = this.control;
    if (port === PORT_C) return (control & C_HIGH_IS_INPUT ? 0xf0 : 0) | (control & C_LOW_IS_INPUT ? 0x0f : 0);
    return control & (port === PORT_A ? A_IS_INPUT : B_IS_INPUT) ? 0xff : 0;
  }
}
