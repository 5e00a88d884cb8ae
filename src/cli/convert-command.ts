import { asFile, identify, type Media } from '../emulator/media.ts';
import { BadFileError } from '../formats/bad-file.ts';
import { listFaults } from '../formats/cdt/faults.ts';
import { hasFaultySectors } from '../formats/dsk/index.ts';
import { discImageOf, tapeImageOf } from '../listing/export.ts';
import { programOf } from '../listing/listing.ts';
import { notesOf } from '../listing/notes.ts';
import { defineCommand } from './command.ts';
import { discFormOf, type Form, tapeFormOf } from './images.ts';
import { readFileMedia } from './inputs.ts';
import { printNotes } from './notes.ts';
import { say } from './terminal.ts';
import { UsageError } from './usage-error.ts';
import { FORCE_FLAG, writeOutput } from './write-output.ts';

/** A listing is first saved on a blank disc or tape, as it would be on a CPC. */
function saved(media: Media, kind: 'disc' | 'tape'): Media {
  if (media.kind !== 'listing') return media;
  printNotes(media.name, notesOf(media.listing));
  const imageOf = kind === 'disc' ? discImageOf : tapeImageOf;
  return identify(media.name, imageOf(programOf(media.listing), media.name))[0];
}

async function convert(path: string, out: string, force: boolean | undefined): Promise<void> {
  const kind = /\.(?:dsk|hfe)$/i.test(out) ? 'disc' : /\.(?:cdt|tzx|wav)$/i.test(out) ? 'tape' : undefined;
  if (!kind) throw new UsageError(`${out} must end in .dsk or .hfe for a disc, or in .cdt or .wav for a tape.`);
  const all = (await readFileMedia(path)).map(asFile);
  const [media, ...others] = (all.length === 1 ? [saved(all[0], kind)] : all).filter((item) => item.kind === kind);
  if (others.length > 0) say(`${path} holds several ${kind}s: only ${media.name} is converted.`);
  const write = <Content>({ product, write }: Form<Content>, content: Content): void =>
    writeOutput(out, write(content), { product, force, inputs: [path] });
  if (media?.kind === 'disc') {
    write(discFormOf(out), media.disc);
    if (/\.hfe$/i.test(out) && hasFaultySectors(media.disc))
      say(`${path} is copy-protected, and may not work as an HFE.`);
  } else if (media?.kind === 'tape') {
    write(tapeFormOf(out), media.tape);
    for (const { message } of listFaults(media.tape)) say(message);
  } else throw new BadFileError(`${path} holds no ${kind}.`);
}

export const commands = [
  defineCommand({
    name: 'convert',
    operands: ['<file>', '<out>'],
    summary: 'Turn any disc into a .dsk or .hfe, any tape into a .cdt or .wav, or a listing into either',
    flags: FORCE_FLAG,
    examples: ['patatrac convert game.dsk game.hfe', 'patatrac convert cassette.wav cassette.cdt'],
    run: ([path, out], { force }) => convert(path, out, force),
  }),
];
