import { hex } from '../../common/numbers.ts';
import { describeStop } from '../errors.ts';
import type { Messages } from '../messages/messages.ts';
import type { Session } from '../session/session.ts';

/** Why the machine is paused. A component that calls it follows the changes. */
export function describePause({ stopReason, emulator }: Session, t: Messages): string {
  const reason = stopReason.value;
  const kind = reason?.kind;
  const address = `&${hex(emulator.cpc.cpu.pc, 4)}`;
  const line = emulator.basic?.debugger.stoppedAt?.line;
  if (kind === 'basic-breakpoint' && line !== undefined) return t.bench.stoppedInLine(line);
  if (kind === 'z80-breakpoint') return t.bench.atBreakpoint(address);
  if (kind === 'step' || kind === 'z80-step') return t.bench.stepped(address);
  if (reason && kind === 'z80-watchpoint') return describeStop(reason, t);
  return kind === undefined ? t.bench.paused : t.bench.cannotGoOn;
}
