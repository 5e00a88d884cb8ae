import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { tapeChoices } from '../../emulator/autorun.ts';
import { listBlocks } from '../../formats/cdt/index.ts';
import { describeMessage } from '../errors.ts';
import type { OpenTape } from '../library/volumes.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button, Section } from '../ui/controls.tsx';
import { useTicker } from '../ui/hooks.ts';
import { WavButton } from './exports.tsx';
import { History } from './history.tsx';
import { SlotPicker } from './slot-picker.tsx';
import { StartChoices } from './start-choices.tsx';

const MOST_CHOICES = 6;

function clockOf(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

function Transport({ file }: { file: OpenTape }): JSX.Element {
  useTicker(250);
  const { emulator, build } = usePage().session;
  const t = useText();
  const { tape } = emulator.cpc;
  const content = file.content.value;
  const blocks = useMemo(() => listBlocks(content), [content]);
  const choices = useMemo(() => tapeChoices(content, build.value).slice(0, MOST_CHOICES), [content, build.value]);
  const current = blocks.findLast(({ position }) => position <= tape.position);
  return (
    <>
      <StartChoices file={file} choices={choices} />
      <div class="buttons">
        <span class="counter" role="timer" aria-label={t.tape.counter}>
          {clockOf(tape.counter)} / {clockOf(tape.length)}
        </span>
        <Button icon="rewind" label={t.tape.rewind} onPress={() => emulator.cpc.tape.rewind()} />
        <Button
          icon="play"
          label="PLAY"
          pressed={tape.playing}
          onPress={() => emulator.cpc.tape.setPlaying(!emulator.cpc.tape.playing)}
        />
      </div>
      <ol class="rows blocks" aria-label={t.tape.blocks}>
        {blocks.map((block) => (
          <li key={block.position} class="row" aria-current={block === current}>
            <button type="button" class="row-main" onClick={() => emulator.cpc.tape.seek(block.position)}>
              <small>{clockOf(block.seconds)}</small>
              <span class="row-name">{describeMessage({ ...block, message: block.label }, t)}</span>
            </button>
          </li>
        ))}
      </ol>
      <div class="buttons">
        <WavButton tape={file} />
      </div>
      <History file={file} />
    </>
  );
}

export function TapeSection(): JSX.Element {
  const { deck, tapeSet } = usePage().session.drives;
  const t = useText();
  const file = deck.file.value;
  return (
    <Section title={t.tape.title}>
      <SlotPicker label={t.tape.title} slot={deck} set={tapeSet.value} onInsert={(chosen) => deck.insert(chosen)} />
      {file ? <Transport file={file} /> : <p class="hint">{t.tape.hint}</p>}
    </Section>
  );
}
