// Which machine a program gets. The visitor's choice for it comes first, then what it asks for itself, then the
// visitor's settings, and then what its file's name says.

import type { MachineOptions } from '../../emulator/build.ts';
import { machineFor } from '../../emulator/machine-choice.ts';
import type { Media } from '../../emulator/media.ts';
import type { NoticeAction } from '../notices.ts';
import { describeMachine, type Machine, machineIn } from './machine.ts';
import type { Program } from './program.ts';
import type { Session } from './session.ts';

export interface Wishes {
  /** What the visitor chose for this program. */
  readonly chosen: Machine;
  /** What a listing's accents call for. */
  readonly accents: Machine;
  /** What the name says, and gets. */
  readonly named: Machine;
  /** What the name says, against a setting that the visitor has made. */
  readonly overruled: Machine;
}

function partOf(choice: Machine, isKept: (name: string, value: unknown) => boolean): Machine {
  return Object.fromEntries(Object.entries(choice).filter(([name, value]) => isKept(name, value)));
}

export function wishesOf(session: Session, program: Program | undefined, media: readonly Media[]): Wishes {
  const { library, settings } = session.parts;
  const preferences = program ? library.preferences(program.id) : {};
  const chosen = machineIn(preferences);
  const language = media.find((item) => item.kind === 'listing')?.listing.language;
  const accents = language ? { language } : {};
  const settled = { ...accents, ...program?.machine, ...chosen, ...session.linkOptions.peek() };
  const found: MachineOptions = preferences.ignoresName ? {} : machineFor(media, { roms: session.usableRoms });
  const { ram, crtc } = found;
  const asked = partOf(
    machineIn({ model: found.plus ?? found.model, ram, crtc, language: found.language }),
    (name) => !(name in settled),
  );
  // A setting is stored only once the visitor has changed it.
  const stored = settings.read();
  return {
    chosen,
    accents,
    named: partOf(asked, (name) => !(name in stored)),
    overruled: partOf(asked, (name, value) => name in stored && stored[name] !== value),
  };
}

export function machineOf({ named, accents, chosen }: Wishes, program: Program | undefined): Machine {
  return { ...named, ...accents, ...program?.machine, ...chosen };
}

/** Says why the machine is not the visitor's usual one, or not the one that the name asks for. */
export function announceMachine(session: Session, wishes: Wishes): void {
  const title = session.captureName;
  const { notices, settings } = session.parts;
  const usual: Record<string, unknown> = settings.machine;
  const linked = session.linkOptions.peek();
  const [accents, named, chosen] = [wishes.accents, wishes.named, wishes.chosen].map((choice) =>
    partOf(choice, (name, value) => value !== usual[name] && !(name in linked)),
  );
  const { language } = accents;
  if (language === session.emulator.build.language) {
    session.whileProgramRuns(notices.tell((t) => t.start.accents(t.languageNames[language])));
  }
  const useUsual: NoticeAction = { label: (t) => t.machine.useUsual, run: () => session.chooseProgramMachine('usual') };
  const useNamed: NoticeAction = {
    label: (t) => t.machine.useIt,
    run: () => session.chooseProgramMachine(wishes.overruled),
  };
  const cases = [
    ['remembered', chosen, useUsual],
    ['named', named, useUsual],
    ['overruled', wishes.overruled, useNamed],
  ] as const;
  for (const [sentence, choice, action] of cases) {
    if (Object.keys(choice).length === 0) continue;
    session.whileProgramRuns(notices.tell((t) => t.machine[sentence](title, describeMachine(choice, t)), action));
  }
}
