import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PIXELS_PER_BYTE, penOfPixel } from '../../chips/gate-array/pixel-layout.ts';
import { clamp, hex } from '../../common/numbers.ts';
import { type Rgb, TUBE_COLOURS } from '../display/tubes.ts';
import { Button, Section } from '../ui/controls.tsx';
import { useWords } from '../workbench/context.ts';
import type { Debugger } from './debugger.ts';
import { Dots } from './dots.tsx';
import { HexField } from './hex-field.tsx';

const ROWS = 12;
const COLUMNS = 8;
const PICTURE_ROWS = 48;
const WIDEST_PICTURE = 80;

type Props = { model: Debugger };

function Dump({ model }: Props): JSX.Element {
  const { memory } = model;
  void model.watched.value;
  const rows = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => (memory.start.value + row * COLUMNS + column) & 0xffff),
  );
  return (
    <div class="dump">
      {rows.map((addresses) => (
        <div key={addresses[0]}>
          <span class="dim">{hex(addresses[0], 4)}</span>
          <span>
            {addresses.map((address) => (
              <HexField
                key={address}
                label={`&${hex(address, 4)}`}
                value={memory.read(address)}
                digits={2}
                isSelected={address === memory.selected.value}
                onSelect={() => {
                  memory.selected.value = address;
                }}
                onEnter={(text) => model.poke(address, text)}
              />
            ))}
          </span>
          <span class="dim">
            {String.fromCharCode(...addresses.map((address) => memory.read(address))).replace(/[^ -~]/g, '·')}
          </span>
        </div>
      ))}
    </div>
  );
}

/** Row after row, as a sprite is stored, in the inks that are set now. */
function Picture({ model, mode, width }: Props & { mode: number; width: number }): JSX.Element {
  const words = useWords().debugger;
  const { palette } = model.watched.value.cpc.gateArray;
  const [start, view] = [model.memory.start.value, model.memory.view.value];
  const perByte = PIXELS_PER_BYTE[mode];
  const colourAt = (x: number, y: number): Rgb => {
    const byte = model.memory.read((start + y * width + Math.floor(x / perByte)) & 0xffff);
    return TUBE_COLOURS.colour[palette[penOfPixel(mode, byte, x % perByte)]];
  };
  return (
    <div class="sprites" key={view} style={{ width: `${width * 16}px`, aspectRatio: (width * 4) / PICTURE_ROWS }}>
      <Dots label={words.asGraphics} width={width * perByte} height={PICTURE_ROWS} colourAt={colourAt} />
    </div>
  );
}

function Writer({ model }: Props): JSX.Element {
  const words = useWords().debugger;
  const [selected, writer] = [model.memory.selected.value, model.writer.value];
  if (writer?.address !== selected)
    return <Button label={words.findWriter(`&${hex(selected, 4)}`)} onPress={() => model.findWriter(selected)} />;
  const place = `&${hex(writer.pc, 4)} ${model.names.value.near(writer.pc)}`.trim();
  return (
    <>
      <p role="status">{words.writer(place, `&${hex(writer.value, 2)}`, model.watched.value.cpc.now - writer.time)}</p>
      <Button icon="rewind" label={words.goBackThere} onPress={() => model.goToWriter(writer)} />
    </>
  );
}

export function MemoryView({ model }: Props): JSX.Element {
  const words = useWords().debugger;
  const { memory } = model;
  /** A screen mode, or -1 for bytes. */
  const [mode, setMode] = useState(-1);
  // It is kept as text, so that the field can be emptied on the way to another number.
  const [typedWidth, setTypedWidth] = useState('8');
  const width = clamp(Math.round(Number(typedWidth)), 1, WIDEST_PICTURE);
  const start = memory.start.value;
  const move = (pages: number): void => memory.goTo(start + pages * (mode < 0 ? ROWS * COLUMNS : PICTURE_ROWS * width));
  const chooseView = ({ value }: HTMLSelectElement): void => {
    memory.view.value = value === 'ram' || value === 'roms' ? value : Number(value);
  };
  return (
    <Section title={words.memory}>
      <div class="row">
        <span class="boxed">
          &amp;
          <HexField
            label={words.addressInMemory}
            value={start}
            digits={4}
            onEnter={(text) => memory.goTo(model.readAddress(text) ?? start)}
          />
        </span>
        <Button bare icon="rewind" label={words.lowerAddresses} onPress={() => move(-1)} />
        <Button bare icon="forward" label={words.higherAddresses} onPress={() => move(1)} />
        <input
          type="text"
          spellcheck={false}
          aria-label={words.search}
          title={words.search}
          placeholder={words.searchExample}
          onKeyDown={(event) => event.key === 'Enter' && model.search(event.currentTarget.value)}
        />
      </div>
      <div class="buttons">
        <select aria-label={words.view} value={memory.view.value} onChange={(event) => chooseView(event.currentTarget)}>
          <option value="ram">RAM</option>
          <option value="roms">{words.withRoms}</option>
          {Array.from({ length: memory.banks }, (_, bank) => bank).map((bank) => (
            <option key={bank} value={bank}>
              {words.bank(bank)}
            </option>
          ))}
        </select>
        <select
          aria-label={words.asGraphics}
          value={mode}
          onChange={(event) => setMode(Number(event.currentTarget.value))}
        >
          <option value={-1}>{words.bytes}</option>
          {[0, 1, 2].map((each) => (
            <option key={each} value={each}>{`${words.mode} ${each}`}</option>
          ))}
        </select>
        {mode >= 0 && (
          <input
            type="number"
            aria-label={words.bytesWide}
            title={words.bytesWide}
            min={1}
            max={WIDEST_PICTURE}
            value={typedWidth}
            onInput={(event) => setTypedWidth(event.currentTarget.value)}
          />
        )}
      </div>
      {mode < 0 ? <Dump model={model} /> : <Picture model={model} mode={mode} width={width} />}
      {mode < 0 && typeof memory.view.value === 'string' && (
        <div class="buttons">
          <Writer model={model} />
        </div>
      )}
    </Section>
  );
}
