// POKEs, as magazines printed them for extra lives, and a way to tell that the game they are meant for has loaded.
import type { Memory } from '../machine/memory.ts';

export const MOST_POKES = 64;
/** From the restarts up to the disc ROM's variables: where a game's code and pictures lie. */
const PROGRAM_START = 0x40;
const PROGRAM_END = 0xa600;
const LANDMARKS = 48;

/** Its address is a place in the whole of RAM, so that it does not move when a game switches banks. */
export type Poke = readonly [address: number, byte: number];

const NUMBER = '((?:&h?|#|\\$|0x)[\\da-f]+|\\d+)';
const POKE = new RegExp(`^(?:poke)?\\s*${NUMBER}\\s*[,=]\\s*${NUMBER}$`, 'i');

function numberOf(text: string): number {
  const digits = text.replace(/^(?:&h?|#|\$|0x)/i, '');
  return Number.parseInt(digits, digits === text ? 10 : 16);
}

/** Reads such text as `POKE &1F40,0:POKE 8001,201`. Gives the first part that is no POKE, if there is one. */
export function parsePokes(text: string, ramSize: number): { pokes: Poke[]; wrong?: string } {
  const pokes: Poke[] = [];
  for (const part of text.split(/[:;\n]|\s(?=poke)/i).map((each) => each.trim())) {
    if (part === '') continue;
    const [address, byte] = POKE.exec(part)?.slice(1).map(numberOf) ?? [];
    if (!(address < ramSize && byte <= 0xff)) return { pokes, wrong: part };
    pokes.push([address, byte]);
  }
  return { pokes };
}

export function applyPoke(memory: Memory, [address, byte]: Poke): void {
  if (address >= memory.ram.length || memory.ram[address] === byte) return;
  // `write` also tells the screen and BASIC's compiled code, but it reaches only the banks that are switched in.
  if (address <= 0xffff && memory.offsetOf(address) === address) memory.write(address, byte);
  else {
    memory.beforeDirectWrite();
    memory.ram[address] = byte;
  }
}

/** Some bytes from all over the program that is in memory. Zeros are left out, since empty memory has them too. */
export function landmarksOf({ ram }: Memory): Poke[] {
  const used = [...ram.subarray(0, PROGRAM_END).keys()].filter((at) => at >= PROGRAM_START && ram[at] !== 0);
  const step = Math.ceil(used.length / LANDMARKS);
  return used.filter((_, index) => index % step === 0).map((address) => [address, ram[address]]);
}

/** Half will do, because some of them are the game's variables, or belong to one level. */
export function hasLandmarks({ ram }: Memory, landmarks: readonly Poke[]): boolean {
  let found = 0;
  for (const [address, byte] of landmarks) if (ram[address] === byte) found++;
  return 2 * found >= landmarks.length;
}
