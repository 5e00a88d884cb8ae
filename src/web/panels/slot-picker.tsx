import type { ComponentChildren, JSX } from 'preact';
import { download } from '../files.ts';
import { fileNameOf } from '../library/item.ts';
import type { OpenFile } from '../library/open-file.ts';
import type { Slot } from '../session/slot.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button } from '../ui/controls.tsx';

interface SlotPickerProps<Content extends object> {
  label: string;
  slot: Slot<Content>;
  /** Offered first, in their order. */
  set: readonly OpenFile<Content>[];
  onInsert: (file: OpenFile<Content>) => void;
  children?: ComponentChildren;
}

/** Swaps what is in a drive or the deck, with no reset. */
export function SlotPicker<Content extends object>({
  label,
  slot,
  set,
  onInsert,
  children,
}: SlotPickerProps<Content>): JSX.Element {
  const { library, notices } = usePage();
  const t = useText();
  const { format } = slot;
  const file = slot.file.value;
  const atHand = file && !set.includes(file) ? [file, ...set] : set;
  const options = [
    ...atHand.map(({ id, name }) => ({ id, name: name.value })),
    ...library.ofKind(format.kind).filter(({ id }) => !atHand.some((each) => each.id === id)),
  ];
  const choose = async (id: string): Promise<void> => (id ? onInsert(await library.open(format, id)) : slot.eject());
  return (
    <div class="row slot">
      <select
        aria-label={label}
        value={file?.id ?? ''}
        onChange={(event) => notices.attempt(() => choose(event.currentTarget.value))}
      >
        <option value="">{t.drives.empty}</option>
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {children}
      <Button
        bare
        icon="download"
        label={t.common.about(t.common.download, label)}
        disabled={!file}
        onPress={() => file && download(fileNameOf({ kind: format.kind, name: file.name.peek() }), file.bytes)}
      />
      <Button
        bare
        icon="eject"
        label={t.common.about(t.drives.eject, label)}
        disabled={!file}
        onPress={() => slot.eject()}
      />
    </div>
  );
}
