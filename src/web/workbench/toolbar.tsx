import { undo } from '@codemirror/commands';
import { openSearchPanel } from '@codemirror/search';
import type { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { chooseFiles, readFile } from '../files.ts';
import { useText } from '../ui/context.ts';
import { Button } from '../ui/controls.tsx';
import { useBench, useWords } from './context.ts';
import { toggleBreakpoint } from './text/breakpoints.ts';

export function Toolbar({ editor }: { editor: EditorView }): JSX.Element {
  const bench = useBench();
  const [t, words] = [useText(), useWords()];
  const { id, name } = bench.file.value;
  const addScans = async (): Promise<void> => {
    const chosen = await chooseFiles('image/*,application/pdf');
    await bench.scans.add(await Promise.all(chosen.map(readFile)));
  };
  const rename = (field: HTMLInputElement): void => {
    bench.rename(field.value);
    field.value = name.peek();
  };
  return (
    <div class="bench-tools">
      <Button primary icon="play" label={words.run} onPress={() => bench.runner.run()} />
      <input
        key={`${id} ${name.value}`}
        type="text"
        aria-label={words.nameOfListing}
        maxLength={80}
        defaultValue={name.value}
        onChange={(event) => rename(event.currentTarget)}
      />
      {!bench.buffer.isSource.value && <Button icon="picture" label={words.scan.add} onPress={addScans} />}
      <Button bare icon="undo" label={t.common.undo} onPress={() => undo(editor)} />
      <Button bare icon="search" label={words.find} onPress={() => openSearchPanel(editor)} />
      <Button bare icon="dot" label={words.breakpointAtCursor} onPress={() => toggleBreakpoint(bench.buffer)} />
      <Button bare icon="plus" label={words.newListing} onPress={() => bench.startNew()} />
      <Button bare icon="chip" label={words.source.create} onPress={() => bench.startNew('source')} />
    </div>
  );
}
