// The video of a Plus: the ASIC's picture, its raster interrupt, and the DMA that each HSYNC sets going.
import { type Asic, COLOURS, PALETTE, RASTER_LINE } from '../../chips/asic/asic.ts';
import type { DmaBus } from '../../chips/asic/dma-channel.ts';
import type { AmstradCrtc } from '../../chips/crtc/amstrad.ts';
import { charactersToHsyncStart } from '../../chips/crtc/forecast.ts';
import { runLength } from '../../chips/crtc/shortcuts.ts';
import { MONITOR_SYNC_END } from '../../chips/gate-array/gate-array.ts';
import { PlusBeam } from './plus-beam.ts';
import { Video, type VideoParts } from './video.ts';

const ALL_PAGES = 15;

export class PlusVideo extends Video {
  private readonly asic: Asic;
  private readonly asicCrtc: AmstradCrtc;
  private readonly dmaBus: DmaBus;
  private readonly beam: PlusBeam;

  constructor(parts: VideoParts & { crtc: AmstradCrtc }, asic: Asic, dmaBus: DmaBus) {
    super(parts);
    this.asic = asic;
    this.asicCrtc = parts.crtc;
    this.dmaBus = dmaBus;
    this.beam = new PlusBeam(parts, asic);
    parts.memory.asic = this;
    this.repaint();
  }

  override repaint(): void {
    for (let index = 0; index < COLOURS; index++) this.beam.readColour(index);
    this.readControls();
  }

  override plan(): number {
    const { asic, crtc } = this;
    const deadline = super.plan();
    if (asic.rasterLine === 0 && !asic.dmaIsRunning) return deadline;
    return Math.min(deadline, this.clock + (crtc.hsync ? this.quietTime : charactersToHsyncStart(crtc)));
  }

  override acknowledgeInterrupt(): number {
    this.catchUp();
    const isRaster = this.gateArray.interrupt;
    if (isRaster) this.gateArray.acknowledgeInterrupt();
    const vector = this.asic.acknowledge(isRaster);
    this.driveInterrupt();
    return vector;
  }

  override setColour(byte: number): void {
    const pen = this.gateArray.selectedPen;
    if (this.drawing) this.catchUp();
    this.gateArray.setColour(byte);
    this.asic.setColour(pen, byte & 31);
    this.beam.readColour(pen);
  }

  /** The split and the scroll can show any byte next, so every change is waited for. */
  override beforeWrite(): void {
    this.catchUp();
  }

  /** A write to the ASIC's page of registers. */
  writeRegister(place: number, byte: number): void {
    const { asic, cpu } = this;
    if (this.drawing || place >= RASTER_LINE) this.catchUp();
    // An interrupt that the counter has raised is not heard once a raster line is chosen.
    if (place === RASTER_LINE && byte !== 0 && asic.rasterLine === 0) this.gateArray.interrupt = false;
    asic.write(place, byte);
    if (place >= RASTER_LINE) {
      this.readControls();
      this.driveInterrupt();
      cpu.deadline = cpu.clock;
    } else if (place >= PALETTE && place < PALETTE + COLOURS * 2) {
      this.beam.readColour((place - PALETTE) >> 1);
    }
  }

  override endFrame(): void {
    if (this.drawing) this.beam.endFrame();
  }

  protected override runTo(time: number): void {
    while (this.clock < time) {
      const { isInMonitorSync, isOnRasterLine } = this;
      this.passCharacters(Math.min(time - this.clock, this.quietTime));
      this.watchRaster(isInMonitorSync, isOnRasterLine);
    }
    this.driveInterrupt();
  }

  protected override drawRun(characters: number): void {
    this.beam.drawRun(characters);
  }

  protected override watchedPages(): number {
    return ALL_PAGES;
  }

  protected override startHsync(lateDots: number): void {
    super.startHsync(lateDots);
    if (this.drawing) this.beam.redrawLastCharacter();
    if (this.asic.dmaIsRunning) this.asic.runDma(this.dmaBus);
  }

  protected override endHsync(lateDots: number): void {
    if (this.drawing) this.beam.redrawLastCharacter();
    super.endHsync(lateDots);
  }

  protected override driveInterrupt(): void {
    this.cpu.interruptRequested = this.gateArray.interrupt || this.asic.dmaIsInterrupting;
  }

  /**
   * An HSYNC that starts on the raster line raises the interrupt as the monitor's sync ends. So does one that runs on
   * from the line before, at once: that is the ASIC's fault of two interrupts when register 2 is 50 or more.
   */
  private watchRaster(wasInMonitorSync: boolean, wasOnRasterLine: boolean): void {
    const { asic, crtc, gateArray } = this;
    if (asic.rasterIsDue && wasInMonitorSync && !this.isInMonitorSync) gateArray.raiseInterrupt();
    if (!crtc.hsync) return;
    if (gateArray.hsyncTime === 0) asic.rasterIsDue = wasOnRasterLine;
    if (!wasOnRasterLine && this.isOnRasterLine) gateArray.raiseInterrupt();
  }

  private get isInMonitorSync(): boolean {
    return this.crtc.hsync && this.gateArray.hsyncTime < MONITOR_SYNC_END;
  }

  private get quietTime(): number {
    const run = runLength(this.crtc);
    return this.isInMonitorSync ? Math.min(run, MONITOR_SYNC_END - this.gateArray.hsyncTime) : run;
  }

  private get isOnRasterLine(): boolean {
    const { row, line } = this.crtc;
    return this.asic.rasterLine !== 0 && this.asic.rasterLine === (((row & 63) << 3) | (line & 7));
  }

  private readControls(): void {
    const { asic, asicCrtc } = this;
    asicCrtc.splitLine = asic.splitLine;
    asicCrtc.splitAddress = asic.splitAddress;
    asicCrtc.scrollUp = asic.scrollUp;
    this.gateArray.counterInterrupts = asic.rasterLine === 0;
  }
}
