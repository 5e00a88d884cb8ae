import type { JSX } from 'preact';
import type { Part } from '../../../listing/project.ts';
import { Button } from '../../ui/controls.tsx';
import { useBench, useWords } from '../context.ts';
import { binaryName } from '../parts.ts';

function Row({ part, isStart }: { part: Part; isStart: boolean }): JSX.Element {
  const bench = useBench();
  const words = useWords().parts;
  const other = bench.parts.others.value[part.source - 1];
  const role = part.isGenerator ? words.generates(part.saves.join(', ')) : isStart ? words.starts : words.isLoaded;
  const show = (): void => {
    if (other) bench.show(other);
    bench.buffer.reveal({ from: part.from, to: part.from });
  };
  return (
    <li class="entry">
      <button type="button" class="entry-main" onClick={show}>
        <code>{part.name}</code>
        <span class="hint">{role}</span>
      </button>
      {other && <Button bare icon="close" label={words.takeOut} onPress={() => bench.parts.remove(other.id)} />}
    </li>
  );
}

/** What will go on the disc of a type-in in several parts. */
export function PartList(): JSX.Element {
  const bench = useBench();
  const { parts } = bench;
  const words = useWords().parts;
  const { parts: all, start, generators } = parts.project.value;
  const candidates = parts.candidates();
  const add = (field: HTMLSelectElement): void => {
    void parts.add(field.value);
    field.value = '';
  };
  return (
    <section class="part-list" aria-label={words.title}>
      {(parts.isSeveral.value || generators.length > 0) && (
        <>
          <h3>{words.title}</h3>
          <ul>
            {all.map((part) => (
              <Row key={part.name} part={part} isStart={part === start} />
            ))}
            {parts.code.value.map((file) => (
              <li key={file.id} class="entry">
                <button type="button" class="entry-main" onClick={() => bench.show(file)}>
                  <code>{binaryName(file.name.value)}</code>
                  <span class="hint">{words.isAssembled}</span>
                </button>
                <Button bare icon="close" label={words.takeOut} onPress={() => parts.remove(file.id)} />
              </li>
            ))}
          </ul>
        </>
      )}
      {candidates.length > 0 && (
        <select aria-label={words.add} onChange={(event) => add(event.currentTarget)}>
          <option value="">{words.add}</option>
          {candidates.map(({ id, name, kind }) => (
            <option key={id} value={id}>
              {kind === 'source' ? `${name}.asm` : name}
            </option>
          ))}
        </select>
      )}
    </section>
  );
}
