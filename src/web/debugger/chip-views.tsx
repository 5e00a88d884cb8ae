import type { JSX } from 'preact';
import { FIRMWARE_COLOUR } from '../../chips/gate-array/colours.ts';
import { BORDER_PEN } from '../../chips/gate-array/gate-array.ts';
import { hex } from '../../common/numbers.ts';
import { cssColour, TUBE_COLOURS } from '../display/tubes.ts';
import { Section } from '../ui/controls.tsx';
import { useWords } from '../workbench/context.ts';
import type { Debugger } from './debugger.ts';

const AY = { noise: 6, mixer: 7, volume: 8, envelope: 11, shape: 13, byEnvelope: 0x10 };
const AY_TONE_HERTZ = 62_500;
/** From this firmware colour up, black writing shows best. */
const FIRST_LIGHT_COLOUR = 13;

type ChipProps = Pick<Debugger, 'watched'>;

export function Facts({ facts }: { facts: readonly (readonly [name: string, value: string | number])[] }): JSX.Element {
  return (
    <dl class="facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function GateArrayView({ watched }: ChipProps): JSX.Element {
  const words = useWords().debugger;
  const { gateArray, memory } = watched.value.cpc;
  return (
    <Section title="Gate Array">
      <ol class="palette" aria-label={words.palette}>
        {Array.from(gateArray.palette, (hardware, pen) => {
          const colour = FIRMWARE_COLOUR[hardware];
          const style = {
            background: cssColour(TUBE_COLOURS.colour[hardware]),
            color: colour < FIRST_LIGHT_COLOUR ? '#fff' : '#000',
          };
          return (
            <li key={pen} title={`&${hex(hardware, 2)}`}>
              <span class="dim">{pen === BORDER_PEN ? 'B' : pen}</span>
              <span style={style}>{colour}</span>
            </li>
          );
        })}
      </ol>
      <Facts
        facts={[
          [words.mode, gateArray.mode],
          [words.interruptCounter, gateArray.lineCount],
          [words.lowerRom, memory.lowerRomEnabled ? words.on : '–'],
          [words.upperRom, memory.upperRomEnabled ? memory.upperRomSelect : '–'],
          ['RAM', `&${hex(0xc0 | memory.ramConfiguration, 2)}`],
        ]}
      />
    </Section>
  );
}

export function CrtcView({ watched }: ChipProps): JSX.Element {
  const words = useWords().debugger;
  const { crtc } = watched.value.cpc;
  return (
    <Section title="CRTC">
      <Facts
        facts={[
          ...words.crtcRegisters.map((name, register): [string, number] => [
            `R${register} ${name}`,
            crtc.registers[register],
          ]),
          [words.rowAndLine, `${crtc.row}, ${crtc.line}`],
          [words.column, crtc.column],
        ]}
      />
    </Section>
  );
}

export function AyView({ watched }: ChipProps): JSX.Element {
  const words = useWords().debugger;
  const { registers } = watched.value.cpc.ay;
  const word = (register: number): number => registers[register] | (registers[register + 1] << 8);
  return (
    <Section title="AY-3-8912">
      <div class="voices">
        {Array.from('ABC', (name, voice) => {
          const [period, volume, off] = [word(voice * 2), registers[AY.volume + voice], registers[AY.mixer] >> voice];
          const sources = [
            !(off & 1) && `${Math.round(AY_TONE_HERTZ / (period || 1))} Hz`,
            !(off & 8) && words.noise.toLowerCase(),
          ];
          return (
            <div key={name}>
              <b>{name}</b>
              <meter max={15} value={Math.min(volume, 15)} aria-label={`${words.volume} ${name}`} />
              <span>{volume & AY.byEnvelope ? 'env' : volume}</span>
              <span class="dim">&amp;{hex(period, 3)}</span>
              <span>{sources.filter(Boolean).join(' + ') || '–'}</span>
            </div>
          );
        })}
      </div>
      <Facts
        facts={[
          [words.noise, registers[AY.noise]],
          [words.mixer, `&${hex(registers[AY.mixer], 2)}`],
          [words.envelope, word(AY.envelope)],
          [words.shape, registers[AY.shape]],
        ]}
      />
    </Section>
  );
}
