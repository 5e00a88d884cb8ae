import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { PROGRAMS, type Program } from '../../emulator/programs.ts';
import { chooseAndOpen } from '../open-dropped.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button, Section } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import { Lazy } from '../ui/lazy.tsx';
import { pictureOf } from './pictures.ts';

/** After the panel has turned to another page. */
function goToTop(): void {
  const panel = document.querySelector<HTMLElement>('.shelf-panel');
  panel?.scrollTo(0, 0);
  // The button that had the focus is about to go.
  panel?.focus({ preventScroll: true });
}

/** Fetched once it is in view: the browser's own lazy loading looks several screens ahead. */
function Picture({ address }: { address: string }): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
    );
    observer.observe(frame.current as Element);
    return () => observer.disconnect();
  }, []);
  return (
    <span ref={frame} class="no-picture">
      {isSeen && <img src={address} alt="" />}
    </span>
  );
}

function Card({ program, onRead }: { program: Program; onRead: () => void }): JSX.Element {
  const { session, notices } = usePage();
  const t = useText();
  const { name, title, kind } = program;
  const picture = pictureOf(program);
  return (
    <li class="card">
      <button
        type="button"
        class={`card-face ${kind}`}
        aria-label={t.shelf.playProgram(title)}
        onClick={() => notices.attempt(() => session.play(name))}
      >
        {picture ? (
          <Picture address={picture} />
        ) : (
          <span class="no-picture">
            <Icon name="play" />
          </span>
        )}
        <span class="card-label">{title}</span>
      </button>
      {kind === 'disc' && <Button bare icon="page" label={t.shelf.readAbout(title)} onPress={onRead} />}
    </li>
  );
}

function Invitation(): JSX.Element {
  const page = usePage();
  const t = useText();
  return (
    <li class="card">
      <button type="button" class="invitation" onClick={() => page.notices.attempt(() => chooseAndOpen(page))}>
        <Icon name="disc" />
        {t.shelf.invitation}
      </button>
    </li>
  );
}

export function ShelfPanel(): JSX.Element {
  const { navigation } = usePage();
  const t = useText();
  const reading = navigation.magazinePage;
  const read = (chosen: Program | undefined): void => {
    reading.value = chosen;
    navigation.showPanel('shelf');
    goToTop();
  };
  const cardsOf = (programs: readonly Program[]): JSX.Element[] =>
    programs.map((each) => <Card key={each.name} program={each} onRead={() => read(each)} />);
  const program = reading.value;
  if (program) {
    const load = async (): Promise<() => JSX.Element> => {
      const { Magazine } = await import('./magazine.tsx');
      return () => <Magazine program={program} onClose={() => read(undefined)} />;
    };
    return <Lazy key={program.name} load={load} />;
  }
  const [first, ...listings] = PROGRAMS.filter(({ kind }) => kind === 'disc');
  const games = PROGRAMS.filter(({ kind }) => kind === 'cartridge');
  return (
    <div class="sections">
      <Section title={t.shelf.play}>
        <ul class="cards">
          {cardsOf([first, ...games])}
          <Invitation />
        </ul>
      </Section>
      <Section title={t.shelf.typeIns}>
        <ul class="cards">{cardsOf(listings)}</ul>
      </Section>
    </div>
  );
}
