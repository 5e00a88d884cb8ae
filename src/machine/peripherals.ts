import { PORT_B } from '../chips/ppi/ppi.ts';
import type { Cpc } from './cpc.ts';
import { PORT } from './port-addresses.ts';
import { readPpi, writePpi } from './ppi-wiring.ts';

const NOT_PRINTER = 0x1000;
export const NOT_PPI = 0x0800;
export const NOT_DISC = 0x0480;

export const writesToPeripheral = (port: number): boolean => !(port & NOT_PRINTER && port & NOT_PPI && port & NOT_DISC);

export const readsVsync = (port: number): boolean => !(port & NOT_PPI) && ((port >> 8) & 3) === PORT_B;

/**
 * The devices that have no part in the picture or in paging: the PPI and what is behind it, the printer, the discs and
 * the expansions. Of the Z80, the memory and the video they may use only the time, because the compiled inner loop
 * brings nothing else up to date before it calls them.
 */
export class Peripherals {
  private readonly cpc: Cpc;

  constructor(cpc: Cpc) {
    this.cpc = cpc;
  }

  /** `vsync` is the CRTC's pin, 0 or 1. */
  input(port: number, vsync: number): number {
    const { cpc } = this;
    // The SYMBiFACE decodes the whole address, and no other device answers to this one.
    if (port === PORT.SYMBIFACE_MOUSE) return cpc.expansions.symbifaceMouse?.read() ?? 0xff;
    let byte = 0xff;
    if (!(port & NOT_PPI)) byte &= readPpi(cpc, (port >> 8) & 3, vsync);
    if (!(port & NOT_DISC) && cpc.hasDiscInterface) byte &= cpc.discInterface.input(port);
    return byte;
  }

  output(port: number, byte: number): void {
    const { cpc } = this;
    if (!(port & NOT_PRINTER)) this.writePrinter(byte);
    if (!(port & NOT_PPI)) writePpi(cpc, (port >> 8) & 3, byte);
    if (!(port & NOT_DISC) && cpc.hasDiscInterface) cpc.discInterface.output(port, byte);
  }

  isTapeMoving(): boolean {
    return this.cpc.tape.motorOn;
  }

  /** For a Plus's DMA, which goes round the PPI. */
  writeSoundRegister(register: number, byte: number): void {
    this.cpc.ay.write(register, byte);
  }

  private writePrinter(byte: number): void {
    const { expansions, printer, now } = this.cpc;
    if (expansions.digiblaster) expansions.digiblaster.write(byte, now, printer);
    else printer.write(byte);
  }
}
