export interface Z80Memory {
  read(address: number): number;
  write(address: number, byte: number): void;
}

export interface Z80Bus {
  input(port: number): number;
  /** Whether reading the port has no effect, and gives what it last gave until the deadline. */
  isSteady(port: number): boolean;
  /** A late write starts a quarter of a microsecond after the others, and lasts into the next microsecond. */
  output(port: number, byte: number, isLate: boolean): void;
  /** The interrupt is being taken. Returns the byte on the data bus. */
  acknowledgeInterrupt(): number;
  /** An ED opcode that the Z80 ignores has been fetched. Returns whether something else carried it out. */
  undefinedOpcode(opcode: number): boolean;
}
