// What the tabs hold for Z80 source.
import { strToU8 } from 'fflate';
import type { JSX } from 'preact';
import { binaryOf, discOf, loaderOf } from '../../../assembler/products.ts';
import type { AssemblyProblem } from '../../../assembler/program.ts';
import { writeSymbolFile } from '../../../assembler/symbol-files.ts';
import { CodedError } from '../../../common/messages.ts';
import { hex } from '../../../common/numbers.ts';
import { writeDsk } from '../../../formats/dsk/index.ts';
import { describeError } from '../../errors.ts';
import { chooseFiles, readFile, safeName } from '../../files.ts';
import { useText } from '../../ui/context.ts';
import { Button } from '../../ui/controls.tsx';
import { useBench, useWords } from '../context.ts';
import { costOf } from './cost.ts';
import type { Assembled } from './source.ts';

const MOST_SHOWN = 100;

function ChooseFile({ name, label }: { name: string; label: string }): JSX.Element {
  const { source } = useBench();
  const choose = async (): Promise<void> => {
    const [chosen] = await chooseFiles();
    if (chosen) source.attach(name, await readFile(chosen));
  };
  return <Button icon="folder" label={label} onPress={choose} />;
}

function Row({ problem, isOwn }: { problem: AssemblyProblem; isOwn: boolean }): JSX.Element {
  const { source } = useBench();
  const [t, words] = [useText(), useWords().source];
  return (
    <li class={`entry ${problem.severity}`}>
      <button type="button" class="entry-main" onClick={() => source.reveal(problem)}>
        <b>{isOwn ? problem.row : `${problem.file}:${problem.row}`}</b>
        <span>{describeError(new CodedError(problem), t)}</span>
      </button>
      {problem.code === 'asm.noFile' && <ChooseFile name={String(problem.values.name)} label={words.chooseFile} />}
    </li>
  );
}

function Selection(): JSX.Element | null {
  const { source, buffer } = useBench();
  const words = useWords().source;
  const { from, to } = buffer.selection.value;
  const [first, last] = [from, Math.max(from, to - 1)].map((place) => buffer.state.doc.lineAt(place).number);
  const lines = [...source.rows.value].flatMap(([row, lines]) => (row >= first && row <= last ? lines : []));
  if (first === last || lines.length === 0) return null;
  const { bytes, time } = costOf(lines);
  return <p class="hint">{words.selection(bytes, time || '0')}</p>;
}

export function SourceProblems(): JSX.Element | null {
  const { source, buffer } = useBench();
  const words = useWords();
  const assembled = source.assembled.value;
  if (!assembled || buffer.settledText.value.trim() === '') return <p class="hint">{words.source.hint}</p>;
  const { problems, name, bytes, address } = assembled;
  return (
    <>
      {problems.length === 0 && <p class="all-well">{words.source.assembles(bytes.length, `&${hex(address, 4)}`)}</p>}
      <Selection />
      <ul>
        {problems.slice(0, MOST_SHOWN).map((problem) => (
          <Row
            key={`${problem.file} ${problem.row} ${problem.message}`}
            problem={problem}
            isOwn={problem.file === name}
          />
        ))}
        {problems.length > MOST_SHOWN && <li class="hint">{words.andMore(problems.length - MOST_SHOWN)}</li>}
      </ul>
    </>
  );
}

export function SourceExport(): JSX.Element {
  const bench = useBench();
  const { source, buffer, services } = bench;
  const [t, words] = [useText(), useWords()];
  const file = bench.file.value;
  const name = safeName(file.name.value);
  const save = (extension: string, make: (assembled: Assembled) => Uint8Array) => async (): Promise<void> =>
    services.host.download(name + extension, make(await source.finished()));
  const openLoader = async (): Promise<void> => {
    const loader = bench.createListing(loaderOf(await source.finished()), name);
    loader.store();
    bench.show(loader);
  };
  return (
    <>
      <div class="exports">
        <Button icon="page" label=".ASM" onPress={() => services.host.download(`${name}.asm`, strToU8(buffer.text))} />
        <span class="hint">{words.exports.textHint}</span>
        <Button icon="chip" label=".BIN" onPress={save('.bin', (code) => binaryOf(code, code.entry, `${name}.bin`))} />
        <span class="hint">{words.source.binaryHint}</span>
        <Button icon="disc" label={words.exports.disc} onPress={save('.dsk', (code) => writeDsk(discOf(code, name)))} />
        <span class="hint">{words.source.discHint}</span>
        <Button icon="lines" label={words.source.loader} onPress={openLoader} />
        <span class="hint">{words.source.loaderHint}</span>
        <Button icon="bug" label=".SYM" onPress={save('.sym', ({ symbols }) => strToU8(writeSymbolFile(symbols)))} />
        <span class="hint">{words.source.symbolsHint}</span>
      </div>
      <ul>
        {services.library.childrenOf(file.id, 'attachment').map((item) => (
          <li key={item.id} class="entry">
            <span class="entry-main">
              <code>{item.name}</code>
              <span class="hint">{t.format.size(item.size)}</span>
            </span>
            <ChooseFile name={item.name} label={words.source.replaceFile} />
          </li>
        ))}
      </ul>
    </>
  );
}
