import { strFromU8, strToU8 } from 'fflate';
import { FRAMES_PER_SECOND } from '../../machine/models.ts';
import { type Entry, fingerprintOf, type Item, newId } from '../library/item.ts';
import type { Notice } from '../notices.ts';
import type { Session } from './session.ts';

const STORAGE_KEY = 'patatrac.lastMoments';
const LOOK_EVERY_FRAMES = Math.round(FRAMES_PER_SECOND);
/** Of those with a typed program, and as many of the others, so that an evening's games cannot push out work. */
const MOST_KEPT = 5;
/** BASIC's program is this long when it has no lines. */
const EMPTY_PROGRAM_BYTES = 2;

export const isAutomatic = ({ details }: Item): boolean => details?.isAutomatic === true;

/** Keeps the machine as a state when the page goes away, and offers it at the next visit. */
export class LastMoment {
  private readonly session: Session;
  private readonly visit = newId();
  private framesToLook = 0;
  /** The fingerprint of BASIC's program at the last look. */
  private seen = '';
  private hasEdits = false;
  private offer: Notice | undefined;

  constructor(session: Session) {
    this.session = session;
  }

  /** To be called when something has been started: the program in memory is not the visitor's work. */
  startAfresh(): void {
    this.seen = fingerprintOf(this.session.emulator.readProgram());
    this.hasEdits = false;
  }

  /** To be called after each frame. A program that is being typed is kept as it grows, in case of a crash. */
  frame(): void {
    if (this.framesToLook-- > 0) return;
    this.framesToLook = LOOK_EVERY_FRAMES;
    this.keepEdits();
  }

  keepEdits(): void {
    if (this.session.emulator.ready && this.noticeEdits()) this.keep();
  }

  /** Stores the machine, if it holds anything to come back to. */
  keep(): Entry | undefined {
    const { session } = this;
    const { host, library } = session.parts;
    if (session.emulator.ready) this.noticeEdits();
    const hasLines = session.emulator.readProgram().length > EMPTY_PROGRAM_BYTES;
    if (host.isEmbedded || !(hasLines || session.program.peek())) return undefined;
    const isTyped = this.hasEdits && hasLines;
    const id = library.freeId(`${this.visit}-${isTyped ? 'typed' : 'played'}`);
    const entry = session.addState(id, { isAutomatic: true, isTyped, isAnswered: false });
    this.prune();
    return entry;
  }

  /** For a page that is closing. The database may not have time to finish, so a copy goes where storing is instant. */
  keepAtOnce(): void {
    const entry = this.keep();
    if (!entry) return;
    try {
      const left = { item: entry.item, base64: btoa(strFromU8(entry.bytes, true)) };
      this.session.parts.host.storage().setItem(STORAGE_KEY, JSON.stringify([...this.readLeft(), left]));
    } catch {
      // It is too large, or storage is refused. The database is then the only hope.
    }
  }

  /** Asks whether to carry on from the last visit, unless that has been answered already. */
  async ask(): Promise<void> {
    const { session } = this;
    const { host, library, notices } = session.parts;
    if (host.isEmbedded) return;
    await this.takeLeft();
    const earlier = this.states().filter(({ id }) => !id.startsWith(this.visit));
    const [last] = earlier;
    if (!last || last.details?.isAnswered) return;
    const offer = notices.ask((t) => t.states.carryOnQuestion(last.name), {
      label: (t) => t.states.carryOn,
      run: () => session.openItem(last.id),
    });
    this.offer = offer;
    const stop = notices.shown.subscribe((shown) => {
      if (shown.includes(offer)) return;
      stop();
      for (const { id, details } of earlier) {
        if (!details?.isAnswered && library.find(id)) library.describe(id, { details: { isAnswered: true } });
      }
    });
  }

  /** The visitor has started something else. */
  withdrawOffer(): void {
    this.session.parts.notices.dismiss(this.offer);
  }

  private noticeEdits(): boolean {
    const before = this.seen;
    this.seen = fingerprintOf(this.session.emulator.readProgram());
    this.hasEdits ||= this.seen !== before;
    return this.seen !== before;
  }

  private states(): Item[] {
    return this.session.parts.library.ofKind('state').filter(isAutomatic);
  }

  private prune(): void {
    const surplus = [true, false].flatMap((isTyped) =>
      this.states()
        .filter(({ details }) => details?.isTyped === isTyped)
        .slice(MOST_KEPT),
    );
    if (surplus.length > 0) this.session.parts.library.erase(surplus.map(({ id }) => id)).catch(() => undefined);
  }

  private readLeft(): { item: Item; base64: string }[] {
    return JSON.parse(this.session.parts.host.storage().getItem(STORAGE_KEY) ?? '[]');
  }

  private async takeLeft(): Promise<void> {
    const { host, library } = this.session.parts;
    try {
      const left = this.readLeft();
      for (const { item, base64 } of left) {
        const isNews = item.modified > (library.record(item.id)?.modified ?? 0);
        if (isNews) library.put({ item, bytes: strToU8(atob(base64), true) });
      }
      await library.flush();
      if (!left.some(({ item }) => library.refused.peek().has(item.id))) host.storage().removeItem(STORAGE_KEY);
    } catch {
      // Storage is refused, so nothing was left there.
    }
    this.prune();
  }
}
