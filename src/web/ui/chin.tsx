import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { CRTC_TYPES } from '../../chips/crtc/variants.ts';
import { cylindersOf } from '../../formats/dsk/disc.ts';
import { DRIVE_LETTERS } from '../session/drives.ts';
import { MODEL_TITLES, modelOf } from '../session/machine.ts';
import type { Session } from '../session/session.ts';
import { usePage, useText } from './context.ts';
import { Button } from './controls.tsx';

const MONITORS = { classic: { colour: 'CTM 644', green: 'GT 65' }, plus: { colour: 'CM 14', green: 'MM 12' } };

type Place = number | 'tape';

/** How far along a drive's head or the tape is, in hundredths, while it works. */
function progressOf({ emulator: { cpc }, clock }: Session, place: Place): number | undefined {
  if (place === 'tape') {
    return cpc.tape.isMoving ? Math.round((100 * cpc.tape.counter) / (cpc.tape.length || 1)) : undefined;
  }
  const { disc, cylinder } = cpc.drives[place];
  return disc && clock.loads.activeDrive === place ? Math.round((100 * cylinder) / cylindersOf(disc)) : undefined;
}

function Lamp({ place, label, name }: { place: Place; label: string; name: string }): JSX.Element {
  const { session, navigation, host } = usePage();
  const t = useText();
  const done = useSignal<number | undefined>(undefined);
  useEffect(
    () =>
      session.onShown(() => {
        done.value = progressOf(session, place);
      }),
    [place],
  );
  return (
    <button
      type="button"
      class={done.value === undefined ? 'lamp' : 'lamp lit'}
      disabled={host.isEmbedded}
      onClick={() => navigation.showPanel('drives')}
    >
      <span>
        {label}
        <span class="volume-name">: {name}</span>
      </span>
      {done.value !== undefined && <progress max={100} value={done.value} aria-label={t.drives.loading} />}
    </button>
  );
}

/** Starts the disc or tape again on another type of CRTC, as some demos need. */
function CrtcPicker(): JSX.Element {
  const { session, notices } = usePage();
  const t = useText();
  const choose = (index: number): Promise<void> => session.chooseProgramMachine({ crtc: CRTC_TYPES[index] });
  return (
    <select
      class="crtc-picker"
      aria-label={t.machine.crtcOfProgram}
      title={t.machine.crtcOfProgram}
      value={session.build.value.crtc}
      onMouseDown={(event) => event.stopPropagation()}
      onChange={(event) => notices.attempt(() => choose(event.currentTarget.selectedIndex))}
    >
      {CRTC_TYPES.map((type) => (
        <option key={type} value={type}>
          CRTC {type}
        </option>
      ))}
    </select>
  );
}

function Badge(): JSX.Element {
  const { host, session, settings } = usePage();
  const t = useText();
  if (host.isEmbedded) {
    return (
      <a
        class="badge"
        href={location.href.replace(/([?#&])embed(=[^&#]*)?(?=[&#]|$)/g, '$1')}
        target="_blank"
        rel="noreferrer"
      >
        <span class="stripes" />
        PATATRAC <small>{t.page.openFullPage}</small>
      </a>
    );
  }
  const build = session.build.value;
  const program = session.program.value;
  const isMedium = program && !program.bundled && (program.kind === 'disc' || program.kind === 'tape');
  return (
    <span class="badge">
      <span class="stripes" />
      {MODEL_TITLES[modelOf(build)]}
      {isMedium && !build.plus ? (
        <CrtcPicker />
      ) : (
        <small>{MONITORS[build.plus ? 'plus' : 'classic'][settings.tube.value]}</small>
      )}
    </span>
  );
}

/** The strip under the screen: the machine's name, and a light for each drive that holds something. */
export function Chin(): JSX.Element {
  const { build, drives } = usePage().session;
  const t = useText();
  const next = drives.nextDisc.value;
  const tape = drives.deck.file.value;
  return (
    <div class="chin">
      <Badge />
      {build.value.discDrive &&
        drives.units.map(
          ({ file }, unit) =>
            file.value && <Lamp key={unit} place={unit} label={DRIVE_LETTERS[unit]} name={file.value.name.value} />,
        )}
      {tape && <Lamp place="tape" label={t.drives.tapeShort} name={tape.name.value} />}
      {next && (
        <Button bare icon="eject" label={t.drives.nextDisc(next.name.value)} onPress={() => drives.insertNext()} />
      )}
    </div>
  );
}
