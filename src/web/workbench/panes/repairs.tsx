import type { ComponentChildren, JSX } from 'preact';
import { REASONS, type Reason } from '../../../listing/check/messages.ts';
import type { Change, Question } from '../../../listing/repair/repair.ts';
import { Button } from '../../ui/controls.tsx';
import { useBench, useWords } from '../context.ts';

const MOST_SHOWN = 60;
const CONTEXT = 22;

const visible = (text: string): string => text.slice(0, 60).replaceAll('\n', '↵').replace(/^ +$/, '␣');

interface ExcerptProps {
  offer: Change | Question;
  /** What is shown in place of the offer's own range. */
  children: ComponentChildren;
}

function Excerpt({ offer, children }: ExcerptProps): JSX.Element {
  const { buffer } = useBench();
  const { doc } = buffer.state;
  const { from, to, line } = offer;
  const rowStart = doc.lineAt(from).from;
  const start = Math.max(rowStart, from - CONTEXT);
  const before = doc.sliceString(start, from);
  const isWholeRow = 'reason' in offer && offer.reason === 'surroundings';
  return (
    <button type="button" class="entry-main" onClick={() => buffer.reveal(offer)}>
      <b>{line ?? '–'}</b>
      <code>
        {start > rowStart ? `…${before}` : before.replace(`${line} `, '')}
        {children}
        {!isWholeRow && doc.sliceString(to, Math.min(doc.lineAt(to).to, to + CONTEXT))}
      </code>
    </button>
  );
}

function ChangeRow({ change }: { change: Change }): JSX.Element {
  const { buffer, repairs } = useBench();
  const words = useWords().repairs;
  const { from, to, insert } = change;
  return (
    <li class="entry">
      <Excerpt offer={change}>
        {to > from && <del>{visible(buffer.state.sliceDoc(from, to))}</del>}
        {insert !== '' && <ins>{visible(insert)}</ins>}
      </Excerpt>
      <Button bare icon="tick" label={words.accept} onPress={() => repairs.accept([change])} />
      <Button bare icon="close" label={words.leave} onPress={() => repairs.decline([change])} />
    </li>
  );
}

function Questions(): JSX.Element | null {
  const { buffer, repairs } = useBench();
  const words = useWords().repairs;
  const questions = repairs.questions.value;
  if (questions.length === 0) return null;
  return (
    <section aria-label={words.questions}>
      <h3>
        {words.questions} <small>{questions.length}</small>
      </h3>
      <ul>
        {questions.slice(0, MOST_SHOWN).map((question) => (
          <li key={`${question.from} ${question.to}`} class="entry">
            <Excerpt offer={question}>
              <mark>{visible(buffer.state.sliceDoc(question.from, question.to))}</mark>
            </Excerpt>
            {question.choices.map((fix) => (
              <button key={fix.label} type="button" class="fix" onClick={() => repairs.answer(question, fix)}>
                {fix.label}
              </button>
            ))}
            <Button bare icon="close" label={words.leave} onPress={() => repairs.decline([question])} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Group({ reason }: { reason: Reason }): JSX.Element | null {
  const { repairs } = useBench();
  const words = useWords();
  const changes = repairs.changes.value.filter((change) => change.reason === reason);
  if (changes.length === 0) return null;
  return (
    <section aria-label={words.reason(reason)}>
      <h3>
        {words.reason(reason)} <small>{changes.length}</small>
        <button type="button" class="fix" onClick={() => repairs.accept(changes)}>
          {words.repairs.acceptThese}
        </button>
      </h3>
      <ul>
        {changes.slice(0, MOST_SHOWN).map((change) => (
          <ChangeRow key={`${change.from} ${change.to}`} change={change} />
        ))}
        {changes.length > MOST_SHOWN && <li class="hint">{words.repairs.moreFollow}</li>}
      </ul>
    </section>
  );
}

export function Repairs(): JSX.Element {
  const { buffer, repairs } = useBench();
  const words = useWords().repairs;
  const changes = repairs.changes.value;
  if (changes.length + repairs.questions.value.length === 0) {
    return <p class="hint">{repairs.isSearching.value ? words.looking : words.nothing}</p>;
  }
  // Sums that can be checked are worth keeping until every line agrees with them.
  const keepsSums = buffer.checked.value.layout.lines.some(({ sum }) => sum?.value !== undefined);
  const advised = changes.filter(({ reason }) => reason !== 'checksum' || !keepsSums);
  return (
    <>
      {changes.length > 0 && (
        <div class="pane-head">
          <Button
            primary
            icon="tick"
            label={words.acceptAll}
            disabled={advised.length === 0}
            onPress={() => repairs.accept(advised)}
          />
          <span class="hint">{keepsSums ? words.sumsStay : words.keptInHistory}</span>
        </div>
      )}
      <Questions />
      {(Object.keys(REASONS) as Reason[]).map((reason) => (
        <Group key={reason} reason={reason} />
      ))}
    </>
  );
}
