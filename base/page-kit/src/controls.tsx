import { useId } from 'preact/hooks';

export interface ChoicesProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  onChoose(value: Value): void;
}

/** More than this would not fit side by side. */
const MOST_RADIOS = 8;

/** Radio buttons side by side, so that every choice is seen at a glance. Many choices become a list. */
export function Choices<Value>({ label, options, value, onChoose }: ChoicesProps<Value>) {
  const group = useId();
  if (options.length > MOST_RADIOS) {
    const choose = (at: number) => onChoose(options[at]?.[0] as Value);
    return (
      <select
        aria-label={label}
        style={{ width: '100%' }}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map(([option, text]) => (
          <option key={`${option}`} selected={option === value}>
            {text}
          </option>
        ))}
      </select>
    );
  }
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={`${option}`}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChoose(option)} />
          <bdi>{text}</bdi>
        </label>
      ))}
    </div>
  );
}

/** The same after its label. It is left out when there is nothing to choose between. */
export function ChoiceRow<Value>(props: ChoicesProps<Value>) {
  if (props.options.length < 2) return null;
  return (
    <div class="row">
      <span aria-hidden="true">{props.label}</span>
      <Choices {...props} />
    </div>
  );
}

/** Makes a component for a page's line drawings, each a path in a square of 24. A screen reader skips them. */
export const iconsOf =
  <Name extends string>(paths: Readonly<Record<Name, string>>) =>
  ({ name }: { name: Name }) => (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );

export const SOUND_ICONS = {
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9l5 6M21 9l-5 6',
};
