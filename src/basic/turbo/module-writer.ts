// Puts functions together as a WebAssembly module, which works straight on the CPC's RAM.
import { type WasmMemory, wasm } from '../../common/web-assembly.ts';
import { type Code, END, Encoder, f64, i32, i64, type Operand, TYPE, type TypeName, unsigned } from './wasm.ts';

type HostFunction = (...values: number[]) => number | undefined;

export interface Signature {
  readonly takes: readonly TypeName[];
  readonly gives?: TypeName;
}

/** A function of ours that the module calls. */
export interface Import extends Signature {
  readonly run: HostFunction;
}

/** A function of the module, which is written when it is first called. */
export interface Helper extends Signature {
  readonly write: (f: FunctionWriter, ...parameters: Local[]) => void;
}

/** As code, it gives its value. */
export type Local = Code & { readonly set: (value: Operand) => Code };

const CONSTANT = { i32: i32.of, i64: i64.of, f64: f64.of };

function localAt(index: number, type: TypeName): Local {
  const set = (value: Operand): Code => [CONSTANT[type](value), 0x21, unsigned(index)];
  return Object.assign([0x20, unsigned(index)], { set });
}

const vector = (items: readonly Code[]): Code => [unsigned(items.length), items];
const name = (text: string): Code => vector([...text].map((character) => [character.charCodeAt(0)]));

/** The code's bytes, behind their length. */
const sized = (code: Code): Code => [
  (out) => {
    const inner = new Encoder();
    inner.write(code);
    out.write(unsigned(inner.bytes.length));
    for (const byte of inner.bytes) out.bytes.push(byte);
  },
];

export class FunctionWriter {
  readonly module: ModuleWriter;
  readonly parameters: readonly Local[];
  lines: Code[] = [];

  private readonly localTypes: TypeName[] = [];
  private readonly spare: Record<TypeName, Local[]> = { i32: [], i64: [], f64: [] };
  private readonly inUse: [TypeName, Local][] = [];

  constructor(module: ModuleWriter, { takes }: Signature) {
    this.module = module;
    this.parameters = takes.map((type, index) => localAt(index, type));
  }

  write(...code: Code[]): void {
    this.lines.push(code);
  }

  /** A local that is given this value here. */
  define(type: TypeName, value: Operand): Local {
    const local = this.spare[type].pop() ?? localAt(this.parameters.length + this.localTypes.push(type) - 1, type);
    this.inUse.push([type, local]);
    this.write(local.set(value));
    return local;
  }

  /** The locals that `write` defines are free for other code afterwards. Each call of the function clears them all. */
  scope<Result>(write: () => Result): Result {
    const count = this.inUse.length;
    try {
      return write();
    } finally {
      for (const [type, local] of this.inUse.splice(count).reverse()) this.spare[type].push(local);
    }
  }

  body(): Code {
    return sized([vector(this.localTypes.map((type) => [1, TYPE[type]])), this.lines, END]);
  }
}

export class ModuleWriter {
  private readonly imports: Import[] = [];
  private readonly functions = new Map<Signature, FunctionWriter>();

  /** The first function is the one that `instantiate` gives. Its code must leave its result on the stack. */
  add(signature: Signature): FunctionWriter {
    const writer = new FunctionWriter(this, signature);
    this.functions.set(signature, writer);
    return writer;
  }

  call(callee: Import | Helper, ...args: Operand[]): Code {
    if ('run' in callee) {
      if (!this.imports.includes(callee)) this.imports.push(callee);
    } else if (!this.functions.has(callee)) {
      const writer = this.add(callee);
      callee.write(writer, ...writer.parameters);
    }
    const values = args.map((argument, index) => CONSTANT[callee.takes[index]](argument));
    return [values, 0x10, (out) => out.write(unsigned(this.signatures().indexOf(callee)))];
  }

  /** Throws where the host forbids making code. */
  instantiate(memory: WasmMemory): (...values: number[]) => number {
    const out = new Encoder();
    out.write(this.sections());
    const host = { ...this.imports.map(({ run }) => run), memory };
    if (!wasm) throw new Error('Only a host that has WebAssembly can have such a memory.');
    return new wasm.Instance(new wasm.Module(Uint8Array.from(out.bytes)), { host }).exports.run;
  }

  /** Functions are numbered in this order, and each has the type of the same number. */
  private signatures(): Signature[] {
    return [...this.imports, ...this.functions.keys()];
  }

  private sections(): Code {
    const { imports } = this;
    const writers = [...this.functions.values()];
    const section = (id: number, items: readonly Code[]): Code => [id, sized(vector(items))];
    const types = (names: readonly TypeName[]): Code => vector(names.map((type) => [TYPE[type]]));
    const [aFunction, aMemoryOfAnySize] = [0x00, [0x02, 0, 0]];
    // biome-ignore format: a row to each section
    return [
      [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      section(1, this.signatures().map(({ takes, gives }) => [0x60, types(takes), types(gives ? [gives] : [])])),
      section(2, [
        ...imports.map((_, index) => [name('host'), name(`${index}`), aFunction, unsigned(index)]),
        [name('host'), name('memory'), aMemoryOfAnySize],
      ]),
      section(3, writers.map((_, index) => unsigned(imports.length + index))),
      section(7, [[name('run'), aFunction, unsigned(imports.length)]]),
      section(10, writers.map((writer) => writer.body())),
    ];
  }
}
