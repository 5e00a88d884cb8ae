import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { ByteFinder } from '../../emulator/byte-finder.ts';
import { applyPoke, hasLandmarks, landmarksOf, type Poke } from '../../emulator/pokes.ts';
import { FRAMES_PER_SECOND } from '../../machine/models.ts';
import type { Json } from '../library/item.ts';
import type { Session } from './session.ts';

/** A game that has just loaded may still be unpacking itself. */
const SETTLING_FRAMES = 2 * FRAMES_PER_SECOND;

/** Some POKEs that go together. It is stored with the program's preferences. */
export type Cheat = {
  readonly name: string;
  readonly pokes: readonly Poke[];
  readonly isOn: boolean;
  /** What memory held when it was last switched on: under the POKEs, and all over the game. */
  readonly originals: readonly Poke[];
  readonly landmarks: readonly Poke[];
};

const arePokes = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.every((poke) => Array.isArray(poke) && poke.length === 2 && poke.every((n) => Number.isInteger(n) && n >= 0));

/** They may come from a backup, so only what makes sense is taken. */
function cheatsIn(stored: Json | undefined): Cheat[] {
  return (Array.isArray(stored) ? stored : []).filter(
    (cheat) => typeof cheat?.name === 'string' && [cheat.pokes, cheat.originals, cheat.landmarks].every(arePokes),
  );
}

/** The running program's POKEs. Those that are on are written after every frame, once the game is in memory. */
export class Cheats {
  readonly all: ReadonlySignal<readonly Cheat[]>;
  /** The search for a byte, if one is under way. */
  readonly finder = signal<ByteFinder | undefined>(undefined);
  private readonly session: Session;
  /** For how many frames each cheat's game has been in memory, by its place in `all`. */
  private framesSeen: number[] = [];

  constructor(session: Session) {
    this.session = session;
    this.all = computed(() => cheatsIn(session.preferences.all.value.cheats));
    computed(() => session.program.value?.id).subscribe(() => {
      this.finder.value = undefined;
      this.framesSeen = [];
    });
    session.emulator.onFrame.add(() => this.frame());
  }

  /** Whether it is on, but its game is not in memory yet. */
  isWaiting(index: number): boolean {
    return this.all.value[index].isOn && (this.framesSeen[index] ?? 0) < SETTLING_FRAMES;
  }

  add(name: string, pokes: readonly Poke[]): void {
    const all = this.all.peek();
    this.store([...all, { name, pokes, isOn: false, originals: [], landmarks: [] }]);
    this.turn(all.length, true);
  }

  /** Switching one on takes the game as it is in memory now. Switching it off puts back what it replaced. */
  turn(index: number, isOn: boolean): void {
    const { memory } = this.session.emulator.cpc;
    const all = this.all.peek();
    const cheat = all[index];
    if (isOn) {
      const originals = cheat.pokes.map(([address]): Poke => [address, memory.ram[address] ?? 0]);
      this.store(all.with(index, { ...cheat, isOn, originals, landmarks: landmarksOf(memory) }));
      this.framesSeen[index] = SETTLING_FRAMES;
      for (const poke of cheat.pokes) applyPoke(memory, poke);
    } else {
      if (cheat.isOn && !this.isWaiting(index)) for (const poke of cheat.originals) applyPoke(memory, poke);
      this.store(all.with(index, { ...cheat, isOn }));
    }
    this.session.show();
  }

  remove(index: number): void {
    this.turn(index, false);
    this.framesSeen.splice(index, 1);
    this.store(this.all.peek().toSpliced(index, 1));
  }

  private store(cheats: readonly Cheat[]): void {
    this.session.preferences.set({ cheats });
  }

  private frame(): void {
    const { emulator, clock } = this.session;
    const { memory } = emulator.cpc;
    const all = this.all.peek();
    for (let index = 0; index < all.length; index++) {
      const { isOn, landmarks, pokes } = all[index];
      const isThere = isOn && !clock.isLoading && hasLandmarks(memory, landmarks);
      this.framesSeen[index] = isThere ? (this.framesSeen[index] ?? 0) + 1 : 0;
      if (this.framesSeen[index] >= SETTLING_FRAMES) for (const poke of pokes) applyPoke(memory, poke);
    }
  }
}
