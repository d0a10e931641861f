import { render, type VNode } from 'preact';
import { Changed, Closed, Whose } from './cards.tsx';
import { type Shelf, shelfOf } from './shelf.ts';
import { decline, type FindUnclaimed, findAll, isDeclined, type Unclaimed } from './unclaimed.ts';
import { type Student, type Visitor, watchVisitor } from './visitor.ts';

/** Whom a page is open for. It never changes: for someone else, the page is closed and opened anew. */
export interface Owner {
  /** The student's id. A guest has none, and nor has anyone without a class server. */
  account?: string;
  shelf: Shelf;
  /** Asks again whose the work with no account is, if there is any. */
  askAgain?: () => void;
}

export interface DoorSettings {
  /** The class server's API, ending in `/`. Without it, the page opens at once with no account. */
  api?: URL;
  element: HTMLElement;
  /** Whether the page is of any use without a sign-in. */
  hasGuests: boolean;
  findUnclaimed: FindUnclaimed;
  /** Shows the page, and gives a function that closes it. */
  open(owner: Owner): () => void;
}

/** Keeps a page open only while its student is signed in. Returns a function that closes it. */
export function openByAccount({ api, element, hasGuests, findUnclaimed, open }: DoorSettings): () => void {
  if (!api) return open({ shelf: shelfOf() });
  const watching = new AbortController();
  let close: (() => void) | undefined;
  /** What the server said last. */
  let known: Visitor | undefined;
  /** Whom this tab was last opened for. */
  let user: Student | 'guest' | undefined;

  function show(card: VNode | null) {
    close?.();
    close = undefined;
    render(null, element);
    if (card) render(card, element);
  }

  function openFor(owner: Owner) {
    show(null);
    close = open(owner);
  }

  function enterAsGuest() {
    user = 'guest';
    openFor({ shelf: shelfOf(undefined, 'sessionStorage') });
  }

  function enter(student: Student) {
    user = student;
    const shelf = shelfOf(student.id);
    function ask([work, ...rest]: Unclaimed[], isStuck = false): void {
      if (work) {
        const answer = (isMine: boolean) => {
          if (!isMine) decline(shelf, work);
          if (isMine && !work.claim()) ask([work, ...rest], true);
          else ask(rest);
        };
        show(<Whose work={work} isStuck={isStuck} onAnswer={answer} />);
      } else {
        const left = () => findAll(findUnclaimed, shelf);
        openFor({ account: student.id, shelf, askAgain: left().length ? () => ask(left()) : undefined });
      }
    }
    ask(findAll(findUnclaimed, shelf).filter((work) => !isDeclined(shelf, work)));
  }

  watchVisitor(api, watching.signal, (visitor) => {
    // While the server is away, the student goes on as before.
    if (isSame(visitor, known) || (known && (visitor === 'silent' || visitor === 'no class'))) return;
    const wasSignedIn = typeof known === 'object';
    known = visitor;
    if (typeof visitor === 'object') {
      if (!user || isSame(visitor, user)) enter(visitor);
      else show(<Changed name={visitor.name} onEnter={() => enter(visitor)} />);
    } else if (visitor === 'no class') {
      watching.abort();
      openFor({ shelf: shelfOf() });
    } else if (user !== 'guest' || wasSignedIn)
      show(<Closed why={visitor} api={api} onGuest={hasGuests ? enterAsGuest : undefined} />);
  });

  return () => {
    watching.abort();
    show(null);
  };
}

const isSame = (one: Visitor, other?: Visitor | 'guest') =>
  typeof one === 'object' && typeof other === 'object' ? one.id === other.id : one === other;
