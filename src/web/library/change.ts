import { type Details, type Entry, fingerprintOf, type Item } from './item.ts';

/** Makes one file of two that grew apart. */
export type Merge = (ours: Uint8Array, theirs: Uint8Array) => Uint8Array;

export interface NewContent {
  readonly bytes: Uint8Array;
  readonly fingerprint: string;
  readonly modified: number;
  /** The fingerprint of what these bytes replace. If another is stored, a second tab has been at the file. */
  readonly replaces: string;
  readonly merge?: Merge;
}

/** What a tab has done to an item and not yet stored. It names only what differs, so as to spoil nothing else. */
export interface Change {
  /** The record to start from if none is stored. */
  readonly base: Item;
  readonly fields?: Partial<Pick<Item, 'name' | 'deleted' | 'modified'>>;
  readonly details?: Details;
  readonly content?: NewContent;
}

export function applyChange(stored: Item | undefined, { base, fields, details, content }: Change): Item {
  const before = stored ?? base;
  return {
    ...before,
    ...(content && { modified: content.modified, size: content.bytes.length, fingerprint: content.fingerprint }),
    ...fields,
    ...(details && { details: { ...before.details, ...details } }),
  };
}

export function joinChanges(first: Change | undefined, second: Change): Change {
  if (!first) return second;
  const replaces = (first.content ?? second.content)?.replaces ?? '';
  const content = second.content ?? first.content;
  return {
    base: first.base,
    fields: { ...first.fields, ...second.fields },
    details: (first.details || second.details) && { ...first.details, ...second.details },
    content: content && { ...content, replaces },
  };
}

/** A file has one version for each content that it has had, whichever tab makes it. */
export function versionId(parent: string, fingerprint: string): string {
  return `${parent}-${fingerprint}`;
}

/** What to store when a change meets bytes that it did not expect: a merger, or ours with theirs as a version. */
export function settleCollision(ours: Entry, theirs: Entry, merge: Merge | undefined): Entry[] {
  if (merge) {
    const bytes = merge(ours.bytes, theirs.bytes);
    return [{ item: { ...ours.item, size: bytes.length, fingerprint: fingerprintOf(bytes) }, bytes }];
  }
  const { id, size, fingerprint } = theirs.item;
  const version: Item = {
    id: versionId(id, fingerprint),
    kind: 'version',
    name: '',
    parent: id,
    details: { reason: 'otherTab' },
    modified: ours.item.modified,
    size,
    fingerprint,
    origin: fingerprint,
  };
  return [ours, { item: version, bytes: theirs.bytes }];
}
