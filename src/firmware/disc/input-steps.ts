// CAS IN OPEN, CHAR, DIRECT and their kin, on disc.

import { CARRY, ZERO } from '../../chips/z80/flags.ts';
import { ENTRY_SIZE } from '../../formats/amsdos/directory.ts';
import { END_OF_TEXT } from '../../formats/amsdos/file-system.ts';
import { RECORD_SIZE } from '../../formats/amsdos/formats.ts';
import { applyCipher, FILE_TYPE, HEADER, hasHeaderChecksum, PROTECTED_BIT } from '../../formats/amsdos/header.ts';
import type { Traps } from '../system.ts';
import { DISC_COSTS } from './costs.ts';
import type { DiscParts } from './disc-parts.ts';
import { ERROR, Failure } from './errors.ts';
import { BLANK_EXTENSION, type FileName, NO_EXTENSION, parseName, rememberName, storeName } from './file-name.ts';
import { KEPT_HEADER_SIZE, STREAM, STREAM_BUFFER_SIZE, TRUE, USE, WORKSPACE } from './variables.ts';

const USUAL_EXTENSIONS = [BLANK_EXTENSION, 'BAS', 'BIN'];
/** A file with no header is given a length that it cannot reach. */
const UNKNOWN_LENGTH = 0x800000;

export function inputSteps({ cpu, steps, ram, driver, directory, input }: DiscParts): Traps {
  /** Logs in, and gives the file's full name and its first directory entry. */
  function findFile(given: FileName): [FileName, Uint8Array] {
    const extensions = given.extension === NO_EXTENSION ? USUAL_EXTENSIONS : [given.extension];
    const [first, ...others] = extensions.map((extension) => ({ ...given, extension }));
    let found: Uint8Array | undefined;
    for (const [entry] of directory.logIn(first)) {
      if (directory.coversExtent(entry, 0)) found ??= ram.bytes(entry, ENTRY_SIZE);
    }
    if (found) return [first, found];
    for (const name of others) {
      const [entry] = directory.findExtent(name, 0) ?? [];
      if (entry !== undefined) return [name, ram.bytes(entry, ENTRY_SIZE)];
    }
    throw new Failure(ERROR.notFound, rememberName(ram, first));
  }

  function readHeader(name: FileName, buffer: number): void {
    const { header } = input;
    const record = ram.at(WORKSPACE.record);
    if (input.readRecord(record) && hasHeaderChecksum(ram.bytes(record, RECORD_SIZE))) {
      ram.copy(record, header, KEPT_HEADER_SIZE);
      ram.setWord(header + HEADER.blockLength, 0);
      return;
    }
    input.position = 0;
    storeName(ram, header, name);
    ram.setByte(header + HEADER.type, FILE_TYPE.text);
    ram.setWord(header + HEADER.loadAddress, buffer);
    ram.setByte(header + HEADER.firstBlock, TRUE);
    ram.setTriple(header + HEADER.longLength, UNKNOWN_LENGTH);
  }

  /** Moves the next record, or the first `length` bytes of it, to an address. Returns false at the end of the file. */
  function loadRecord(address: number, length: number): boolean {
    const enciphered = (ram.byte(input.header + HEADER.type) & PROTECTED_BIT) !== 0;
    const source = length === RECORD_SIZE ? address : ram.at(WORKSPACE.record);
    if (!input.readRecord(source)) return false;
    if (enciphered) steps.charge(DISC_COSTS.cipher);
    if (enciphered) ram.setBytes(address, applyCipher(ram.bytes(source, length)));
    else if (source !== address) ram.copy(source, address, length);
    return true;
  }

  function fillBuffer(): void {
    const buffer = ram.word(input.stream + STREAM.buffer);
    let length = 0;
    directory.select(input.drive);
    while (length < STREAM_BUFFER_SIZE && loadRecord(buffer + length, RECORD_SIZE)) length += RECORD_SIZE;
    ram.setWord(input.stream + STREAM.next, buffer);
    ram.setWord(input.header + HEADER.blockLength, length);
  }

  /** The header's block length counts what is left in the buffer, and its long length what is left in the file. */
  function move(characters: number): void {
    const { header, stream } = input;
    ram.setWord(stream + STREAM.next, ram.word(stream + STREAM.next) + characters);
    ram.setWord(header + HEADER.blockLength, ram.word(header + HEADER.blockLength) - characters);
    ram.setTriple(header + HEADER.longLength, ram.triple(header + HEADER.longLength) - characters);
  }

  function takeCharacter(): number {
    const { header } = input;
    input.use(USE.characters);
    steps.charge(DISC_COSTS.character);
    if (ram.triple(header + HEADER.longLength) === 0) throw new Failure(ERROR.endOfFile);
    if (ram.word(header + HEADER.blockLength) === 0) fillBuffer();
    if (ram.word(header + HEADER.blockLength) === 0) throw new Failure(ERROR.endOfFile);
    const character = ram.byte(ram.word(input.stream + STREAM.next));
    move(1);
    if (character === END_OF_TEXT) throw new Failure(ERROR.softEndOfFile);
    return character;
  }

  return {
    DISC_IN_OPEN() {
      input.requireClosed();
      steps.charge(DISC_COSTS.parseName);
      const given = parseName(ram, cpu.hl, cpu.b, 'name');
      directory.select(given.drive);
      const [name, entry] = findFile(given);
      input.open(name, cpu.de);
      ram.setBytes(input.entry, entry);
      readHeader(name, cpu.de);
      cpu.hl = input.header;
      cpu.de = ram.word(input.header + HEADER.loadAddress);
      cpu.bc = ram.word(input.header + HEADER.length);
      steps.succeed(ram.byte(input.header + HEADER.type));
    },
    DISC_IN_CLOSE() {
      input.requireOpen();
      input.close();
      driver.stopMotor();
      steps.succeed();
    },
    DISC_IN_ABANDON() {
      input.close();
      steps.succeed();
    },
    DISC_IN_CHAR: () => steps.succeed(takeCharacter()),
    DISC_TEST_EOF() {
      const character = takeCharacter();
      move(-1);
      steps.succeed(character);
    },
    DISC_RETURN: () => move(-1),
    DISC_IN_DIRECT() {
      input.use(USE.direct);
      directory.select(input.drive);
      cpu.de = cpu.hl;
      cpu.bc = ram.word(input.header + HEADER.longLength);
    },
    /** Reads BC records of the open file to HL, a sector at a time. Gives carry unless the file ends first. */
    DISC_READ_RECORDS() {
      while (!steps.usedDrive) {
        if (cpu.bc === 0 || !loadRecord(cpu.hl, RECORD_SIZE)) {
          steps.leave(0, cpu.bc === 0 ? CARRY | ZERO : ZERO);
          return;
        }
        cpu.hl = (cpu.hl + RECORD_SIZE) & 0xffff;
        cpu.bc--;
      }
      steps.repeat();
    },
    /** Loads BC bytes at DE, a sector at a time, so that a picture appears as it comes. */
    DISC_LOAD() {
      while (!steps.usedDrive) {
        const length = Math.min(cpu.bc, RECORD_SIZE);
        if (length === 0 || !loadRecord(cpu.de, length)) {
          cpu.hl = ram.word(input.header + HEADER.entryAddress);
          steps.succeed();
          return;
        }
        cpu.de = (cpu.de + length) & 0xffff;
        cpu.bc -= length;
      }
      steps.repeat();
    },
  };
}
