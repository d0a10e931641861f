import { chooseLanguage } from '@manyhands/languages';
import { LanguagePicker, showLanguage } from '@manyhands/page-kit';
import type { Owner } from '@manyhands/page-kit/account';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { readLobby } from '../client/requests.ts';
import type { Lobby, RoomError } from '../protocol.ts';
import { type Listed, listedAs, serverOf, type TogetherConfig } from './config.ts';
import { LobbyPage } from './lobby.tsx';
import { usePerson, useRemembered } from './memory.ts';
import { Code, Icon, ignoreSecondPress, Notice } from './parts.tsx';
import { RoomPage } from './room.tsx';
import { readCode, type Words, wordsIn } from './words.ts';

const LOBBY_MS = 2500;

function useCode(): string | undefined {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return readCode(hash);
}

/** Asks again and again while the lobby shows. In a room, one answer is enough. */
function useLobby(config: TogetherConfig, inRoom: boolean) {
  const [known, setKnown] = useState<{ lobby?: Lobby; games: Listed[]; silent?: boolean }>({ games: [] });
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let wanted = true;
    async function ask() {
      try {
        const lobby = await readLobby(serverOf(config));
        const found = lobby.games.map((info) =>
          listedAs(config, info).catch((error) => console.error(error)),
        );
        const games = (await Promise.all(found)).flatMap((listed) => listed ?? []);
        if (wanted) setKnown({ lobby, games });
        if (inRoom) return;
      } catch (error) {
        if (wanted) setKnown((last) => ({ ...last, silent: (error as RoomError).problem === 'no-server' }));
      }
      if (wanted) timer = setTimeout(ask, LOBBY_MS);
    }
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [inRoom]);
  return known;
}

function HowToHost({ words: { say } }: { words: Words }) {
  return (
    <Notice>
      <h2>{say('no server title')}</h2>
      <p>{say('how to host')}</p>
      <pre dir="ltr">manyhands host --host</pre>
      <p class="quiet">{say('how to host from source')}</p>
      <pre dir="ltr">npm run -s manyhands -- host --host</pre>
    </Notice>
  );
}

export function App({ config, owner }: { config: TogetherConfig; owner: Owner }) {
  const [chosen, setLanguage] = useRemembered('language');
  const [sound, setSound] = useRemembered('rooms:sound');
  const language = chooseLanguage(chosen);
  const words = useMemo(() => wordsIn(language), [language]);
  const { say } = words;
  const person = usePerson(owner);
  const code = useCode();
  const { lobby, games, silent } = useLobby(config, !!code);
  const muted = sound === 'off';
  const context = { config, games, person, words, muted, origin: lobby?.origin };

  useLayoutEffect(() => {
    showLanguage(language);
    document.title = `${say('title')} · Manyhands`;
  }, [language]);

  function content() {
    if (lobby && code) return <RoomPage key={code} {...context} code={code} />;
    if (lobby)
      return <LobbyPage {...context} rooms={lobby.rooms} askAgain={owner.askAgain} silent={silent} />;
    if (silent) return <HowToHost words={words} />;
    return (
      <Notice>
        <p role="status">{say('connecting')}</p>
      </Notice>
    );
  }

  return (
    <div
      class={`manyhands-page manyhands-together${code ? ' in-room' : ''}`}
      onClickCapture={ignoreSecondPress}
    >
      <header>
        <a class="button" href="./" title={say('home')} aria-label={say('home')}>
          <Icon name="home" />
        </a>
        <h1>{code ? <Code code={code} /> : say('title')}</h1>
        {code && (
          <>
            <a class="button" href="#lobby">
              {say('leave')}
            </a>
            <button
              type="button"
              title={say('mute')}
              aria-label={say('mute')}
              aria-pressed={muted}
              onClick={() => setSound(muted ? 'on' : 'off')}
            >
              <Icon name={muted ? 'muted' : 'sound'} />
            </button>
          </>
        )}
        <LanguagePicker
          label={say('language')}
          language={language}
          onChoose={(tag) => {
            setLanguage(tag);
            // Left in the list, a game's letter keys would change the language.
            document.querySelector<HTMLElement>('.manyhands-together .stage')?.focus();
          }}
        />
      </header>
      {content()}
    </div>
  );
}
