import {
  type Calendar,
  DAY,
  inWords,
  monthOf,
  monthsOn,
  nameOf,
  readDay,
  today,
  writeDay,
  yearOf,
} from './days.ts';

type Words = Record<'pick' | 'earlier' | 'later' | 'today' | 'clear' | Calendar, string>;

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function button(text: string, press: () => void, attributes: Record<string, string> = {}) {
  const made = make('button', { type: 'button', ...attributes }, text);
  made.addEventListener('click', press);
  return made;
}

const { lang, dir } = document.documentElement;
/** Sunday is 0. */
const FIRST_WEEKDAY = { fa: 6, he: 0 }[lang] ?? 1;
const columnOf = (day: number) => (new Date(day).getUTCDay() + 7 - FIRST_WEEKDAY) % 7;

/** Arrows move by a day or a week, Page Up and Page Down by a month, Enter chooses, and Escape closes. */
function openCalendar(
  label: string,
  words: Words,
  start: { day?: number; now: number; calendar: Calendar },
  choose: (day?: number) => void,
) {
  let { day: focused = start.now, calendar } = start;
  const dialog = make('dialog', { class: 'calendar', 'aria-label': label });
  const [title, grid] = [make('b', { 'aria-live': 'polite' }), make('div', { class: 'days' })];
  const finish = (day?: number) => {
    dialog.close();
    choose(day);
  };
  const other = () => (calendar === 'persian' ? 'gregorian' : 'persian');
  const turn = button('', () => {
    calendar = other();
    show(focused);
  });

  function show(day: number) {
    focused = day;
    const days = monthOf(day, calendar);
    const first = days[0] as number;
    title.textContent = `${nameOf(day, calendar, { month: 'long' })} ${yearOf(day, calendar)}`;
    turn.textContent = words[other()];
    const weekdays = Array.from({ length: 7 }, (_, at) =>
      make(
        'span',
        { 'aria-hidden': 'true' },
        nameOf(first + (at - columnOf(first)) * DAY, calendar, { weekday: 'narrow' }),
      ),
    );
    const cells = days.map((one, at) =>
      button((at + 1).toLocaleString(lang), () => finish(one), {
        tabindex: one === day ? '0' : '-1',
        'aria-label': inWords(one, calendar),
        ...(one === start.day && { class: 'primary' }),
        ...(one === start.now && { 'aria-current': 'date' }),
      }),
    );
    grid.replaceChildren(
      ...weekdays,
      ...Array.from({ length: columnOf(first) }, () => make('span')),
      ...cells,
    );
  }
  const focus = () => grid.querySelector<HTMLElement>('[tabindex="0"]')?.focus();

  grid.addEventListener('keydown', (event) => {
    const forward = dir === 'rtl' ? -1 : 1;
    const column = columnOf(focused);
    const steps = {
      ArrowRight: forward,
      ArrowLeft: -forward,
      ArrowUp: -7,
      ArrowDown: 7,
      Home: -column,
      End: 6 - column,
    }[event.key];
    const months = ({ PageUp: -1, PageDown: 1 } as const)[event.key];
    if (steps === undefined && !months) return;
    event.preventDefault();
    show(months ? monthsOn(focused, months, calendar) : focused + (steps ?? 0) * DAY);
    focus();
  });
  const step = (sign: string, by: 1 | -1, name: string) =>
    button(sign, () => show(monthsOn(focused, by, calendar)), { 'aria-label': name });
  dialog.append(
    make('div', { class: 'row apart' }, step('‹', -1, words.earlier), title, step('›', 1, words.later)),
    grid,
    make(
      'div',
      { class: 'row apart' },
      button(words.today, () => finish(start.now)),
      button(words.clear, () => finish()),
      turn,
    ),
  );
  dialog.addEventListener('close', () => dialog.remove());
  dialog.addEventListener('click', ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
  show(focused);
  document.body.append(dialog);
  dialog.showModal();
  focus();
}

/** Gives a day's field its calendar, and says under it which day was typed. */
export function addCalendar(moment: HTMLFieldSetElement): void {
  const [day, hour] = moment.querySelectorAll('input');
  const output = moment.querySelector('output');
  if (!day || !hour || !output) return;
  const { zone = 'UTC', words: json = '{}' } = moment.dataset;
  const [words, calendar] = [JSON.parse(json) as Words, moment.dataset.calendar as Calendar];
  const label = `${moment.querySelector('legend')?.textContent}: ${words.pick}`;
  const tell = () => {
    const read = readDay(day.value);
    output.value = read === undefined ? '' : inWords(read, calendar);
  };
  const choose = (chosen?: number) => {
    day.value = chosen === undefined ? '' : writeDay(chosen, calendar);
    if (chosen === undefined) hour.value = '';
    tell();
  };
  const open = () =>
    openCalendar(label, words, { day: readDay(day.value), now: today(zone), calendar }, choose);
  day.before(
    button('', open, { class: 'pick', 'aria-label': label, title: words.pick, 'aria-haspopup': 'dialog' }),
  );
  day.addEventListener('input', tell);
  tell();
}
