import { strToU8 } from 'fflate';
import type { JSX } from 'preact';
import { withRawControls } from '../../../listing/characters.ts';
import { basicFileOf, discImageOf, programName, tapeImageOf } from '../../../listing/export.ts';
import { programOf } from '../../../listing/listing.ts';
import { safeName } from '../../files.ts';
import { listingOf } from '../../library/listing-file.ts';
import { copyLink } from '../../share.ts';
import { Button } from '../../ui/controls.tsx';
import { useBench, useWords } from '../context.ts';
import { PartList } from './part-list.tsx';

export function Export(): JSX.Element {
  const { file, buffer, parts, loader, services } = useBench();
  const { exports: words, source: forSource } = useWords();
  const isBusy = loader.job.progress.value !== undefined;
  const name = file.value.name.value;
  const onDisc = programName(`${name}.bas`);
  const isEmpty = buffer.settledText.value.trim() === '';
  // The other forms hold one program.
  const disabled = isEmpty || parts.isSplit.value;
  const { generators } = parts.project.value;
  const isProject = parts.isSeveral.value || generators.length > 0;
  const save = (fileName: string, make: (program: Uint8Array, name: string) => Uint8Array) => (): void =>
    services.host.download(safeName(fileName), make(programOf(listingOf(file.peek()), buffer.version.peek()), onDisc));
  const saveText = (): void => services.host.download(`${safeName(name)}.txt`, strToU8(withRawControls(buffer.text)));
  const share = (): Promise<void> =>
    copyLink(services, { listing: buffer.text, name, model: services.session.build.peek().model });
  return (
    <>
      <div class="exports">
        <Button icon="page" label={words.text} disabled={isEmpty} onPress={saveText} />
        <span class="hint">{words.textHint}</span>
        <Button icon="chip" label=".BAS" disabled={disabled} onPress={save(onDisc, basicFileOf)} />
        <span class="hint">{words.basicHint}</span>
        <Button
          icon="disc"
          label={words.disc}
          disabled={isEmpty}
          onPress={isProject ? () => parts.download() : save(`${name}.dsk`, discImageOf)}
        />
        <span class="hint">{isProject ? words.projectHint : words.discHint(`RUN"${onDisc.replace('.BAS', '')}`)}</span>
        <Button icon="tape" label={words.tape} disabled={disabled} onPress={save(`${name}.cdt`, tapeImageOf)} />
        <span class="hint">{words.tapeHint}</span>
        <Button icon="link" label={words.link} disabled={disabled} onPress={share} />
        <span class="hint">{words.linkHint}</span>
        {/poke/i.test(buffer.settledText.value) && (
          <>
            <Button icon="bug" label={forSource.title} disabled={isBusy} onPress={() => loader.disassemble()} />
            <span class="hint">{forSource.disassemblyHint}</span>
          </>
        )}
      </div>
      {!isEmpty && <PartList />}
    </>
  );
}
