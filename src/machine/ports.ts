// The I/O map. Each device answers to one address bit being low, so one port can reach several.
import { LOWER_ROM_OFF, UPPER_ROM_OFF } from '../chips/gate-array/gate-array.ts';
import type { Cpc } from './cpc.ts';
import { NOT_DISC, NOT_PPI, readsVsync, writesToPeripheral } from './peripherals.ts';

const NOT_GATE_ARRAY = 0x8000;
const NOT_CRTC = 0x4000;
const NOT_ROM_SELECT = 0x2000;
const STATUS_PORT_HIGH = 0xf5;

const [CRTC_SELECT, CRTC_WRITE, CRTC_STATUS, CRTC_READ] = [0, 1, 2, 3];
const [SELECT_PEN, SET_COLOUR, CONFIGURE, BANK_RAM] = [0, 1, 2, 3];
/** On an unlocked Plus, this bit turns a write of the configuration into one of the second mapping register. */
const MAPS_PLUS = 0x20;

function writeGateArray(cpc: Cpc, byte: number, isLate: boolean): void {
  const { gateArray } = cpc;
  const command = byte >> 6;
  if (command === SELECT_PEN) {
    gateArray.selectPen(byte);
  } else if (command === SET_COLOUR) {
    cpc.video.setColour(byte);
  } else if (command === CONFIGURE && byte & MAPS_PLUS && cpc.asic && cpc.lock.isOpen) {
    cpc.memory.mapPlus(byte);
  } else if (command === CONFIGURE) {
    cpc.video.configureGateArray(byte, isLate);
    cpc.memory.enableRoms(!(byte & LOWER_ROM_OFF), !(byte & UPPER_ROM_OFF));
  }
}

function readCrtc(cpc: Cpc, line: number): number {
  if (line < CRTC_STATUS) return 0xff;
  cpc.video.catchUp();
  return line === CRTC_READ ? cpc.crtc.read() : cpc.crtc.readStatus();
}

function writeCrtc(cpc: Cpc, line: number, byte: number, isLate: boolean): void {
  if (line === CRTC_SELECT) {
    cpc.crtc.select(byte);
    cpc.lock.send(byte);
  } else if (line === CRTC_WRITE) {
    cpc.video.writeCrtc(byte, isLate);
  }
}

/** The ASIC takes an IN from one of its ports for writing as an OUT of whatever is on the data bus. */
function writeByReading(cpc: Cpc, port: number, line: number, byte: number): number {
  if (!(port & NOT_CRTC)) {
    writeCrtc(cpc, line, byte, false);
    return line < CRTC_STATUS ? byte : 0xff;
  }
  if (port & NOT_GATE_ARRAY) return 0xff;
  writeGateArray(cpc, byte, false);
  return byte;
}

export function readPort(cpc: Cpc, port: number): number {
  const line = (port >> 8) & 3;
  const undriven = cpc.plusBus ? writeByReading(cpc, port, line, cpc.plusBus.floatingByte) : 0xff;
  let byte = port & NOT_PPI ? undriven : 0xff;
  if (!(port & NOT_CRTC)) byte &= readCrtc(cpc, line);
  return byte & cpc.peripherals.input(port, readsVsync(port) && cpc.video.readVsync() ? 1 : 0);
}

/** Only the wait for VSYNC: its start is a deadline, and the tape is still. */
export function isSteadyPort(cpc: Cpc, port: number): boolean {
  const isStatus = port >> 8 === STATUS_PORT_HIGH && (port & NOT_DISC) !== 0;
  return isStatus && !cpc.crtc.vsyncRunning && !cpc.peripherals.isTapeMoving();
}

export function writePort(cpc: Cpc, port: number, byte: number, isLate: boolean): void {
  if (!(port & NOT_GATE_ARRAY)) {
    if (byte >> 6 === BANK_RAM) cpc.memory.configureRam(byte);
    else if (port & NOT_CRTC) writeGateArray(cpc, byte, isLate);
  }
  if (!(port & NOT_CRTC)) writeCrtc(cpc, (port >> 8) & 3, byte, isLate);
  if (!(port & NOT_ROM_SELECT)) cpc.memory.selectUpperRom(byte);
  if (writesToPeripheral(port)) cpc.peripherals.output(port, byte);
}
