import { sayer, type ViewProps } from './words.ts';

const ICONS = {
  pause: 'M8 5v14M16 5v14',
  menu: 'M4 6h16M4 12h16M4 18h16',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9l5 6M21 9l-5 6',
};

const Icon = ({ name }: { name: keyof typeof ICONS }) => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

export function Header({ shell, say }: ViewProps) {
  const { muted = false } = shell.preferences;
  const opener = shell.phase === 'under way' && shell.plan.entry.game.realTime ? 'pause' : 'menu';
  return (
    <header>
      <h1>
        <bdi>{shell.config.name}</bdi>
      </h1>
      {!shell.menuOpen && shell.phase === 'over' && (
        <button type="button" class="primary rematch" onClick={() => shell.play()}>
          {say('rematch')}
        </button>
      )}
      {!shell.menuOpen && (
        <button
          type="button"
          class="opener"
          aria-keyshortcuts="Escape"
          onClick={() => shell.setMenuOpen(true)}
        >
          <Icon name={opener} />
          <span>{say(opener)}</span>
        </button>
      )}
      <button
        type="button"
        title={say('mute')}
        aria-label={say('mute')}
        aria-pressed={muted}
        onClick={() => shell.prefer({ muted: !muted })}
      >
        <Icon name={muted ? 'muted' : 'sound'} />
      </button>
      <select
        aria-label={say('language')}
        value={shell.language}
        onChange={({ currentTarget }) => {
          shell.prefer({ language: currentTarget.value });
          // A list that kept the focus would take the game's letter keys for itself.
          if (!shell.menuOpen) currentTarget.blur();
        }}
      >
        {shell.languages.map((language) => (
          <option key={language} value={language} lang={language}>
            {sayer(shell, language)('own name')}
          </option>
        ))}
      </select>
    </header>
  );
}
