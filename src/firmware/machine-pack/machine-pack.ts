import { STANDARD_REGISTERS } from '../../chips/crtc/registers.ts';
import { PORT } from '../../machine/port-addresses.ts';
import { KERNEL_VARIABLES } from '../kernel/variables.ts';
import type { System, Traps } from '../system.ts';
import { FLYBACK, PPI_A_OUT_B_IN, ROM_STATE, SELECT_RAM, SET_COLOUR, TAPE_BITS } from './ports.ts';

const BORDER = 16;
const CRTC_START_HIGH = 12;
const CRTC_START_LOW = 13;
const AY_WRITE = 0x80;
const AY_SELECT = 0xc0;

const VARIABLES_START = 0xb100;
const VARIABLES_END = { '464': 0xb900, '664': 0xb8f9, '6128': 0xb8fa } as const;
const BASIC_ENTRY = 0xc006;

const COST = {
  flyback: 13,
  setMode: 17,
  screenOffset: 46,
  beforeInks: 80,
  inks: 481,
  soundRegister: 45,
  clear: 15_600,
};

/** The MC entries, which drive the hardware. The methods charge no time. */
export class MachinePack {
  readonly traps: Traps;
  private readonly system: System;

  constructor(system: System) {
    this.system = system;
    const { cpu, memory } = system;
    this.traps = {
      MC_POWER_ON: () => this.setUpChips(),
      MC_CLEAR_MACHINE: () => this.clearMachine(),
      MC_SET_FOREGROUND: () => this.setForeground(),
      MC_WAIT_FLYBACK: () => {
        if (this.inFlyback) system.charge(COST.flyback);
        else system.retryLater();
      },
      MC_SET_MODE: () => {
        if (cpu.a < 3) {
          this.setMode(cpu.a);
          cpu.a = cpu.altBc & 0xff;
        }
        system.charge(COST.setMode);
      },
      MC_SCREEN_OFFSET: () => {
        this.setScreenAddress(cpu.a, cpu.hl);
        system.charge(COST.screenOffset);
      },
      MC_BEFORE_INKS: () => system.charge(COST.beforeInks),
      MC_CLEAR_INKS: () => {
        this.setColour(BORDER, memory.read(cpu.de));
        for (let ink = 0; ink < BORDER; ink++) this.setColour(ink, memory.read((cpu.de + 1) & 0xffff));
        system.charge(COST.inks);
      },
      MC_SET_INKS: () => {
        this.setColour(BORDER, memory.read(cpu.de));
        for (let ink = 0; ink < BORDER; ink++) this.setColour(ink, memory.read((cpu.de + 1 + ink) & 0xffff));
        system.charge(COST.inks);
      },
      MC_SOUND_REGISTER: () => {
        this.setSoundRegister(cpu.a, cpu.c);
        cpu.bc = PORT.PPI_C | system.cpc.input(PORT.PPI_C);
        system.charge(COST.soundRegister);
      },
      JUMP_RESTORE: () => {
        const { entries } = system;
        for (const { name, address } of entries) if (!name.startsWith('IND_')) system.restoreEntries(address);
        system.charge(entries.length * 28);
      },
    };
  }

  get inFlyback(): boolean {
    return (this.system.cpc.input(PORT.PPI_B) & FLYBACK) !== 0;
  }

  setMode(mode: number): void {
    const { cpu, cpc } = this.system;
    cpu.altBc = (cpu.altBc & ~ROM_STATE.MODE_BITS) | mode;
    cpc.output(cpu.altBc, cpu.altBc & 0xff);
  }

  /** `base` is the high byte of the screen's 16 KB page. */
  setScreenAddress(base: number, offset: number): void {
    this.setCrtcRegister(CRTC_START_HIGH, ((base >> 2) & 0x30) | ((offset >> 9) & 3));
    this.setCrtcRegister(CRTC_START_LOW, (offset >> 1) & 0xff);
  }

  /** Ink 16 is the border, and the colour is a hardware number. */
  setColour(ink: number, colour: number): void {
    this.system.cpc.output(PORT.GATE_ARRAY, ink);
    this.system.cpc.output(PORT.GATE_ARRAY, SET_COLOUR | (colour & 0x1f));
  }

  private setSoundRegister(register: number, value: number): void {
    const { cpc } = this.system;
    const idle = cpc.input(PORT.PPI_C) & (TAPE_BITS | 0x0f);
    cpc.output(PORT.PPI_A, register);
    cpc.output(PORT.PPI_C, idle | AY_SELECT);
    cpc.output(PORT.PPI_C, idle);
    cpc.output(PORT.PPI_A, value);
    cpc.output(PORT.PPI_C, idle | AY_WRITE);
    cpc.output(PORT.PPI_C, idle);
  }

  private setCrtcRegister(register: number, value: number): void {
    this.system.cpc.output(PORT.CRTC_SELECT, register);
    this.system.cpc.output(PORT.CRTC_WRITE, value);
  }

  private setUpChips(): void {
    const { cpc } = this.system;
    cpc.output(PORT.PPI_CONTROL, PPI_A_OUT_B_IN);
    cpc.output(PORT.PRINTER, 0x7f);
    for (let register = STANDARD_REGISTERS.length - 1; register >= 0; register--) {
      this.setCrtcRegister(register, STANDARD_REGISTERS[register]);
    }
  }

  private clearMachine(): void {
    const { cpc, cpu, memory, edition, traits } = this.system;
    cpc.output(PORT.ROM_SELECT, 0);
    if (traits.managesRamBanks) cpc.output(PORT.GATE_ARRAY, SELECT_RAM);
    if (traits.startStopsDiscMotor) cpc.output(PORT.DISC_MOTOR, 0);
    for (let address = VARIABLES_START; address < VARIABLES_END[edition]; address++) memory.write(address, 0);
    cpu.altBc = PORT.GATE_ARRAY | ROM_STATE.START_STATE;
    cpu.altAf = 0;
    cpc.output(PORT.GATE_ARRAY, ROM_STATE.START_STATE);
    this.system.charge(COST.clear);
  }

  /** The program is at HL in ROM C; or if HL is 0, it is BASIC. */
  private setForeground(): void {
    const { cpu, memory, edition } = this.system;
    const { foregroundEntry, foregroundRom, selectedRom } = KERNEL_VARIABLES[edition];
    const rom = cpu.hl === 0 ? 0 : cpu.c;
    memory.writeWord(foregroundEntry, cpu.hl === 0 ? BASIC_ENTRY : cpu.hl);
    memory.write(foregroundRom, rom);
    memory.write(selectedRom, rom);
    cpu.af = rom << 8;
  }
}
