import { assemble as assembleSource } from '../../src/assembler/assemble.ts';
import { describeProblem, hasErrors } from '../../src/assembler/program.ts';
import { Cpc } from '../../src/machine/cpc.ts';
import { MODELS } from '../../src/machine/models.ts';
import { PICTURE_WIDTH, SCREEN_LEFT, SCREEN_TOP } from '../../src/machine/monitor.ts';

export const CODE_ADDRESS = 0x8000;

/** Statements are parted by " / ", and a label ends in a colon. */
export function assemble(source, origin = CODE_ADDRESS) {
  const assembly = assembleSource({ name: 'test', content: `org ${origin}\n${source.replaceAll(' / ', '\n')}` });
  if (hasErrors(assembly)) throw new Error(assembly.problems.map(describeProblem).join('\n'));
  return assembly.lines.flatMap(({ bytes }) => bytes);
}

/** A CPC with no firmware, about to run this code from RAM, whose interrupt handler only returns. */
export function bareCpc(code = 'di / halt', { model = '6128', crtc = 0, ...options } = {}) {
  const roms = { lower: { bytes: new Uint8Array(0x4000), hasTraps: false }, upper: [] };
  const cpc = new Cpc({ model: MODELS[model], crtc, roms, discDrive: true, ...options });
  cpc.output(0x7f00, 0x8d);
  cpc.memory.ram.set([0xfb, 0xc9], 0x38);
  cpc.memory.ram.set(typeof code === 'string' ? assemble(code) : code, CODE_ADDRESS);
  Object.assign(cpc.cpu, { pc: CODE_ADDRESS, sp: 0xc000, im: 1 });
  cpc.video.drawing = true;
  return cpc;
}

export function setCrtc(cpc, registers) {
  for (const [register, value] of Object.entries(registers)) {
    cpc.output(0xbc00, Number(register));
    cpc.output(0xbd00, value);
  }
}

export function setColour(cpc, pen, hardwareColour) {
  cpc.output(0x7f00, pen);
  cpc.output(0x7f00, 0x40 | hardwareColour);
}

/** Returns how long the last of them took, in microseconds. */
export function runFrames(cpc, count) {
  let start = cpc.now;
  for (let frame = 0; frame < count; frame++) {
    start = cpc.now;
    cpc.runFrame();
  }
  return cpc.now - start;
}

/** The hardware colour of a dot, counted from the corner of the usual screen. */
export const dotAt = (cpc, x, y) => cpc.monitor.pixels[(SCREEN_TOP + y) * PICTURE_WIDTH + SCREEN_LEFT + x];
