import { FILE_TYPE, HEADER } from '../../formats/amsdos/header.ts';
import { bytesOfText, textOfBytes } from '../../formats/byte-text.ts';
import { TAPE_BLOCK_SIZE, TAPE_HEADER_SIZE, TAPE_NAME_LENGTH } from '../../formats/cdt/records.ts';
import type { Memory } from '../../machine/memory.ts';
import type { System } from '../system.ts';
import { upperCase } from './messages.ts';
import { CASSETTE_VARIABLES, DIRECTION, STREAM, STREAM_STATES } from './variables.ts';

export function readBytes(memory: Memory, address: number, length: number): Uint8Array {
  return Uint8Array.from({ length }, (_, index) => memory.peek((address + index) & 0xffff));
}

export function writeBytes(memory: Memory, address: number, bytes: Uint8Array): void {
  for (const [index, byte] of bytes.entries()) memory.write((address + index) & 0xffff, byte);
}

/** The cassette's input or output stream, in RAM. */
export class CassetteStream {
  readonly states: (typeof STREAM_STATES)['6128'];
  readonly header: number;
  private readonly memory: Memory;
  private readonly address: number;
  private readonly direction: number;
  private readonly lastPrompt: number;
  private readonly hidesText: boolean;

  constructor({ memory, edition, traits }: System, direction: number) {
    const variables = CASSETTE_VARIABLES[edition];
    this.states = STREAM_STATES[edition];
    this.memory = memory;
    this.address = direction === DIRECTION.READING ? variables.inputStream : variables.outputStream;
    this.header = this.address + STREAM.header;
    this.direction = direction;
    this.hidesText = traits.wipesTextBuffer;
    this.lastPrompt = variables.lastPrompt;
  }

  get state(): number {
    return this.memory.peek(this.address + STREAM.state);
  }
  set state(state: number) {
    this.memory.write(this.address + STREAM.state, state);
  }

  get buffer(): number {
    return this.memory.peekWord(this.address + STREAM.buffer);
  }
  set buffer(address: number) {
    this.memory.writeWord(this.address + STREAM.buffer, address & 0xffff);
  }

  get next(): number {
    return this.memory.peekWord(this.address + STREAM.next);
  }
  set next(address: number) {
    this.memory.writeWord(this.address + STREAM.next, address & 0xffff);
  }

  /** The bytes in the buffer: yet to be read, or yet to be written. */
  get count(): number {
    return this.word(HEADER.blockLength);
  }
  set count(count: number) {
    this.setWord(HEADER.blockLength, count);
  }

  byte(field: number): number {
    return this.memory.peek(this.header + field);
  }

  word(field: number): number {
    return this.memory.peekWord(this.header + field);
  }

  setByte(field: number, byte: number): void {
    this.memory.write(this.header + field, byte & 0xff);
  }

  setWord(field: number, word: number): void {
    this.memory.writeWord(this.header + field, word & 0xffff);
  }

  /** Returns false if the stream is in use. */
  open(nameAddress: number, nameLength: number, buffer: number): boolean {
    if (this.state !== this.states.closed) return false;
    const name = textOfBytes(readBytes(this.memory, nameAddress, Math.min(nameLength, TAPE_NAME_LENGTH)));
    const header = new Uint8Array(TAPE_HEADER_SIZE);
    header.set(bytesOfText(upperCase(name).replace(/ +$/, '')));
    header[HEADER.blockNumber] = 1;
    header[HEADER.type] = FILE_TYPE.text;
    header[HEADER.firstBlock] = 0xff;
    writeBytes(this.memory, this.header, header);
    this.state = this.states.opened;
    this.buffer = buffer;
    this.next = buffer;
    return true;
  }

  /** A stream is used by characters or all at once, never both. Returns whether it may be used this way. */
  use(state: number): boolean {
    if (this.state === this.states.opened) this.state = state;
    return this.state === state;
  }

  /** After this, the next file starts by asking the user to press the tape's keys again. */
  close(): void {
    this.leave(this.states.closed);
    if (this.memory.peek(this.lastPrompt) === this.direction) this.memory.write(this.lastPrompt, 0);
  }

  /** Wipes a buffer that text has been through, so that a protected program cannot be read from it. */
  leave(state: number): void {
    const wipes = this.state === this.states.cataloguing || (this.state === this.states.characters && this.hidesText);
    if (wipes) writeBytes(this.memory, this.buffer, new Uint8Array(TAPE_BLOCK_SIZE));
    this.state = state;
  }
}
