// The video of a Plus: the ASIC's picture, its raster interrupt, and the DMA that each HSYNC sets going.
import { type Asic, COLOURS, PALETTE, RASTER_LINE } from '../../chips/asic/asic.ts';
import type { DmaBus } from '../../chips/asic/dma-channel.ts';
import type { AmstradCrtc } from '../../chips/crtc/amstrad.ts';
import { charactersToHsyncStart } from '../../chips/crtc/forecast.ts';
import { runLength } from '../../chips/crtc/shortcuts.ts';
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
    const movesRaster = place === RASTER_LINE && byte !== asic.rasterLine;
    asic.write(place, byte);
    if (movesRaster) this.watchRaster(false);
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
      const { isOnRasterLine } = this;
      this.passCharacters(Math.min(time - this.clock, this.quietTime));
      this.watchRaster(isOnRasterLine);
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
   * The interrupt is raised whenever HSYNC and the raster line come to be true together. The line is still seen for a
   * character after it has ended. So there are two interrupts if HSYNC runs on from one line into the next.
   */
  private watchRaster(wasOnRasterLine: boolean): void {
    const { asic } = this;
    const isDue = this.crtc.hsync && (wasOnRasterLine || this.isOnRasterLine);
    if (isDue && !asic.rasterIsDue) this.gateArray.raiseInterrupt();
    asic.rasterIsDue = isDue;
  }

  private get quietTime(): number {
    return this.asic.rasterIsDue && !this.isOnRasterLine ? 1 : runLength(this.crtc);
  }

  private get isOnRasterLine(): boolean {
    const { row, line, adjusting } = this.crtc;
    const { rasterLine } = this.asic;
    return rasterLine !== 0 && !adjusting && rasterLine === (((row & 63) << 3) | (line & 7));
  }

  private readControls(): void {
    const { asic, asicCrtc } = this;
    asicCrtc.splitLine = asic.splitLine;
    asicCrtc.splitAddress = asic.splitAddress;
    asicCrtc.scrollUp = asic.scrollUp;
    this.gateArray.counterInterrupts = asic.rasterLine === 0;
  }
}
