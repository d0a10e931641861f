interface TabsProps {
  names: string[];
  locked: string[];
  open: string;
  label: string;
  onOpen(name: string): void;
}

export function Tabs({ names, locked, open, label, onOpen }: TabsProps) {
  function move(event: KeyboardEvent) {
    const at = names.indexOf(open);
    const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const index = (to + names.length) % names.length;
    onOpen(names[index] ?? open);
    (event.currentTarget as HTMLElement).querySelectorAll('button')[index]?.focus();
  }
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
      {names.map((name) => (
        <button
          type="button"
          role="tab"
          key={name}
          aria-selected={name === open}
          tabIndex={name === open ? 0 : -1}
          onClick={() => onOpen(name)}
        >
          {locked.includes(name) && (
            <svg viewBox="0 0 12 12" aria-hidden="true">
              <path d="M2 5h1V4a3 3 0 0 1 6 0v1h1v6H2zm2.5 0h3V4a1.5 1.5 0 0 0-3 0z" fill-rule="evenodd" />
            </svg>
          )}
          {name}
        </button>
      ))}
    </div>
  );
}
