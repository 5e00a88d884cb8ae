// The recent past, as states from which any instruction can be reached again by replay.
import type { Tracer } from '../../machine/cpc.ts';
import { FRAME_MICROSECONDS } from '../../machine/cpc.ts';
import { Emulator } from '../emulator.ts';
import type { EmulatorState } from '../emulator-state.ts';
import { type Access, Watcher } from './watcher.ts';

const LONGEST_STRETCH = 10 * FRAME_MICROSECONDS;
/** 20 seconds, or less while keys are being pressed or the mouse moves. */
const MOST_CHECKPOINTS = 100;

/** A state, and all that reaches the machine from outside. That stays the same until the next checkpoint. */
export interface Checkpoint {
  readonly time: number;
  readonly state: EmulatorState;
  readonly keys: Uint8Array;
  /** Our BASIC takes another path through the firmware where there is a breakpoint. */
  readonly breakpoints: readonly number[];
  readonly hasPrinter: boolean;
}

export function checkpointOf(emulator: Emulator): Checkpoint {
  const { now, keyboard, breakpoints, printer } = emulator.cpc;
  const keys = keyboard.lines.slice();
  return { time: now, state: emulator.capture(), keys, breakpoints: [...breakpoints], hasPrinter: printer.connected };
}

/** A second machine, so that nothing that listens to the first one hears the past happen again. */
export function replay(
  original: Emulator,
  checkpoint: Checkpoint,
  until: number,
  traceWith: (emulator: Emulator) => Partial<Tracer> = () => ({}),
): Emulator {
  const emulator = new Emulator({ ...original.options, instantTape: original.instantTape });
  emulator.restore(checkpoint.state);
  const { cpc } = emulator;
  cpc.printer.connected = checkpoint.hasPrinter;
  for (const address of checkpoint.breakpoints) cpc.breakpoints.add(address);
  const tracer = traceWith(emulator);
  cpc.tracer = {
    before() {
      if (!areSame(cpc.keyboard.lines, checkpoint.keys)) cpc.keyboard.lines.set(checkpoint.keys);
      tracer.before?.();
    },
    after: () => tracer.after?.(),
  };
  for (let last = -1; cpc.now < until && cpc.now !== last; emulator.step()) last = cpc.now;
  return emulator;
}

/** This is asked before every instruction, where a callback would be dear. */
function areSame(left: Uint8Array, right: Uint8Array): boolean {
  for (let at = 0; at < left.length; at++) if (left[at] !== right[at]) return false;
  return true;
}

export class History {
  private readonly emulator: Emulator;
  private checkpoints: Checkpoint[] = [];
  private isDisturbed = false;
  private mouseInputs: number | undefined;

  constructor(emulator: Emulator) {
    this.emulator = emulator;
  }

  clear(): void {
    this.checkpoints = [];
  }

  /** The host has changed something that a replay would not. */
  disturb(): void {
    this.isDisturbed = true;
  }

  /** To be called before each instruction. */
  record(): void {
    const { now, keyboard, breakpoints, expansions } = this.emulator.cpc;
    if (expansions.mouse?.inputs !== this.mouseInputs) this.disturb();
    this.mouseInputs = expansions.mouse?.inputs;
    const last = this.checkpoints.at(-1);
    const isCurrent = last && now - last.time < LONGEST_STRETCH && last.breakpoints.length === breakpoints.size;
    if (isCurrent && !this.isDisturbed && areSame(last.keys, keyboard.lines)) return;
    this.isDisturbed = false;
    this.checkpoints = [...this.checkpoints.slice(1 - MOST_CHECKPOINTS), checkpointOf(this.emulator)];
  }

  /** When the instruction before this one began, if history goes back that far. */
  previousTime(): number | undefined {
    const { now } = this.emulator.cpc;
    const checkpoint = this.checkpoints.findLast(({ time }) => time < now);
    let previous: number | undefined;
    const noteTimes = ({ cpc }: Emulator): Partial<Tracer> => ({
      before() {
        previous = cpc.now;
      },
    });
    if (checkpoint) replay(this.emulator, checkpoint, now, noteTimes);
    return previous;
  }

  /** The state before the instruction that began at `time`. All that came after is forgotten. */
  returnTo(time: number): EmulatorState | undefined {
    const index = this.checkpoints.findLastIndex((checkpoint) => checkpoint.time <= time);
    if (index < 0) return undefined;
    this.checkpoints = this.checkpoints.slice(0, index + 1);
    return replay(this.emulator, this.checkpoints[index], time).capture();
  }

  lastWrite(address: number): Access | undefined {
    let until = this.emulator.cpc.now;
    for (const checkpoint of this.checkpoints.toReversed()) {
      let last: Access | undefined;
      replay(this.emulator, checkpoint, until, ({ cpc }) => {
        const watcher = new Watcher(cpc, [{ kind: 'write', address }]);
        return {
          before: () => watcher.before(),
          after() {
            last = watcher.after().at(-1) ?? last;
          },
        };
      });
      if (last) return last;
      until = checkpoint.time;
    }
    return undefined;
  }
}
