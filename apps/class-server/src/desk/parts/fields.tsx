import { readTime } from '@manyhands/course/edit';
import { type ComponentChildren, createContext, type InputHTMLAttributes } from 'preact';
import { useContext } from 'preact/hooks';
import type { Fields } from '../form.ts';
import { slip } from '../phrase.ts';
import type { DeskVisit } from '../visit.ts';

/** What was typed into this very form, if it has come back unsaved. */
const Typed = createContext<Fields | undefined>(undefined);

interface FormProps {
  visit: DeskVisit;
  action: string;
  /** Tells the form from others of its kind on the page. */
  id?: string;
  hidden?: Fields;
  hasFiles?: boolean;
  /** A question that the browser asks first. */
  confirm?: string;
  class?: string;
  children: ComponentChildren;
}

export function Form({ visit, action, id = '', hidden, hasFiles, confirm, ...rest }: FormProps) {
  const { typed } = visit.said;
  const own = typed?.action === action + id ? typed.fields : undefined;
  // What was typed belongs with what the form started from.
  const kept = own?.seen === undefined ? {} : { seen: own.seen };
  const values = {
    token: visit.desk.door.newToken(),
    back: visit.here,
    form: action + id,
    ...hidden,
    ...kept,
  };
  return (
    <form
      method="post"
      action={`/desk${action}`}
      enctype={hasFiles ? 'multipart/form-data' : undefined}
      autocomplete="off"
      class={rest.class}
      data-confirm={confirm}
    >
      {Object.entries(values).map(
        ([name, value]) =>
          value !== undefined && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <Typed.Provider value={own}>{rest.children}</Typed.Provider>
    </form>
  );
}

type InputProps = { name: string; value?: string; list?: string } & Pick<
  InputHTMLAttributes,
  'required' | 'dir' | 'placeholder' | 'maxLength' | 'inputMode' | 'aria-label' | 'class'
>;

export function Input({ name, value = '', ...rest }: InputProps) {
  return <input type="text" dir="auto" {...rest} name={name} value={useContext(Typed)?.[name] ?? value} />;
}

export const Labelled = (props: { label: string; hint?: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: its control is among the children
  <label>
    <span>{props.label}</span>
    {props.children}
    {props.hint && <span class="quiet">{props.hint}</span>}
  </label>
);

export const Field = ({ label, hint, ...input }: InputProps & { label: string; hint?: string }) => (
  <Labelled label={label} hint={hint}>
    <Input {...input} />
  </Labelled>
);

/** Persian digits and a comma for the point are read too, which a field of the type `number` would refuse. */
export const AS_NUMBER = { dir: 'ltr', inputMode: 'decimal', class: 'short' } as const;

export function Area(props: {
  name: string;
  label: string;
  hint?: string;
  value?: string;
  rows?: number;
  required?: boolean;
}) {
  const { label, hint, value = '', rows = 4, ...rest } = props;
  return (
    <Labelled label={label} hint={hint}>
      <textarea dir="auto" rows={rows} {...rest} value={useContext(Typed)?.[props.name] ?? value} />
    </Labelled>
  );
}

export type Options = (readonly [value: string, label: string])[];

export function Select(props: {
  name: string;
  label: string;
  hint?: string;
  value?: string;
  options: Options;
  required?: boolean;
}) {
  const chosen = useContext(Typed)?.[props.name] ?? props.value;
  return (
    <Labelled label={props.label} hint={props.hint}>
      <select name={props.name} required={props.required}>
        {props.options.map(([value, label]) => (
          <option key={value} value={value} selected={value === chosen}>
            {label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export function Tick(props: { name: string; label: string; hint?: string; value?: string; isOn?: boolean }) {
  const { name, value = 'yes' } = props;
  const typed = useContext(Typed);
  const checked = typed ? typed[name] === value : props.isOn;
  return (
    <label class="tick">
      <input
        type={props.value === undefined ? 'checkbox' : 'radio'}
        name={name}
        value={value}
        checked={checked}
      />
      <span>
        {props.label}
        {props.hint && <span class="quiet">{props.hint}</span>}
      </span>
    </label>
  );
}

/** The whole box is the file input, so a file can be dropped on it. */
export const Drop = (props: {
  label: string;
  accept?: string;
  multiple?: boolean;
  required?: boolean;
  kept?: string;
}) => (
  <label class="drop">
    <span>{props.label}</span>
    <b dir="auto" aria-live="polite">
      {props.kept}
    </b>
    <input
      type="file"
      name="file"
      accept={props.accept}
      multiple={props.multiple}
      required={props.required}
    />
  </label>
);

interface MomentProps {
  visit: DeskVisit;
  name: string;
  label: string;
  /** As `writeTime` gives it. */
  value?: string;
  /** Whether a day with no hour stands for its end. */
  isEnd?: boolean;
  /** A day alone will be refused, so no hour is shown in its place. */
  needsHour?: boolean;
  required?: boolean;
}

/** A day and an hour. The page's script adds the calendar, and says the day in words. */
export function Moment({ visit, name, label, value = '', isEnd, needsHour, required }: MomentProps) {
  const { say, course, now, room } = visit;
  const [day, hour] = value.split(' ');
  const words = (['pick', 'earlier', 'later', 'today', 'clear', 'persian', 'gregorian'] as const).map(
    (key) => [key, say(`date.${key}`)],
  );
  return (
    <fieldset
      class="moment"
      data-calendar={course.calendar}
      data-zone={course.timeZone}
      data-words={JSON.stringify(Object.fromEntries(words))}
    >
      <legend>{label}</legend>
      <div class="row">
        <Input
          name={`${name}.day`}
          value={day}
          dir="ltr"
          class="day"
          required={required}
          placeholder={room
            .setup()
            .writeTime(now)
            .split(' ')[0]
            ?.replace(/\d\d(.)\d\d$/, '__$1__')}
          aria-label={`${label}: ${say('date.day')}`}
        />
        <Input
          name={`${name}.hour`}
          value={hour}
          dir="ltr"
          class="hour"
          placeholder={needsHour ? '__:__' : isEnd ? '24:00' : '00:00'}
          aria-label={`${label}: ${say('date.hour')}`}
        />
      </div>
      <output class="quiet" />
    </fieldset>
  );
}

/** What a `Moment` holds, as one text. An hour alone is nothing. */
export function typedMoment(fields: Fields, name: string): string {
  const [day = '', hour = ''] = [fields[`${name}.day`]?.trim(), fields[`${name}.hour`]?.trim()];
  return day && `${day} ${/^\p{Nd}{1,2}$/u.test(hour) ? `${hour}:00` : hour}`.trim();
}

export function timeIn({ course }: DeskVisit, fields: Fields, name: string, wholeDay: 'start' | 'end') {
  const typed = typedMoment(fields, name);
  return typed ? readTime(typed, course, wholeDay) : undefined;
}

export const LONGEST_REASON = 500;

export const Reason = ({ visit: { say } }: { visit: DeskVisit }) => (
  <Field name="reason" label={say('reason')} required maxLength={LONGEST_REASON} hint={say('reason.hint')} />
);

export function reasonIn(fields: Fields): string {
  const reason = fields.reason?.replace(/[\s\p{Cc}]+/gu, ' ').trim() ?? '';
  if (!/[\p{L}\p{N}]/u.test(reason) || reason.length > LONGEST_REASON)
    throw slip('reason.needed', { most: LONGEST_REASON });
  return reason;
}
