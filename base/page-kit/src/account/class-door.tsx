import { render, type VNode } from 'preact';
import { Changed, Closed, Whose } from './cards.tsx';
import { Locker } from './locker.ts';
import { showNotices } from './notice.tsx';
import type { DoorSettings, Owner } from './owner.ts';
import { shelfOf } from './shelf.ts';
import { DECLINED, decline, isDeclined, type Unclaimed } from './unclaimed.ts';
import { type Student, type Visitor, watchVisitor } from './visitor.ts';

/** Keeps a page open only while its student is signed in. Returns a function that closes it. */
export function openForStudent(
  api: URL,
  { element, keeping, findUnclaimed, open }: DoorSettings,
): () => void {
  const watching = new AbortController();
  const lockers = new Map<string, Locker>();
  let stay = new AbortController();
  let close: (() => void) | undefined;
  /** What the server said last. */
  let known: Visitor | undefined;
  /** Whom this tab was last opened for. */
  let user: Student | undefined;

  function show(card: VNode | null) {
    close?.();
    close = undefined;
    render(card, element);
  }

  function leave(card: VNode | null) {
    show(card);
    stay.abort();
    stay = new AbortController();
  }

  function openFor(owner: Owner) {
    show(null);
    close = open(owner);
  }

  const enter = async (student: Student) => {
    const { id } = student;
    const { signal } = stay;
    user = student;
    const locker =
      lockers.get(id) ?? new Locker(api, id, { ...keeping, under: [...keeping.under, DECLINED] });
    lockers.set(id, locker);
    const isRead = await locker.sync();
    if (signal.aborted) return;
    if (!isRead) {
      known = 'silent';
      return leave(<Closed why="silent" api={api} />);
    }
    locker.follow(signal);
    showNotices(locker, signal);

    const signOut = async () => {
      await locker.sync();
      await fetch(new URL('sign-out', api), { method: 'POST' });
      await look();
    };
    const left = () => findUnclaimed?.(shelfOf(), locker);
    function ask(work?: Unclaimed, isStuck = false): void {
      if (!work)
        openFor({ shelf: locker, account: { id, locker, signOut }, askAgain: left() && (() => ask(left())) });
      else {
        const answer = (isMine: boolean) => {
          if (!isMine) decline(locker, work);
          ask(isMine && !work.claim() ? work : undefined, true);
        };
        show(<Whose work={work} isStuck={isStuck} onAnswer={answer} />);
      }
    }
    const work = left();
    ask(work && !isDeclined(locker, work) ? work : undefined);
  };

  const look = watchVisitor(api, watching.signal, (visitor) => {
    // While the server is away, the student goes on as before.
    if (isSame(visitor, known) || (known && (visitor === 'silent' || visitor === 'no class'))) return;
    known = visitor;
    if (visitor === 'no class') {
      watching.abort();
      openFor({ shelf: shelfOf() });
    } else if (typeof visitor !== 'object')
      leave(<Closed why={visitor} api={api} hasUnsent={!!user && !!lockers.get(user.id)?.unsent.length} />);
    else if (!user || isSame(visitor, user)) void enter(visitor);
    else {
      const goOn = () => {
        leave(null);
        void enter(visitor);
      };
      leave(<Changed name={visitor.name} onEnter={goOn} />);
    }
  });

  return () => {
    watching.abort();
    leave(null);
  };
}

const isSame = (one: Visitor, other?: Visitor) =>
  typeof one === 'object' && typeof other === 'object' ? one.id === other.id : one === other;
