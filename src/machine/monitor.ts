/**
 * The monitor: a beam that sweeps at its own pace, and locks to sync pulses when they come near enough.
 * Across, it is measured in dots, the pixels of mode 2, of which a microsecond has sixteen.
 *
 * The strength of the horizontal lock and the range of the vertical hold are guesses at a well-adjusted set.
 */
import type { Arena } from '../chips/arena.ts';
import { restoreFields, saveFields } from '../chips/fields.ts';
import { HARDWARE_BLACK } from '../chips/gate-array/colours.ts';
import { MONITOR_SYNC_END, MONITOR_SYNC_START } from '../chips/gate-array/gate-array.ts';

export const PICTURE_WIDTH = 768;
/** In scanlines. Each is shown two dots high. */
export const PICTURE_HEIGHT = 272;
/** The corner of the firmware's 640 by 200 screen. */
export const SCREEN_LEFT = 64;
export const SCREEN_TOP = 36;

export const CHARACTER_DOTS = 16;
export const LINE_DOTS = 64 * CHARACTER_DOTS;
export const FLYBACK_X = 56 * CHARACTER_DOTS;

/** Where the middle of the sync pulse falls, once locked. */
const SYNC_X = 54 * CHARACTER_DOTS;
const HIDDEN_TOP_LINES = 36;
/** Where the beam is when the vertical sync of the firmware's screen reaches the monitor. */
const [VSYNC_X, VSYNC_Y] = [0, 2 - HIDDEN_TOP_LINES];
const SHORTEST_FRAME = 256 * 64;
const LONGEST_FRAME = 352 * 64;

/** The shorter way round a line. */
const wrapped = (dots: number): number => ((dots + LINE_DOTS / 2) & (LINE_DOTS - 1)) - LINE_DOTS / 2;

const SAVED = ['x', 'y', 'correction', 'frameTime', 'awaitsVsync', 'lowField'] as const;

export type MonitorState = Pick<Monitor, (typeof SAVED)[number]>;

export class Monitor {
  /** A hardware colour to each dot. */
  readonly pixels: Uint8Array;
  /** On a Plus the picture is here instead, as 0xGRB with four bits to each. */
  colours: Uint16Array | undefined = undefined;
  /** The beam. It is visible from 0 to the picture's size. */
  x = SCREEN_LEFT;
  y = SCREEN_TOP;
  /** How much later than usual the next line will start. */
  correction = 0;
  /** Microseconds since the last vertical flyback. */
  frameTime = (SCREEN_TOP + HIDDEN_TOP_LINES) * 64;
  /** How far down the last frame went. */
  linesSwept = PICTURE_HEIGHT;
  /** Set by vertical flyback, and cleared by whoever takes the picture. */
  frameComplete = false;
  /** The frame has ended, but the pulse that places the next one has not come yet. */
  awaitsVsync = false;
  /** Whether this frame's lines lie half a line lower than usual, as those of one field of an interlaced picture do. */
  lowField = false;
  /** The frame before this one, if its lines lay between this one's. */
  otherField: Uint8Array | Uint16Array | undefined = undefined;

  private readonly syncX: number;

  /** A machine whose HSYNC comes late, by that many microseconds, was sold with a monitor adjusted to suit. */
  constructor(hsyncDelay: number, arena: Arena) {
    this.pixels = arena.allocate(Uint8Array, PICTURE_WIDTH * PICTURE_HEIGHT).fill(HARDWARE_BLACK);
    this.syncX = SYNC_X + hsyncDelay * CHARACTER_DOTS;
  }

  /** Microseconds until the beam flies back without a VSYNC. */
  get timeToFreeFlyback(): number {
    return LONGEST_FRAME - this.frameTime;
  }

  sweep(dots: number): void {
    this.x += dots;
    while (this.x >= FLYBACK_X) {
      this.x -= LINE_DOTS + this.correction;
      this.correction = 0;
      this.y++;
    }
  }

  pass(microseconds: number): void {
    this.frameTime += microseconds;
    if (this.frameTime >= LONGEST_FRAME) this.flyBack();
  }

  /** The CRTC's HSYNC has just ended, after that many characters and that many more dots. */
  endHsync(width: number, lateDots: number): void {
    if (width <= MONITOR_SYNC_START) return;
    const start = this.x - width * CHARACTER_DOTS;
    const lateness = wrapped(start - this.lockedHsyncX(width) + (width < MONITOR_SYNC_END ? lateDots >> 1 : 0));
    this.correction = lateness > 0 ? (lateness + 3) >> 2 : lateness >> 2;
  }

  /** Whether an HSYNC that starts now needs no correction. */
  isLockedTo(width: number): boolean {
    return width > MONITOR_SYNC_START && this.correction === 0 && this.x === this.lockedHsyncX(width);
  }

  /** The CRTC's VSYNC has started. The frame ends here, a little before the monitor really learns of it. */
  startVsync(): void {
    if (this.frameTime < SHORTEST_FRAME) return;
    this.flyBack();
    this.awaitsVsync = true;
  }

  /** The Gate Array has passed VSYNC on. The later in a line that comes, the higher the picture starts. */
  receiveVsync(): void {
    if (!this.awaitsVsync) return;
    this.awaitsVsync = false;
    const halfLines = Math.round((VSYNC_X + this.syncX - SYNC_X - this.x) / (LINE_DOTS / 2));
    this.y = VSYNC_Y + (halfLines >> 1);
    const lowField = (halfLines & 1) !== 0;
    this.otherField = lowField === this.lowField ? undefined : this.copyOfPixels();
    this.lowField = lowField;
  }

  save(): MonitorState {
    return saveFields(this, SAVED);
  }

  restore(state: MonitorState): void {
    restoreFields(this as Monitor, SAVED, state);
    this.frameComplete = false;
    this.otherField = undefined;
  }

  private lockedHsyncX(width: number): number {
    return this.syncX - (MONITOR_SYNC_START + Math.min(width, MONITOR_SYNC_END)) * (CHARACTER_DOTS / 2);
  }

  private copyOfPixels(): Uint8Array | Uint16Array {
    const dots = this.colours ?? this.pixels;
    this.otherField?.set(dots);
    return this.otherField ?? dots.slice();
  }

  private flyBack(): void {
    this.linesSwept = this.y;
    this.y = -HIDDEN_TOP_LINES;
    this.frameTime = 0;
    this.frameComplete = true;
    this.awaitsVsync = false;
  }
}
