// Between the machine's chips and the fields of an SNA snapshot.
import { IO_PORT } from '../chips/ay/ay.ts';
import { REGISTER_MASKS } from '../chips/crtc/registers.ts';
import { CRTC_TYPES, type CrtcType } from '../chips/crtc/variants.ts';
import { LOWER_ROM_OFF, UPPER_ROM_OFF } from '../chips/gate-array/gate-array.ts';
import {
  SNA_IN_ADJUST,
  SNA_IN_HSYNC,
  SNA_IN_VSYNC,
  SNA_MACHINES,
  SNA_REGISTERS_AT,
  type Snapshot,
} from '../formats/sna.ts';
import type { Cpc } from '../machine/cpc.ts';
import { BUILT_IN_RAM_SIZE, type MemoryState, VIDEO_RAM_SIZE } from '../machine/memory.ts';
import type { ModelName, PlusModel } from '../machine/models.ts';
import { PORT } from '../machine/port-addresses.ts';
import { copyPages } from '../machine/shared-pages.ts';
import { applyPlusChunk, PLUS_CHUNK, takePlusChunk, usesPlus } from './snapshot-plus.ts';
import { modelOfRestarts } from './user-roms.ts';

type RegisterName = keyof typeof SNA_REGISTERS_AT;

const REGISTER_NAMES = Object.keys(SNA_REGISTERS_AT) as RegisterName[];
const HALT = 0x76;
/** By `machineType`, from 4 on. */
const FIRST_PLUS_MACHINE = 4;
const PLUS_MACHINES: readonly PlusModel[] = ['6128plus', '464plus', 'gx4000'];
const PPI_SETS_MODE = 0x80;

const usesBeyond = (snapshot: Snapshot, size: number): boolean =>
  snapshot.ram.subarray(size).some((byte) => byte !== 0 && byte !== 0xff);

const machineTypeOf = (snapshot: Snapshot): number => (snapshot.version >= 2 ? snapshot.machineType : -1);

/** The Plus that a snapshot was taken on, if it was. */
export function plusOfSnapshot(snapshot: Snapshot): PlusModel | undefined {
  const plus = PLUS_MACHINES[machineTypeOf(snapshot) - FIRST_PLUS_MACHINE];
  return plus ?? (usesPlus(snapshot.chunks.get(PLUS_CHUNK)) ? '6128plus' : undefined);
}

/** In kilobytes, and no less than `least`. Many tools pad 64 KB to 128, so only what is in those counts. */
export function ramOfSnapshot(snapshot: Snapshot, least: number): number {
  const held = snapshot.ram.length > BUILT_IN_RAM_SIZE || usesBeyond(snapshot, VIDEO_RAM_SIZE);
  return Math.max(least, held ? snapshot.ram.length / 1024 : 0);
}

/** The RAM of a snapshot, as a state holds it. */
export function splitRam({ ram }: Snapshot, kilobytes: number): Pick<MemoryState, 'ram' | 'expansion'> {
  const fitted = ram.subarray(0, kilobytes * 1024);
  return { ram: fitted.subarray(0, BUILT_IN_RAM_SIZE), expansion: copyPages(fitted.subarray(BUILT_IN_RAM_SIZE)) };
}

/** The model that a snapshot was taken on, if it says or shows. */
export function modelOfSnapshot(snapshot: Snapshot): ModelName | undefined {
  if (usesBeyond(snapshot, VIDEO_RAM_SIZE)) return '6128';
  // Many tools leave the type at 0. The firmware in RAM, if it is still there, is surer.
  return modelOfRestarts(snapshot.ram) ?? SNA_MACHINES[machineTypeOf(snapshot)];
}

export function crtcOfSnapshot(snapshot: Snapshot): CrtcType | undefined {
  return snapshot.version >= 3 ? CRTC_TYPES[snapshot.crtcType] : undefined;
}

export function takeSnapshot(cpc: Cpc): Omit<Snapshot, 'version'> {
  cpc.video.catchUp();
  const { cpu, gateArray, crtc, memory, ppi, ay } = cpc;
  const inAdjust = crtc.adjusting && !crtc.onLastLine;
  return {
    ...(Object.fromEntries(REGISTER_NAMES.map((name) => [name, cpu[name]])) as Record<RegisterName, number>),
    // The format has no place for a halted Z80, so it halts again.
    pc: cpu.halted ? (cpu.pc - 1) & 0xffff : cpu.pc,
    r: cpu.r,
    i: cpu.i,
    iff1: Number(cpu.iff1),
    iff2: Number(cpu.iff2),
    im: cpu.im,
    selectedPen: gateArray.selectedPen,
    palette: gateArray.palette,
    gateArrayConfiguration: 0x80 | gateArray.configuration,
    vsyncDelay: Math.max(0, 2 - gateArray.linesSinceVsync),
    interruptLineCount: gateArray.lineCount,
    interruptRequested: Number(gateArray.interrupt),
    ramConfiguration: memory.ramConfiguration,
    upperRom: memory.upperRomSelect,
    selectedCrtcRegister: crtc.selected,
    crtc: crtc.registers,
    crtcType: crtc.type,
    crtcColumn: crtc.column,
    crtcRow: crtc.row,
    crtcLine: crtc.line,
    crtcAdjustLine: crtc.adjustLine,
    hsyncCount: crtc.hsyncCount,
    vsyncCount: crtc.vsyncCount,
    crtcFlags: (crtc.vsync ? SNA_IN_VSYNC : 0) | (crtc.hsync ? SNA_IN_HSYNC : 0) | (inAdjust ? SNA_IN_ADJUST : 0),
    ppi: ppi.latches,
    ppiControl: ppi.control,
    selectedAyRegister: ay.selected,
    ay: ay.registers,
    machineType: cpc.plus ? FIRST_PLUS_MACHINE + PLUS_MACHINES.indexOf(cpc.plus) : SNA_MACHINES.indexOf(cpc.model.name),
    discMotor: Number(cpc.discInterface.motorOn),
    driveTracks: Uint8Array.from(cpc.drives, (drive) => drive.cylinder),
    printerLatch: cpc.printer.latch,
    ram: memory.ram,
    chunks: new Map(cpc.asic && [[PLUS_CHUNK, takePlusChunk(cpc, cpc.asic)]]),
  };
}

function applyCounters({ crtc, gateArray }: Cpc, snapshot: Snapshot): void {
  const vsync = (snapshot.crtcFlags & SNA_IN_VSYNC) !== 0;
  crtc.moveTo(snapshot.crtcRow & 0x7f, snapshot.crtcLine & 31, snapshot.crtcColumn);
  crtc.adjustLine = snapshot.crtcAdjustLine & 31;
  crtc.adjusting ||= (snapshot.crtcFlags & SNA_IN_ADJUST) !== 0;
  crtc.hsync = (snapshot.crtcFlags & SNA_IN_HSYNC) !== 0;
  crtc.hsyncCount = gateArray.hsyncTime = snapshot.hsyncCount & 15;
  crtc.vsync = crtc.vsyncRunning = vsync;
  crtc.vsyncCount = snapshot.vsyncCount & 15;
  gateArray.lineCount = snapshot.interruptLineCount & 63;
  gateArray.interrupt = snapshot.interruptRequested !== 0;
  if (vsync) gateArray.linesSinceVsync = snapshot.vsyncDelay ? Math.max(0, 2 - snapshot.vsyncDelay) : 2;
}

/** Sets up a machine that has just been built. */
export function applySnapshot(cpc: Cpc, snapshot: Snapshot): void {
  const { cpu, gateArray, crtc, memory, ppi, ay } = cpc;
  const configuration = snapshot.gateArrayConfiguration;
  memory.restore({
    ...splitRam(snapshot, memory.ram.length / 1024),
    plusMapping: 0,
    ramConfiguration: snapshot.ramConfiguration,
    lowerRomEnabled: !(configuration & LOWER_ROM_OFF),
    upperRomEnabled: !(configuration & UPPER_ROM_OFF),
    upperRomSelect: snapshot.upperRom,
  });

  for (const name of REGISTER_NAMES) cpu[name] = snapshot[name];
  cpu.r = snapshot.r;
  cpu.i = snapshot.i;
  cpu.iff1 = (snapshot.iff1 & 1) !== 0;
  cpu.iff2 = (snapshot.iff2 & 1) !== 0;
  cpu.im = Math.min(snapshot.im, 2);

  gateArray.palette.set(snapshot.palette.map((colour) => colour & 31));
  gateArray.selectPen(snapshot.selectedPen);
  gateArray.configure(configuration & 15);
  gateArray.mode = configuration & 3;
  crtc.restore({ ...crtc.save(), registers: snapshot.crtc.map((byte, register) => byte & REGISTER_MASKS[register]) });
  crtc.select(snapshot.selectedCrtcRegister);
  crtc.moveTo(0, 0, 0);

  ppi.control = snapshot.ppiControl | PPI_SETS_MODE;
  ppi.latches.set(snapshot.ppi.subarray(0, 2));
  cpc.output(PORT.PPI_C, snapshot.ppi[2]);
  for (let register = 0; register <= IO_PORT; register++) ay.write(register, snapshot.ay[register]);
  ay.selected = snapshot.selectedAyRegister;

  if (snapshot.version >= 3) {
    applyCounters(cpc, snapshot);
    cpc.output(PORT.DISC_MOTOR, snapshot.discMotor & 1);
    for (const unit of cpc.drives.keys()) cpc.fdc.positioner.place(unit, snapshot.driveTracks[unit]);
    cpc.printer.latch = snapshot.printerLatch;
  }
  const { asic } = cpc;
  if (asic) {
    for (const [pen, colour] of gateArray.palette.entries()) asic.setColour(pen, colour);
    const chunk = snapshot.chunks.get(PLUS_CHUNK);
    if (chunk) applyPlusChunk(cpc, asic, chunk);
  }
  // A HALT with an interrupt waiting had already been reached when the snapshot was taken.
  if (gateArray.interrupt && cpu.iff1 && memory.read(cpu.pc) === HALT) cpu.pc = (cpu.pc + 1) & 0xffff;
  cpu.interruptRequested = gateArray.interrupt;
  cpc.video.repaint();
}
