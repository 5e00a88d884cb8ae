// What the PPI's pins are joined to: the AY, the keyboard, VSYNC, the printer and the tape.
import { CONTROL, PORT_A, PORT_B, SETS_MODE } from '../chips/ppi/ppi.ts';
import type { Cpc } from './cpc.ts';

const [AY_READ, AY_WRITE, AY_SELECT] = [1, 2, 3];

// The PPI's port B, whose lowest bit is VSYNC.
const AMSTRAD_AT_50_HZ = 0x1e;
const PRINTER_BUSY = 0x40;
// The PPI's port C.
const KEYBOARD_LINE = 0x0f;
const TAPE_MOTOR = 0x10;
const TAPE_WRITE = 0x20;

function readAy(cpc: Cpc): number {
  const control = cpc.ppi.outputC;
  return control >> 6 === AY_READ ? cpc.ay.read(cpc.ay.selected, cpc.keyboard.read(control & KEYBOARD_LINE)) : 0xff;
}

function readStatusPins(cpc: Cpc, vsync: number): number {
  return vsync | AMSTRAD_AT_50_HZ | (cpc.printer.busy ? PRINTER_BUSY : 0) | (cpc.tape.readLevel() << 7);
}

export function readPpi(cpc: Cpc, port: number, vsync: number): number {
  if (port === PORT_B) return cpc.ppi.read(port, readStatusPins(cpc, vsync));
  return cpc.ppi.read(port, port === PORT_A ? readAy(cpc) : 0xff);
}

export function writePpi(cpc: Cpc, port: number, byte: number): void {
  const { ppi, ay } = cpc;
  const before = ppi.outputC;
  ppi.write(port, byte);
  const control = ppi.outputC;
  // A new mode word clears port A a moment before port C, so an AY that was being written to takes a zero.
  if (port === CONTROL && byte & SETS_MODE && before >> 6 === AY_WRITE && !cpc.plus) ay.write(ay.selected, 0);
  if (control >> 6 === AY_SELECT) ay.selected = ppi.outputA;
  else if (control >> 6 === AY_WRITE) ay.write(ay.selected, ppi.outputA);
  if ((control ^ before) & KEYBOARD_LINE) cpc.keyboard.changeLine();
  if ((control ^ before) & TAPE_MOTOR) cpc.tape.setMotor((control & TAPE_MOTOR) !== 0);
  if ((control ^ before) & TAPE_WRITE) cpc.tape.writeLevel(control & TAPE_WRITE ? 1 : 0);
}
