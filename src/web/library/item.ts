import { safeName } from '../files.ts';

/** The kinds of item, with the extension of each as a file. */
const EXTENSIONS = {
  disc: '.dsk',
  tape: '.cdt',
  snapshot: '.sna',
  plusCartridge: '.cpr',
  listing: '.bas',
  source: '.asm',
  attachment: '',
  rom: '.rom',
  state: '.patatrac',
  scores: '.json',
  scan: '',
  reading: '.json',
  version: '.bin',
  preferences: '.json',
} as const;

export type ItemKind = keyof typeof EXTENSIONS;

export const ITEM_KINDS = Object.keys(EXTENSIONS) as ItemKind[];

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };
export type Details = Readonly<Record<string, Json | undefined>>;

/** What the caller says of a new item. */
export interface Draft {
  /** A random one is made if this is left out. */
  readonly id?: string;
  readonly kind: ItemKind;
  readonly name: string;
  /** The item that this one belongs to, and goes with: a file's versions, a listing's scans. */
  readonly parent?: string;
  readonly details?: Details;
}

/** The record of one file in the library. Its bytes are stored apart, so that lists are cheap. */
export interface Item extends Draft {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly modified: number;
  readonly size: number;
  /** The fingerprint of its bytes now. */
  readonly fingerprint: string;
  /** The fingerprint of the bytes that it came with. */
  readonly origin: string;
  /** When it went into the bin, if it is there. */
  readonly deleted?: number;
}

export interface Entry {
  readonly item: Item;
  readonly bytes: Uint8Array;
}

/** 64 bits that tell one file from another. It is stored, so it must never change. */
export function fingerprintOf(bytes: Uint8Array): string {
  let first = 0x811c9dc5;
  let second = bytes.length;
  for (let at = 0; at < bytes.length; at++) {
    first = Math.imul(first ^ bytes[at], 0x01000193);
    second = Math.imul(((second << 13) | (second >>> 19)) + bytes[at] + 1, 0x9e3779b1);
  }
  return [first, second].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36).padStart(7, '0')).join('');
}

/** An id that depends only on what a thing is, so that every tab and every visit finds the same item. */
export function idOf(source: string, ...parts: readonly string[]): string {
  return `${source}-${fingerprintOf(new TextEncoder().encode(JSON.stringify(parts)))}`;
}

export function fileNameOf({ name, kind }: Draft): string {
  return safeName(name) + EXTENSIONS[kind];
}
