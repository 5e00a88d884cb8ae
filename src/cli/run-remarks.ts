// What a run tells on stderr about its files: what was left out or respelt, and what was chosen for the user.
import type { Choice } from '../emulator/autorun.ts';
import type { Emulator } from '../emulator/emulator.ts';
import { type MachineChoice, ownLanguageOf } from '../emulator/machine-choice.ts';
import type { Media } from '../emulator/media.ts';
import { formatOf, isAmsdosFormat } from '../formats/amsdos/index.ts';
import { listFaults } from '../formats/cdt/faults.ts';
import { notesOf } from '../listing/notes.ts';
import { printNotes } from './notes.ts';
import { say } from './terminal.ts';

/** Accents choose a character set with no remark: the listing only shows as it was written. */
export function remarkOnMachine(machine: MachineChoice, used: readonly Media[]): void {
  const isForAccents = used.some((item) => ownLanguageOf(item) === machine.language);
  const usual: Record<string, unknown> = { model: '6128', crtc: 0, language: isForAccents ? machine.language : 'en' };
  const flags = Object.entries(machine).filter(([name, value]) => value !== usual[name]);
  if (flags.length > 0)
    say(
      `The file asks for ${flags.map(([name, value]) => `--${name === 'plus' ? 'model' : name} ${value}`).join(' ')}, and gets it.`,
    );
}

/** `contents` has the media of each of `files`. */
export function remarkOnFiles(files: readonly string[], contents: readonly Media[][], used: readonly Media[]): void {
  for (const item of used) {
    if (item.kind === 'listing') printNotes(item.name, notesOf(item.listing));
    // A tape image may have such blocks on purpose, but in a recording they are damage.
    const isRecording = item.kind === 'tape' && /\.(?:wav|csw)$/i.test(item.name);
    if (isRecording) for (const { message } of listFaults(item.tape)) say(`${item.name}: ${message}`);
  }
  for (const file of files.filter((_, at) => !contents[at].some((item) => used.includes(item)))) {
    say(`${file} is not used: the other files leave no place for it.`);
  }
}

export function remarkOnStart(emulator: Emulator, used: readonly Media[], choices: readonly Choice[]): void {
  const [first] = used;
  if (first?.kind !== 'disc' || !used.every(({ kind }) => kind === 'disc')) return;
  const format = formatOf(first.disc);
  if (format && !isAmsdosFormat(format) && emulator.firmware) {
    say(`${first.name} is in the ${format.name} format, which AMSDOS cannot read: patatrac disc copies its files off.`);
  } else if (choices.length === 0) say(`Found nothing to start on ${first.name}; it is in drive A.`);
}
