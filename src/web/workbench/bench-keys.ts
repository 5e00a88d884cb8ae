// The function keys, which work wherever the focus is while the bench is open.
import { toggleBreakpoint } from './text/breakpoints.ts';
import type { Workbench } from './workbench.ts';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey'>;

/**
 * What a key does on the bench, if anything. While the screen has the focus they are the CPC's own function keys,
 * unless the program is stopped or being stepped, or F4 has a doubt to go to.
 */
export function commandOfKey(bench: Workbench, press: KeyPress, isOnScreen: boolean): (() => unknown) | undefined {
  const { runner, buffer, scans, source, services } = bench;
  const isDebugging =
    runner.stoppedAt.peek() !== undefined || runner.isStepping.peek() || source.stoppedAt.peek() !== undefined;
  const isForDoubts = press.key === 'F4' && scans.proof.marks.peek().doubts.length > 0;
  if (services.navigation.panel.peek() !== 'workbench' || (isOnScreen && !isDebugging && !isForDoubts))
    return undefined;
  if (press.ctrlKey || press.altKey || press.metaKey) return undefined;
  const commands: Record<string, (() => unknown) | undefined> = {
    F4: () => scans.proof.goToDoubt(press.shiftKey ? -1 : 1),
    F5: () => runner.run(),
    F7: () => runner.step(press.shiftKey ? 'out' : 'into'),
    F8: () => runner.goOn(),
    F9: () => toggleBreakpoint(buffer),
    F10: () => runner.step('over'),
  };
  return commands[press.key];
}
