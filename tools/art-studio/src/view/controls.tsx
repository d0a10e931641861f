import { iconsOf } from '@manyhands/page-kit';
import type { ComponentChildren } from 'preact';
import type { Studio } from '../studio.ts';

export interface In {
  studio: Studio;
}

interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface Range extends Field<number> {
  min: number;
  max: number;
  step?: number;
  /** The value in words. */
  shown?: string;
  /** Reports only when the slider is let go. */
  lazy?: boolean;
}

export function Slider({ label, shown, lazy, onChange, ...range }: Range) {
  const report = (event: Event) => onChange((event.target as HTMLInputElement).valueAsNumber);
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={shown}
        step={range.step ?? 0.01}
        {...range}
        onInput={lazy ? undefined : report}
        onChange={lazy ? report : undefined}
      />
      <bdi aria-hidden="true">{shown}</bdi>
    </label>
  );
}

export const Switch = ({ label, value, onChange }: Field<boolean>) => (
  <label class="switch">
    <input
      type="checkbox"
      checked={value}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
    {label}
  </label>
);

export function Menu({
  label,
  value,
  onChange,
  options,
}: Field<string> & { options: (readonly [string, string])[] }) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {options.map(([key, text]) => (
          <option value={key}>{text}</option>
        ))}
      </select>
    </label>
  );
}

export function Entry({
  label,
  onChange,
  ...input
}: Field<string> & { id?: string; placeholder?: string; dir?: 'ltr' }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        maxLength={200}
        dir={input.value ? 'auto' : undefined}
        {...input}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function Tabs({
  label,
  tabs,
}: {
  label: string;
  tabs: { text: string; chosen: boolean; choose(): void }[];
}) {
  return (
    <fieldset class="tabs" aria-label={label}>
      {tabs.map(({ text, chosen, choose }) => (
        <button type="button" aria-pressed={chosen} onClick={choose}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface Chooser {
  children: ComponentChildren;
  primary?: boolean;
  onFiles(files: File[]): void;
}

export const FileButton = ({ children, primary, onFiles }: Chooser) => (
  <label class={primary ? 'button primary' : 'button'}>
    {children}
    <input
      type="file"
      multiple
      onChange={({ currentTarget }) => {
        const files = [...(currentTarget.files ?? [])];
        // Otherwise the same file, once fixed, could not be chosen again.
        currentTarget.value = '';
        if (files.length) onFiles(files);
      }}
    />
  </label>
);

/** Makes an element a place to drop files. The innermost one takes them. */
export function dropping(onFiles: (files: File[]) => void) {
  const mark = (event: DragEvent, over: boolean) => {
    if (!event.dataTransfer?.types.includes('Files')) return false;
    event.preventDefault();
    event.stopPropagation();
    (event.currentTarget as Element).toggleAttribute('data-over', over);
    return !!event.dataTransfer.files.length;
  };
  return {
    onDragOver: (event: DragEvent) => void mark(event, true),
    onDragLeave: (event: DragEvent) => void mark(event, false),
    onDrop: (event: DragEvent) =>
      void (mark(event, false) && onFiles([...(event.dataTransfer?.files ?? [])])),
  };
}

const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3',
  close: 'm6 6 12 12M18 6 6 18',
  sound: 'M4 10v4h4l5 4V6l-5 4zm12-1a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12',
};

export const Icon = iconsOf(ICONS);

export const percent = ({ language }: Studio, share: number): string =>
  new Intl.NumberFormat(language, { style: 'percent' }).format(share);
