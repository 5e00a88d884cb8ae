// The flags of run that serve scripts and tests: when to stop, what counts as failure, and RAM in and out.
import { readSymbolFile } from '../assembler/symbol-files.ts';
import { hex } from '../common/numbers.ts';
import { BasicErrorWatch } from '../emulator/basic-errors.ts';
import type { Emulator } from '../emulator/emulator.ts';
import { isAt, runUntil, screenShows } from '../emulator/run-until.ts';
import { Symbols } from '../emulator/symbols.ts';
import { BadFileError } from '../formats/bad-file.ts';
import { parseWhole } from './arguments.ts';
import type { FlagValues } from './command.ts';
import { isSource, readText } from './inputs.ts';
import { UsageError } from './usage-error.ts';

export const SCRIPT_FLAGS = {
  'until-ready': { help: 'Stop early, once BASIC is back at its prompt' },
  'until-text': { value: '<text>', help: 'Stop once the screen shows it, or else end with status 3' },
  'until-pc': { value: '<address>', help: 'Stop once the Z80 gets there, or else end with status 3' },
  strict: { help: 'End with status 3 if BASIC stops with an error, or --until-ready runs out of time' },
  poke: { value: '<address=byte>', repeats: true, help: 'Change RAM once the keys are typed' },
  dump: { value: '<address:count>', repeats: true, help: 'Print RAM at the end, in hexadecimal' },
  symbols: { value: '<file>', repeats: true, help: "Names for addresses, from an assembler's file or from source" },
} as const;

type ScriptFlags = FlagValues<typeof SCRIPT_FLAGS>;

const MEMORY_SIZE = 0x10000;

export async function readSymbols(flags: ScriptFlags): Promise<Symbols> {
  const symbols = new Symbols();
  for (const path of flags.symbols ?? []) {
    const found = isSource(path)
      ? (await import('./source-files.ts')).assembleOrFail(path).symbols
      : readSymbolFile(readText(path)).symbols;
    if (found.size === 0) throw new BadFileError(`${path} holds no symbols.`);
    symbols.add(found);
  }
  return symbols;
}

/** A number or a symbol, perhaps with an offset, as in `table+2`. */
export function resolveAddress(flag: string, given: string, symbols: Symbols): number {
  const [, base, sign, offset = '0'] = /^(.*?)(?:([+-])([^+-]+))?$/s.exec(given.trim()) ?? [];
  const start = Number.isNaN(parseWhole(base)) ? symbols.find(base) : parseWhole(base);
  const address = (start ?? Number.NaN) + (sign === '-' ? -1 : 1) * parseWhole(offset);
  if (address >= 0 && address < MEMORY_SIZE) return address;
  const names = symbols.isEmpty ? ', or a symbol from --symbols' : ' or a known symbol';
  throw new UsageError(`${flag} needs an address from 0 to 0xFFFF${names}, not ${JSON.stringify(given)}.`);
}

function parsePoke(given: string, symbols: Symbols): { address: number; bytes: number[] } {
  const [address, values = '', ...more] = given.split('=');
  const bytes = values.split(',').map((value) => parseWhole(value.trim()));
  if (more.length > 0 || !bytes.every((byte) => byte <= 0xff)) {
    throw new UsageError(`--poke takes ADDRESS=BYTE, with a byte from 0 to 255, not ${JSON.stringify(given)}.`);
  }
  return { address: resolveAddress('--poke', address, symbols), bytes };
}

function parseDump(given: string, symbols: Symbols): { address: number; count: number } {
  const [address, length = '1', ...more] = given.split(':');
  const count = parseWhole(length);
  if (more.length > 0 || !(count >= 1 && count <= MEMORY_SIZE)) {
    throw new UsageError(`--dump takes ADDRESS:COUNT, with a count from 1 to 65536, not ${JSON.stringify(given)}.`);
  }
  return { address: resolveAddress('--dump', address, symbols), count };
}

/** Whether the run must get somewhere, and fails if it does not. */
export const hasTarget = (flags: ScriptFlags): boolean => (flags['until-text'] ?? flags['until-pc']) !== undefined;

export interface ScriptResult {
  /** What --dump asked for. */
  readonly dumps: string;
  /** Why the run has failed, if it has. */
  readonly failure: string | undefined;
}

/** Checks the flags. Returns what types the queued keys and runs, once the files have been opened. */
export function prepareScript(
  emulator: Emulator,
  flags: ScriptFlags,
  symbols: Symbols,
): (seconds: number) => ScriptResult {
  const { 'until-text': text, 'until-pc': target, 'until-ready': untilReady } = flags;
  const addresses = target === undefined ? [] : [resolveAddress('--until-pc', target, symbols)];
  const pokes = (flags.poke ?? []).map((given) => parsePoke(given, symbols));
  const dumps = (flags.dump ?? []).map((given) => parseDump(given, symbols));
  const errors = flags.strict ? new BasicErrorWatch(emulator) : undefined;
  const isShown = text === undefined ? () => false : screenShows(emulator, text);
  const isWaiting = untilReady || hasTarget(flags);

  return (seconds) => {
    const { memory } = emulator.cpc;
    const onTyped = (): void => {
      for (const { address, bytes } of pokes)
        for (const [at, byte] of bytes.entries()) memory.write((address + at) & 0xffff, byte);
    };
    const isMet = (): boolean =>
      isShown() || (!!untilReady && emulator.ready) || (isWaiting && errors?.error !== undefined);
    // A binary that has just been started stands at its first instruction.
    const isThere = addresses.some((address) => isAt(emulator.cpc, address));
    if (isThere) onTyped();
    const outcome = isThere ? 'address' : runUntil(emulator, seconds, { addresses, isMet, onTyped });

    function failureOf(): string | undefined {
      const error = errors?.settle();
      if (error !== undefined) return `BASIC stopped with an error: ${error}.`;
      const when = outcome === 'time' ? `in ${seconds} seconds` : 'before BASIC was back at its prompt';
      if (outcome === 'address' || isShown()) return undefined;
      if (text !== undefined) return `The screen did not show ${JSON.stringify(text)} ${when}.`;
      if (target !== undefined) return `The Z80 did not get to ${target} ${when}.`;
      return flags.strict && untilReady && outcome === 'time' ? `BASIC was not back at its prompt ${when}.` : undefined;
    }
    const rows = dumps.map(({ address, count }) =>
      Array.from({ length: count }, (_, at) => hex(memory.peek((address + at) & 0xffff), 2)).join(' '),
    );
    return { dumps: rows.map((row) => `${row}\n`).join(''), failure: failureOf() };
  };
}
