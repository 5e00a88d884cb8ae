import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PROGRAM_START } from '../../basic/tokens/program.ts';
import { hex } from '../../common/numbers.ts';
import { Button, Section, Switch } from '../ui/controls.tsx';
import { useWords } from '../workbench/context.ts';
import type { Debugger } from './debugger.ts';
import { HexField } from './hex-field.tsx';

const ROWS = 12;
const COLUMNS = 8;

export function MemoryView({ model }: { model: Debugger }): JSX.Element {
  const words = useWords().debugger;
  const [start, setStart] = useState(PROGRAM_START);
  const [showsRoms, setShowsRoms] = useState(false);
  const { memory } = model.watched.value.cpc;
  const read = (address: number): number => (showsRoms ? memory.read(address) : memory.peek(address));
  const move = (pages: number): void => setStart((start + pages * ROWS * COLUMNS) & 0xffff);
  const rows = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => (start + row * COLUMNS + column) & 0xffff),
  );
  return (
    <Section title={words.memory}>
      <div class="buttons">
        <span class="boxed">
          &amp;
          <HexField
            label={words.addressInMemory}
            value={start}
            digits={4}
            onEnter={(text) => setStart(model.readAddress(text) ?? start)}
          />
        </span>
        <Button bare icon="rewind" label={words.lowerAddresses} onPress={() => move(-1)} />
        <Button bare icon="forward" label={words.higherAddresses} onPress={() => move(1)} />
        <Switch label={words.withRoms} value={showsRoms} onChoose={setShowsRoms} />
      </div>
      <div class="dump">
        {rows.map((addresses) => (
          <div key={addresses[0]}>
            <span class="dim">{hex(addresses[0], 4)}</span>
            <span>
              {addresses.map((address) => (
                <HexField
                  key={address}
                  label={`&${hex(address, 4)}`}
                  value={read(address)}
                  digits={2}
                  onEnter={(text) => model.poke(address, text)}
                />
              ))}
            </span>
            <span class="dim">{String.fromCharCode(...addresses.map(read)).replace(/[^ -~]/g, '·')}</span>
          </div>
        ))}
      </div>
    </Section>
  );
}
