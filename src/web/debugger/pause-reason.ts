import { hex } from '../../common/numbers.ts';
import type { Messages } from '../messages/messages.ts';
import type { Session } from '../session/session.ts';

/** Why the machine is paused. A component that calls it follows the changes. */
export function describePause({ stopReason, emulator }: Session, t: Messages): string {
  const kind = stopReason.value?.kind;
  const address = `&${hex(emulator.cpc.cpu.pc, 4)}`;
  const line = emulator.basic?.debugger.stoppedAt?.line;
  if (kind === 'basic-breakpoint' && line !== undefined) return t.bench.stoppedInLine(line);
  if (kind === 'z80-breakpoint') return t.bench.atBreakpoint(address);
  if (kind === 'step') return t.bench.stepped(address);
  return kind === undefined ? t.bench.paused : t.bench.cannotGoOn;
}
