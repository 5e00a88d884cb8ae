import { findSymbol } from '../../emulator/debugger/conditions.ts';
import { ENTRY, entriesOf } from '../../firmware/entries.ts';
import type { ModelName } from '../../machine/models.ts';
import { parseHex } from './parse-hex.ts';

const RESTARTS = ['RESET', 'LOW JUMP', 'SIDE CALL', 'FAR CALL', 'RAM LAM', 'FIRM JUMP', 'USER RESTART', 'INTERRUPT'];
const FARTHEST_LABEL = 256;

function spaced(name: string): string {
  return name.replaceAll('_', ' ');
}

/** The program's own names for addresses, and the firmware manual's. */
export class AddressNames {
  private readonly inRam: Map<number, string>;
  private readonly inLowerRom: Map<number, string>;
  private readonly symbols: ReadonlyMap<string, number>;
  private readonly labels: Map<number, string>;

  constructor(model: ModelName, symbols: ReadonlyMap<string, number> = new Map()) {
    this.symbols = symbols;
    this.labels = new Map([...symbols].toReversed().map(([name, address]) => [address, name]));
    const entries = entriesOf(model);
    const belowJumpblock = Object.entries(ENTRY).filter(([, address]) => address < entries[0].address);
    this.inRam = new Map([
      ...RESTARTS.map((name, number): [number, string] => [number * 8, name]),
      ...belowJumpblock.map(([name, address]): [number, string] => [address, spaced(name)]),
      ...entries.map(({ name, address }): [number, string] => [address, spaced(name)]),
    ]);
    this.inLowerRom = new Map(entries.toReversed().map(({ name, routine }) => [routine, spaced(name)]));
  }

  at(address: number, isLowerRomOn: boolean): string | undefined {
    return (
      this.labels.get(address) ?? this.inRam.get(address) ?? (isLowerRomOn ? this.inLowerRom.get(address) : undefined)
    );
  }

  /** The program's last label at or before an address, and how far before, if there is one close by. */
  labelBefore(address: number): [label: string, distance: number] | undefined {
    for (let distance = 0; distance < FARTHEST_LABEL; distance++) {
      const label = this.labels.get(address - distance);
      if (label) return [label, distance];
    }
    return undefined;
  }

  /** That as `loop+3`, or nothing. */
  near(address: number): string {
    const [label = '', distance] = this.labelBefore(address) ?? [];
    return distance ? `${label}+${distance}` : label;
  }

  /** The address that a number or a name stands for. */
  find(text: string): number | undefined {
    const wanted = spaced(text.trim().toUpperCase());
    const ofFirmware = [...this.inRam].find(([, name]) => name === wanted)?.[0];
    return findSymbol(this.symbols, text.trim()) ?? ofFirmware ?? parseHex(text);
  }
}
