import { contentOf, parseHeader } from '../formats/amsdos/header.ts';
import { decodeText } from '../listing/decode.ts';
import { mistake } from './problems.ts';
import { type Piece, splitIntoPieces } from './statements.ts';

export interface SourceFile {
  /** As problems are to name it. */
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** Finds the file that the file `from` includes as `name`. */
export type FindFile = (name: string, from: string) => SourceFile | undefined;

/** A source that was saved on a CPC may have a header, and so may a picture or a tune that is included. */
function withoutHeader(bytes: Uint8Array): Uint8Array {
  const header = parseHeader(bytes);
  return header ? contentOf(bytes, header) : bytes;
}

/** The files of one program. Each is read once, however many passes there are. */
export class Sources {
  private readonly findFile: FindFile;
  private readonly found = new Map<string, SourceFile | undefined>();
  private readonly split = new Map<string, Piece[]>();

  constructor(findFile: FindFile) {
    this.findFile = findFile;
  }

  find(name: string, from: string): SourceFile {
    const key = `${from}\n${name}`;
    if (!this.found.has(key)) this.found.set(key, this.findFile(name, from));
    const file = this.found.get(key);
    if (!file) throw mistake('asm.noFile', { name });
    return file;
  }

  piecesOf({ name, content }: SourceFile): Piece[] {
    const pieces =
      this.split.get(name) ??
      splitIntoPieces(name, typeof content === 'string' ? content : decodeText(withoutHeader(content)));
    this.split.set(name, pieces);
    return pieces;
  }

  /** Every byte, with the header too, because sources skip that with an offset of their own. */
  bytesOf({ content }: SourceFile): Uint8Array {
    return typeof content === 'string' ? Uint8Array.from(content, (character) => character.charCodeAt(0)) : content;
  }
}
