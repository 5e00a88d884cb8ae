// CAS OUT OPEN, CHAR, DIRECT and CLOSE, on disc. A file is written as NAME.$$$, and gets its own name once it is whole.

import { ENTRY } from '../../formats/amsdos/directory.ts';
import { END_OF_TEXT } from '../../formats/amsdos/file-system.ts';
import { RECORD_SIZE } from '../../formats/amsdos/formats.ts';
import {
  applyCipher,
  CONTENT_BITS,
  FILE_TYPE,
  HEADER,
  headerChecksum,
  PROTECTED_BIT,
} from '../../formats/amsdos/header.ts';
import type { Traps } from '../system.ts';
import { DISC_COSTS } from './costs.ts';
import type { DiscParts } from './disc-parts.ts';
import { ERROR, Failure } from './errors.ts';
import {
  BLANK_EXTENSION,
  entryMatches,
  type FileName,
  NO_EXTENSION,
  nameAt,
  parseName,
  storeName,
} from './file-name.ts';
import { WRITE } from './records.ts';
import { KEPT_HEADER_SIZE, STREAM, STREAM_BUFFER_SIZE, TRUE, USE, WORKSPACE } from './variables.ts';

const TEMPORARY = '$$$';
const BACKUP = 'BAK';
const ANY_EXTENSION = '???';
/** What becomes of an older file of the same name. A read-only backup cannot make way for it. */
const OLD_FILE = { absent: 0, backedUp: 1, erased: 2 } as const;
const TYPE_BITS = 0x0f;

export function outputSteps({ cpu, steps, ram, records, directory, output }: DiscParts): Traps {
  const typeOfFile = (): number => ram.byte(output.header + HEADER.type);
  const needsHeader = (): boolean => (typeOfFile() & TYPE_BITS) !== (FILE_TYPE.text & TYPE_BITS);
  const finalName = (): FileName => nameAt(ram, output.header, output.drive);

  /** Writes up to a record's worth from an address. A part of one is ended with a mark. */
  function saveRecord(address: number, length: number): void {
    const record = ram.at(WORKSPACE.record);
    // The header's place is kept until its lengths are known.
    if (output.position === 0 && needsHeader()) output.writeRecord(record);
    const enciphered = (typeOfFile() & PROTECTED_BIT) !== 0;
    if (length >= RECORD_SIZE && !enciphered) {
      output.writeRecord(address);
      return;
    }
    const bytes = Uint8Array.of(...ram.bytes(address, Math.min(length, RECORD_SIZE)), END_OF_TEXT).subarray(
      0,
      RECORD_SIZE,
    );
    if (enciphered) steps.charge(DISC_COSTS.cipher);
    ram.setBytes(record, enciphered ? applyCipher(bytes) : bytes);
    output.writeRecord(record);
  }

  function emptyBuffer(): void {
    const { header, stream } = output;
    const buffer = ram.word(stream + STREAM.buffer);
    const length = ram.word(header + HEADER.blockLength);
    for (let offset = 0; offset < length; offset += RECORD_SIZE) saveRecord(buffer + offset, length - offset);
    ram.setWord(stream + STREAM.next, buffer);
    ram.setWord(header + HEADER.blockLength, 0);
    ram.setByte(header + HEADER.firstBlock, 0);
  }

  function abandon(): void {
    directory.select(output.drive);
    directory.blocks.markEntry(output.entry, false);
    records.discard();
    output.close();
    steps.succeed();
  }

  function usualExtension(): string {
    const content = typeOfFile() & CONTENT_BITS;
    return content === FILE_TYPE.basic ? 'BAS' : content === FILE_TYPE.binary ? 'BIN' : BLANK_EXTENSION;
  }

  function writeHeader(): void {
    const { header } = output;
    const record = ram.at(WORKSPACE.record);
    const [first] = directory.coversExtent(output.entry, 0)
      ? [output.entry]
      : (directory.findExtent(output.name, 0) ?? []);
    if (first === undefined) return;
    ram.setWord(header + HEADER.checksum, headerChecksum(ram.bytes(header, KEPT_HEADER_SIZE)));
    const stale = ram.bytes(record, RECORD_SIZE - KEPT_HEADER_SIZE);
    records.select(output.drive, directory.blocks.blockAt(first, 0) * directory.blocks.recordsPerBlock);
    ram.copy(header, record, KEPT_HEADER_SIZE);
    ram.setBytes(record + KEPT_HEADER_SIZE, stale);
    records.write(record, WRITE.directory);
  }

  return {
    DISC_OUT_OPEN() {
      output.requireClosed();
      steps.charge(DISC_COSTS.parseName);
      const name = parseName(ram, cpu.hl, cpu.b, 'name');
      const temporary = { ...name, extension: TEMPORARY };
      directory.select(name.drive);
      for (const [entry, index] of directory.logIn(temporary)) directory.eraseEntry(entry, index);
      output.open(temporary, cpu.de);
      storeName(ram, output.header, name);
      ram.setByte(output.header + HEADER.type, FILE_TYPE.text);
      ram.setWord(output.header + HEADER.loadAddress, cpu.de);
      ram.setByte(output.header + HEADER.firstBlock, TRUE);
      cpu.hl = output.header;
      steps.succeed();
    },
    DISC_OUT_ABANDON() {
      output.requireOpen();
      abandon();
    },
    DISC_OUT_CHAR() {
      const { header, stream } = output;
      output.use(USE.characters);
      steps.charge(DISC_COSTS.character);
      if (ram.word(header + HEADER.blockLength) >= STREAM_BUFFER_SIZE) {
        directory.select(output.drive);
        emptyBuffer();
      }
      ram.setByte(ram.word(stream + STREAM.next), cpu.a);
      ram.setWord(stream + STREAM.next, ram.word(stream + STREAM.next) + 1);
      ram.setWord(header + HEADER.blockLength, ram.word(header + HEADER.blockLength) + 1);
      ram.setTriple(header + HEADER.longLength, ram.triple(header + HEADER.longLength) + 1);
      steps.succeed();
    },
    DISC_OUT_DIRECT() {
      const { header, stream } = output;
      output.use(USE.direct);
      directory.select(output.drive);
      ram.setWord(stream + STREAM.buffer, cpu.hl);
      ram.setWord(stream + STREAM.next, cpu.hl);
      ram.setByte(header + HEADER.type, cpu.a);
      ram.setWord(header + HEADER.loadAddress, cpu.hl);
      ram.setByte(header + HEADER.firstBlock, 0);
      ram.setWord(header + HEADER.blockLength, cpu.de);
      ram.setWord(header + HEADER.length, cpu.de);
      ram.setWord(header + HEADER.entryAddress, cpu.bc);
      ram.setWord(header + HEADER.longLength, cpu.de);
    },
    /**
     * It writes a sector at a time. The stream says what is left, so that a file that did not fit cannot be closed as
     * whole.
     */
    DISC_SAVE() {
      const { header, stream } = output;
      while (ram.word(header + HEADER.blockLength) > 0 && !steps.usedDrive) {
        const [address, left] = [ram.word(stream + STREAM.buffer), ram.word(header + HEADER.blockLength)];
        saveRecord(address, left);
        ram.setWord(stream + STREAM.buffer, address + RECORD_SIZE);
        ram.setWord(header + HEADER.blockLength, Math.max(0, left - RECORD_SIZE));
      }
      if (ram.word(header + HEADER.blockLength) > 0) {
        steps.repeat();
        return;
      }
      ram.setWord(stream + STREAM.buffer, ram.word(stream + STREAM.next));
      steps.succeed();
    },

    // Closing takes several steps, so that each is safe to repeat.
    DISC_OUT_FINISH() {
      output.requireOpen();
      if (ram.triple(output.header + HEADER.longLength) === 0) {
        abandon();
        return;
      }
      directory.select(output.drive);
      emptyBuffer();
      directory.add(output.entry);
      if (finalName().extension === NO_EXTENSION)
        storeName(ram, output.header, { ...finalName(), extension: usualExtension() });
      if (needsHeader()) writeHeader();
    },
    /** Leaves the fate of any older file in E, and the next entry to look at in BC. */
    DISC_OUT_MAKE_WAY() {
      const name = finalName();
      const backup = { ...name, extension: BACKUP };
      let exists = false;
      let canBackUp = name.extension !== BACKUP;
      for (const [entry] of name.extension === TEMPORARY ? [] : directory.find({ ...name, extension: ANY_EXTENSION })) {
        if (entryMatches(ram, entry, backup) && directory.isReadOnly(entry)) canBackUp = false;
        if (!entryMatches(ram, entry, name)) continue;
        exists = true;
        if (!directory.isReadOnly(entry)) continue;
        output.close();
        throw new Failure(ERROR.readOnly, output.header + ENTRY.name);
      }
      cpu.e = !exists ? OLD_FILE.absent : canBackUp ? OLD_FILE.backedUp : OLD_FILE.erased;
      cpu.bc = 0;
    },
    /** Each run of this step deals with one directory entry. */
    DISC_OUT_RENAME() {
      const name = finalName();
      const backup = { ...name, extension: BACKUP };
      const doomed = cpu.e === OLD_FILE.erased ? name : backup;
      for (const [entry, index] of directory.find({ ...name, extension: ANY_EXTENSION }, cpu.bc)) {
        if (entryMatches(ram, entry, output.name)) directory.renameEntry(entry, index, name);
        else if (cpu.e !== OLD_FILE.absent && entryMatches(ram, entry, doomed)) directory.eraseEntry(entry, index);
        else if (entryMatches(ram, entry, name)) directory.renameEntry(entry, index, backup);
        else continue;
        cpu.bc = index + 1;
        steps.repeat();
        return;
      }
      output.close();
      steps.succeed();
    },
  };
}
