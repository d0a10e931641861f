import { useId } from 'preact/hooks';

interface Props {
  label: string;
  options: [value: string, label: string][];
  value: string;
  onChoose(value: string): void;
}

/** Radio buttons side by side, so that every choice is seen at a glance. */
export function Choices({ label, options, value, onChoose }: Props) {
  const group = useId();
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChoose(option)} />
          <bdi>{text}</bdi>
        </label>
      ))}
    </div>
  );
}

/** A labelled row of the menu, left out when there is nothing to choose between. */
export function ChoiceRow(props: Props) {
  if (props.options.length < 2) return null;
  return (
    <div class="row">
      <span aria-hidden="true">{props.label}</span>
      <Choices {...props} />
    </div>
  );
}
