import { LanguagePicker } from '@manyhands/page-kit';
import { Icon } from './icon.tsx';
import type { ViewProps } from './words.ts';

export function Header({ shell, say }: ViewProps) {
  const { muted = false } = shell.preferences;
  const opener = shell.phase === 'under way' && shell.plan.entry.game.realTime ? 'pause' : 'menu';
  return (
    <header>
      <h1>
        <bdi class="app-name">{shell.config.name}</bdi>
      </h1>
      {shell.menuOpen && !shell.watching && shell.config.links && (
        <nav>
          {shell.config.links.map(({ href, label }) => (
            <a key={href} href={href}>
              {say(label)}
            </a>
          ))}
        </nav>
      )}
      {shell.watching && (
        <button type="button" class="opener" aria-keyshortcuts="Escape" onClick={() => shell.stopWatching()}>
          <Icon name="close" />
          <span>{say('close replay')}</span>
        </button>
      )}
      {!shell.menuOpen && (shell.phase === 'over' || shell.isOut) && (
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
      <LanguagePicker
        label={say('language')}
        language={shell.language}
        offered={shell.languages}
        nameOf={(tag) => shell.config.messages?.[tag]?.['own name']?.toString()}
        onChoose={(tag, list) => {
          shell.chooseLanguage(tag);
          // A list that kept the focus would take the game's letter keys for itself.
          if (!shell.menuOpen) list.blur();
        }}
      />
    </header>
  );
}
