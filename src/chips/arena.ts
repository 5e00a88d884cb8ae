export interface ArrayType<Elements> {
  new (length: number): Elements;
  new (buffer: ArrayBuffer, offset: number, length: number): Elements;
  readonly BYTES_PER_ELEMENT: number;
}

/** Where a part gets the arrays that the machine's inner loop uses, so that its compiled form can reach them too. */
export interface Arena {
  allocate<Elements>(type: ArrayType<Elements>, length: number): Elements;
}

/** For a part that is in no machine. */
export const HEAP: Arena = { allocate: (type, length) => new type(length) };
