// The forms in which a disc or a tape reaches a real CPC.
import type { JSX } from 'preact';
import { download, safeName } from '../files.ts';
import type { OpenDisc, OpenTape } from '../library/volumes.ts';
import { useText } from '../ui/context.ts';
import { Button } from '../ui/controls.tsx';

export function HfeButton({ disc }: { disc: OpenDisc }): JSX.Element {
  const t = useText();
  const save = async (): Promise<void> => {
    const { writeHfe } = await import('../../formats/mfm/hfe.ts');
    download(`${safeName(disc.name.peek())}.hfe`, writeHfe(disc.content.peek()));
  };
  return <Button icon="download" label={t.drives.downloadHfe} onPress={save} />;
}

export function WavButton({ tape }: { tape: OpenTape }): JSX.Element {
  const t = useText();
  const save = async (): Promise<void> => {
    const { writeTapeWav } = await import('../../formats/audio/wav-of-tape.ts');
    download(`${safeName(tape.name.peek())}.wav`, writeTapeWav(tape.content.peek()));
  };
  return <Button icon="download" label={t.tape.downloadWav} onPress={save} />;
}
