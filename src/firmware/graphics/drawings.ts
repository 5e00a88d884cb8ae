// The routines that draw through SCR WRITE.
//
// When a program has hooked that, a drawing must stop at each write for the Z80 to make the call, with nothing kept
// on the JavaScript stack. So the Z80's stack holds the drawing's arguments and a count, and the drawing is rehearsed
// from its start to find each next write. Only once there is none does it move the cursor and take its time.
import { HOOK_CALLERS } from '../hook-callers.ts';
import type { ScreenPack } from '../screen/screen-pack.ts';
import { SOLID } from '../screen/strokes.ts';
import type { System } from '../system.ts';
import type { Matrices } from '../text/matrices.ts';
import type { TrapRegistry } from '../trap-registry.ts';
import { GRAPHICS_COSTS } from './costs.ts';
import type { Graphics } from './graphics.ts';
import { Lines } from './lines.ts';
import { Tag } from './tag.ts';

export function addDrawings(
  traps: TrapRegistry,
  system: System,
  graphics: Graphics,
  screenPack: ScreenPack,
  matrices: Matrices,
): void {
  const { cpu, edition } = system;
  const { writer, strokes } = screenPack;
  const costs = GRAPHICS_COSTS[edition];
  const lines = new Lines(system, graphics, strokes);
  const tag = new Tag(system, graphics, screenPack, matrices);

  /** Each returns its time. Saved states hold places in this list, so it only grows at its end. */
  const drawings = [
    ['IND_GRA_PLOT', () => graphics.plot(cpu.de, cpu.hl)],
    ['IND_GRA_LINE', () => lines.drawTo(cpu.de, cpu.hl)],
    ['GRA_WR_CHAR', () => tag.write(cpu.a)],
    ['SCR_HORIZONTAL', horizontal],
    ['SCR_VERTICAL', vertical],
  ] as const;

  function horizontal(): number {
    strokes.begin(cpu.a, SOLID, undefined);
    strokes.rightwards(cpu.de, cpu.hl, ((cpu.bc - cpu.de) & 0xffff) + 1);
    return strokes.time;
  }

  function vertical(): number {
    strokes.begin(cpu.a, SOLID, undefined);
    strokes.upwards(cpu.de, cpu.hl, ((cpu.bc - cpu.hl) & 0xffff) + 1);
    return strokes.time;
  }

  function makeWrite(drawing: number, index: number): void {
    const [name, draw] = drawings[drawing];
    const { x, y, lineMask } = graphics;
    let time = 0;
    const write = writer.rehearse(() => {
      time = draw();
    }, index);
    if (write === undefined) {
      system.charge(costs[name] + time);
      cpu.pc = cpu.pop();
      return;
    }
    graphics.moveTo(x, y);
    graphics.lineMask = lineMask;
    for (const word of [cpu.af, cpu.bc, cpu.de, cpu.hl, index, drawing]) cpu.push(word);
    cpu.hl = write.address;
    cpu.b = write.ink;
    cpu.c = write.mask;
    cpu.pc = HOOK_CALLERS.callScreenWrite;
  }

  function nextWrite(): void {
    const drawing = cpu.pop();
    const index = cpu.pop();
    cpu.hl = cpu.pop();
    cpu.de = cpu.pop();
    cpu.bc = cpu.pop();
    cpu.af = cpu.pop();
    // A program that has damaged the stack crashes the CPC, not the host.
    makeWrite(drawing % drawings.length, index + 1);
  }

  traps.add({ SCR_NEXT_WRITE: nextWrite });
  for (const [drawing, [name, draw]] of drawings.entries()) {
    traps.addRoutine(name, costs[name], () => system.charge(draw()), {
      areInUse: () => writer.isHooked,
      divert: () => {
        cpu.push(cpu.pc);
        makeWrite(drawing, 0);
      },
    });
  }
}
