import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { discChoices } from '../../emulator/autorun.ts';
import { unicodeOf } from '../../firmware/charset.ts';
import type { Language } from '../../machine/models.ts';
import { download } from '../files.ts';
import type { OpenDisc } from '../library/volumes.ts';
import { DRIVE_LETTERS } from '../session/drives.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button, Section } from '../ui/controls.tsx';
import { useTicker } from '../ui/hooks.ts';
import { DiscDetails } from './disc-details.tsx';
import './panels.css';
import { SlotPicker } from './slot-picker.tsx';
import { StartChoices } from './start-choices.tsx';
import { TapeSection } from './tape.tsx';

const MOST_CHOICES = 12;
const MOST_PRINTED_SHOWN = 20_000;

function DiscChoices({ disc }: { disc: OpenDisc }): JSX.Element {
  const content = disc.content.value;
  const choices = useMemo(() => discChoices(content, disc.name.peek()).slice(0, MOST_CHOICES), [content]);
  return <StartChoices file={disc} choices={choices} />;
}

function DriveSection({ unit }: { unit: number }): JSX.Element {
  const { drives } = usePage().session;
  const t = useText();
  const slot = drives.units[unit];
  const disc = slot.file.value;
  const title = t.drives.drive(DRIVE_LETTERS[unit]);
  return (
    <Section title={title}>
      <SlotPicker
        label={title}
        slot={slot}
        set={drives.discSet.value}
        onInsert={(chosen) => drives.insert(unit, chosen)}
      >
        <Button bare icon="plus" label={t.drives.insertBlank} onPress={() => drives.insertBlank(unit)} />
      </SlotPicker>
      {disc && unit === 0 && <DiscChoices disc={disc} />}
      {disc && <DiscDetails disc={disc} />}
    </Section>
  );
}

function textOfPrintout(bytes: Uint8Array, language: Language): string {
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  return text.replace(/[!-~]/g, (character) => unicodeOf(character.charCodeAt(0), language));
}

function PrinterSection(): JSX.Element {
  useTicker(500);
  const { emulator, build } = usePage().session;
  const t = useText();
  const { printer } = emulator.cpc;
  const text = useMemo(() => textOfPrintout(printer.output, build.peek().language), [printer.length]);
  return (
    <Section title={t.printer.title}>
      {text === '' ? (
        <p class="hint">{t.printer.hint}</p>
      ) : (
        <>
          <textarea
            class="printout"
            readOnly
            rows={8}
            wrap="off"
            aria-label={t.printer.printout}
            value={text.slice(-MOST_PRINTED_SHOWN)}
          />
          <div class="buttons">
            <Button icon="download" label={t.printer.download} onPress={() => download('printout.txt', text)} />
            <Button icon="bin" label={t.printer.tearOff} onPress={() => printer.tearOff()} />
          </div>
        </>
      )}
    </Section>
  );
}

export function DrivesPanel(): JSX.Element {
  const { build } = usePage().session;
  return (
    <div class="sections">
      {build.value.discDrive && DRIVE_LETTERS.map((letter, unit) => <DriveSection key={letter} unit={unit} />)}
      <TapeSection />
      <PrinterSection />
    </div>
  );
}
