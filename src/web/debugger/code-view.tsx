import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { hex } from '../../common/numbers.ts';
import { usePage } from '../ui/context.ts';
import { Button, Section } from '../ui/controls.tsx';
import { useWords } from '../workbench/context.ts';
import type { Debugger } from './debugger.ts';
import { after, disassembleFrom, type Instruction, startBefore } from './disassemble.ts';

const ROWS = 16;
const ROWS_BEFORE_PC = 4;

function Line({ instruction, model }: { instruction: Instruction; model: Debugger }): JSX.Element {
  const words = useWords().debugger;
  const names = model.names.value;
  const { address, bytes, text, target } = instruction;
  const { cpu, memory } = model.watched.value.cpc;
  const label = names.at(address, memory.lowerRomEnabled);
  const callee = target === undefined ? undefined : names.at(target, memory.lowerRomEnabled);
  return (
    <li aria-current={address === cpu.pc}>
      <button
        type="button"
        class="instruction"
        aria-pressed={model.breaksAt(address)}
        title={words.toggleBreakpoint}
        onClick={() => model.toggleBreakpoint(address)}
      >
        <span class="dim">{hex(address, 4)}</span>
        <span class="dim bytes">{bytes.map((byte) => hex(byte, 2)).join('')}</span>
        <span>{text}</span>
        <i>{label ? `${label}:` : callee}</i>
      </button>
      <Button bare icon="play" label={words.runTo(`&${hex(address, 4)}`)} onPress={() => model.runTo(address)} />
    </li>
  );
}

export function CodeView({ model }: { model: Debugger }): JSX.Element {
  const words = useWords().debugger;
  const { paused } = usePage().session;
  const { cpu, memory } = model.watched.value.cpc;
  /** Where the visitor has gone to look, until the Z80 is stepped or stops somewhere new. */
  const [visit, setVisit] = useState<{ address: number; pc: number } | undefined>(undefined);
  const start = useRef(0);
  const field = useRef<HTMLInputElement>(null);
  const isVisiting = visit !== undefined && (!paused.value || visit.pc === cpu.pc);
  const isPcInView = disassembleFrom(memory, start.current, ROWS - 2).some(({ address }) => address === cpu.pc);
  if (isVisiting) start.current = visit.address;
  else if (!isPcInView) start.current = startBefore(memory, cpu.pc, ROWS_BEFORE_PC);
  const instructions = disassembleFrom(memory, start.current, ROWS);

  const goTo = (address: number): void => setVisit({ address, pc: cpu.pc });
  const withAddress = (action: (address: number) => void): void => {
    const address = model.readAddress(field.current?.value ?? '');
    if (address !== undefined) action(address);
  };
  return (
    <Section title={words.code}>
      <div class="row">
        <input
          ref={field}
          type="text"
          spellcheck={false}
          placeholder="4000, TXT OUTPUT…"
          aria-label={words.addressOrName}
          onKeyDown={(event) => event.key === 'Enter' && withAddress(goTo)}
        />
        <Button
          bare
          icon="plus"
          label={words.breakpointHere}
          onPress={() => withAddress((address) => model.toggleBreakpoint(address))}
        />
        <Button
          bare
          icon="rewind"
          label={words.earlierCode}
          onPress={() => goTo(startBefore(memory, start.current, ROWS - 1))}
        />
        <Button bare icon="forward" label={words.laterCode} onPress={() => goTo(after(instructions[ROWS - 2]))} />
        <Button bare icon="undo" label={words.backToPc} disabled={!isVisiting} onPress={() => setVisit(undefined)} />
      </div>
      <ol class="code" aria-label={words.disassembly}>
        {instructions.map((instruction) => (
          <Line key={instruction.address} instruction={instruction} model={model} />
        ))}
      </ol>
    </Section>
  );
}
