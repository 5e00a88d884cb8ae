import type { JSX } from 'preact';
import { numberOf } from '../../../listing/analysis/program.ts';
import type { Finding } from '../../../listing/check/finding.ts';
import type { Range } from '../../../listing/layout/rows.ts';
import { describeNote } from '../../messages/notes.ts';
import { useText } from '../../ui/context.ts';
import { Button } from '../../ui/controls.tsx';
import { useBench, useWords } from '../context.ts';
import type { LeftOutRow } from '../scan/print.ts';
import { applyFix, fixesOf } from '../text/fixes.ts';
import { lineAt } from '../text/jumps.ts';

const MOST_SHOWN = 100;
/** Fixes take a search, so the rest get theirs when the cursor comes to them. */
const MOST_WITH_FIXES = 12;

/** A sentence about a place in the text, which a press goes to. */
function Remark({ place, text }: { place: Range; text: string }): JSX.Element {
  const { buffer } = useBench();
  const line = lineAt(buffer.checked.value.layout.lines, place.from);
  return (
    <button type="button" class="entry-main" onClick={() => buffer.reveal(place)}>
      <b>{(line && numberOf(line)) ?? '–'}</b>
      <span>{text}</span>
    </button>
  );
}

function Row({ finding, offersFixes }: { finding: Finding; offersFixes: boolean }): JSX.Element {
  const { buffer } = useBench();
  const words = useWords();
  const isCurrent = finding.from <= buffer.cursor.value && buffer.cursor.value <= finding.to;
  return (
    <li class={`entry ${finding.severity}`} aria-current={isCurrent}>
      <Remark place={finding} text={words.finding(finding)} />
      {(offersFixes || isCurrent) &&
        fixesOf(finding).map((fix) => (
          <button
            key={fix.label}
            type="button"
            class="fix"
            title={words.applyFix}
            onClick={() => applyFix(buffer, finding, fix)}
          >
            {fix.label}
          </button>
        ))}
    </li>
  );
}

function Findings(): JSX.Element | null {
  const { buffer, loader } = useBench();
  const { findings, layout } = buffer.checked.value;
  const words = useWords();
  if (findings.length === 0 && loader.verdict.value?.findings.length) return null;
  if (findings.length === 0) {
    return layout.lines.length === 0 ? (
      <p class="hint">{words.problemsHint}</p>
    ) : (
      <p class="all-well">{words.allWell}</p>
    );
  }
  const errorsFirst = findings.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return (
    <ul>
      {errorsFirst.slice(0, MOST_SHOWN).map((finding, index) => (
        <Row key={`${finding.from} ${finding.message}`} finding={finding} offersFixes={index < MOST_WITH_FIXES} />
      ))}
      {findings.length > MOST_SHOWN && <li class="hint">{words.andMore(findings.length - MOST_SHOWN)}</li>}
    </ul>
  );
}

/** What the CPC will not get as it stands in the text. */
function Notes(): JSX.Element | null {
  const notes = useBench().notes.value;
  const t = useText();
  const words = useWords();
  if (notes.length === 0) return null;
  return (
    <section aria-label={words.setAside}>
      <h3>{words.setAside}</h3>
      <ul>
        {notes.slice(0, MOST_SHOWN).map((note) => (
          <li key={`${note.from} ${note.code}`} class={`entry ${note.severity}`}>
            <Remark place={note} text={describeNote(note, t)} />
          </li>
        ))}
        {notes.length > MOST_SHOWN && <li class="hint">{words.andMore(notes.length - MOST_SHOWN)}</li>}
      </ul>
    </section>
  );
}

/** Rows of a scan that lay among the listing, and that the reader took for no part of it. */
function LeftOut(): JSX.Element | null {
  const { proof, ruler, showsPage } = useBench().scans;
  const [t, words] = [useText(), useWords().scan];
  const { leftOut } = proof.marks.value;
  if (leftOut.length === 0) return null;
  const show = (row: LeftOutRow): void => {
    showsPage.value = true;
    ruler.layOn(row);
  };
  return (
    <section aria-label={words.leftOut}>
      <h3>{words.leftOut}</h3>
      <ul>
        {leftOut.map((row) => (
          <li key={`${row.sheet} ${row.corners}`} class="entry">
            <button type="button" class="entry-main" onClick={() => show(row)}>
              <code>{row.text}</code>
            </button>
            <Button bare icon="plus" label={words.putIn} onPress={() => proof.settleLeftOut(row, true)} />
            <Button bare icon="close" label={t.common.dismiss} onPress={() => proof.settleLeftOut(row, false)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What a hex loader made of its own DATA. */
function LoaderVerdict(): JSX.Element | null {
  const { loader, buffer } = useBench();
  const [t, words] = [useText(), useWords()];
  const [verdict, share] = [loader.verdict.value, loader.job.progress.value];
  if (!verdict && share === undefined) return null;
  return (
    <section aria-label={words.loader.title}>
      <h3 class="loader-trial">
        {words.loader.title}
        {share !== undefined && <progress aria-label={words.loader.title} value={share} />}
        {share !== undefined && (
          <Button bare icon="close" label={t.common.cancel} onPress={() => loader.job.cancel()} />
        )}
      </h3>
      <ul>
        {verdict?.findings.length === 0 && <li class="hint all-well">{words.loader.accepts(verdict.rowsAccepted)}</li>}
        {verdict?.findings.slice(0, MOST_SHOWN).map((finding) => (
          <li key={finding.from} class={`entry ${finding.severity}`}>
            <Remark place={finding} text={words.finding(finding)} />
            {finding.choices.map(({ label, replacements }) => (
              <button
                key={label}
                type="button"
                class="fix"
                title={words.applyFix}
                onClick={() => buffer.replace(replacements)}
              >
                {label}
              </button>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Problems(): JSX.Element {
  return (
    <>
      <LoaderVerdict />
      <Findings />
      <LeftOut />
      <Notes />
    </>
  );
}
