import type { JSX } from 'preact';
import { hex } from '../../common/numbers.ts';
import { Section } from '../ui/controls.tsx';
import { useWords } from '../workbench/context.ts';
import type { Debugger } from './debugger.ts';
import { HexField } from './hex-field.tsx';

// biome-ignore format: as they are laid out
const PAIRS = [
  ['af', 'AF'], ['bc', 'BC'], ['de', 'DE'], ['hl', 'HL'],
  ['altAf', 'AF′'], ['altBc', 'BC′'], ['altDe', 'DE′'], ['altHl', 'HL′'],
  ['pc', 'PC'], ['sp', 'SP'], ['ix', 'IX'], ['iy', 'IY'],
] as const;
/** From bit 7 down. */
const FLAGS = ['S', 'Z', '5', 'H', '3', 'P', 'N', 'C'];
const STACK_WORDS = 6;

export function Registers({ model }: { model: Debugger }): JSX.Element {
  const words = useWords().debugger;
  const { cpu, memory } = model.watched.value.cpc;
  const stack = Array.from({ length: STACK_WORDS }, (_, depth) =>
    hex(memory.peekWord((cpu.sp + 2 * depth) & 0xffff), 4),
  );
  return (
    <Section title="Z80">
      <div class="registers">
        {PAIRS.map(([register, name]) => (
          <span key={name} class="boxed">
            <span class="dim">{name}</span>
            <HexField
              label={name}
              value={cpu[register]}
              digits={4}
              onEnter={(text) => model.setRegister(register, text)}
            />
          </span>
        ))}
      </div>
      <p class="flags">
        {FLAGS.map((name, index) => (cpu.f & (0x80 >> index) ? <b key={name}>{name}</b> : <s key={name}>{name}</s>))}
        <span>
          IM {cpu.im} · {cpu.iff1 ? 'EI' : 'DI'} · I {hex(cpu.i, 2)} · R {hex(cpu.r & 0xff, 2)}
          {cpu.halted && ' · HALT'}
        </span>
      </p>
      <p>
        <span class="dim">{words.stack}</span> {stack.join(' ')}
      </p>
    </Section>
  );
}
