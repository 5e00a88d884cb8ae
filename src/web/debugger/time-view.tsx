// Where the beam is, and where the time of a frame goes.
import type { JSX } from 'preact';
import { clamp, hex } from '../../common/numbers.ts';
import type { RoutineTime } from '../../emulator/debugger/profile.ts';
import { FRAME_MICROSECONDS } from '../../machine/cpc.ts';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../machine/monitor.ts';
import { dotsOf, paletteOf } from '../display/tubes.ts';
import { usePage } from '../ui/context.ts';
import { Button, Section } from '../ui/controls.tsx';
import { useWords } from '../workbench/context.ts';
import { Facts } from './chip-views.tsx';
import type { Debugger } from './debugger.ts';
import { Dots } from './dots.tsx';

const MOST_ROUTINES = 12;
/** The small picture takes one dot in so many across, and half as many down. */
const SHRINK = 4;

/** The frame as far as it has been drawn. What is left of the last one lies in shadow. */
function Beam({ model }: { model: Debugger }): JSX.Element {
  const words = useWords().debugger;
  const { monitor } = model.watched.value.cpc;
  const { x, y } = monitor;
  const dots = dotsOf(monitor);
  const palette = paletteOf(dots, 'colour');
  const percent = (place: number, size: number): string => `${clamp(place / size, 0, 1) * 100}%`;
  return (
    <div class="beam">
      <Dots
        label={words.beam}
        width={PICTURE_WIDTH / SHRINK}
        height={(PICTURE_HEIGHT * 2) / SHRINK}
        colourAt={(across, down) => palette[dots[((down * SHRINK) / 2) * PICTURE_WIDTH + across * SHRINK]]}
      />
      <div style={{ top: percent(y, PICTURE_HEIGHT) }}>
        <i style={{ left: percent(x, PICTURE_WIDTH) }} />
      </div>
    </div>
  );
}

function Routines({ model }: { model: Debugger }): JSX.Element | null {
  const words = useWords().debugger;
  const routines = model.routines.value.slice(0, MOST_ROUTINES);
  const nameOf = ({ routine }: RoutineTime): string =>
    typeof routine === 'string'
      ? words.routines[routine]
      : (model.names.value.at(routine, true) ?? `&${hex(routine, 4)}`);
  if (routines.length === 0) return null;
  return (
    <table class="routines">
      <thead>
        <tr>
          {words.routineColumns.map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {routines.map((time) => (
          <tr key={time.routine} style={{ '--share': `${(100 * time.ownMicroseconds) / FRAME_MICROSECONDS}%` }}>
            <td>{nameOf(time)}</td>
            <td>{Math.round(time.calls * 10) / 10}</td>
            <td>{Math.round(time.ownMicroseconds)}</td>
            <td>{Math.round(time.totalMicroseconds)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TimeView({ model }: { model: Debugger }): JSX.Element {
  const words = useWords().debugger;
  const isPaused = usePage().session.paused.value;
  const { now, monitor } = model.watched.value.cpc;
  return (
    <Section title={words.time}>
      {isPaused && <Beam model={model} />}
      {isPaused && (
        <Facts
          facts={[
            [words.sincePause, `${Math.max(0, now - model.resumedAt.value)} µs`],
            [words.beam, `${monitor.x}, ${monitor.y}`],
          ]}
        />
      )}
      <div class="buttons">
        <Button label={words.timeRoutines} onPress={() => model.timeRoutines()} />
      </div>
      <Routines model={model} />
    </Section>
  );
}
