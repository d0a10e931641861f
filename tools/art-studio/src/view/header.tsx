import { LanguagePicker } from '@manyhands/page-kit';
import { signOut } from '../account.ts';
import { bringAnything } from '../bring.ts';
import { download } from '../packs.ts';
import { FileButton, Icon, type In } from './controls.tsx';

const Language = ({ studio }: In) => (
  <LanguagePicker
    label={studio.say('language')}
    language={studio.language}
    onChoose={(tag) => studio.setLanguage(tag)}
  />
);

function Tools({ studio }: In) {
  const { say, classroom } = studio;
  return (
    <>
      {(['undo', 'redo'] as const).map((way) => (
        <button
          type="button"
          aria-label={say(way)}
          title={say(way)}
          disabled={!(way === 'undo' ? studio.past : studio.future).length}
          onClick={studio[way]}
        >
          <Icon name={way} />
        </button>
      ))}
      <Language studio={studio} />
      <button type="button" onClick={() => studio.set({ dialog: 'packs' })}>
        {say('packs')}
      </button>
      <FileButton onFiles={(files) => bringAnything(studio, files)}>{say('open')}</FileButton>
      <button type="button" class={classroom ? '' : 'primary'} onClick={() => download(studio)}>
        {say('download')}
      </button>
      {classroom && (
        <button type="button" class="primary" onClick={() => studio.set({ dialog: 'publish' })}>
          {say('publish-menu')}
        </button>
      )}
    </>
  );
}

export function Header({ studio }: In) {
  const { say, account, classroom, saving } = studio;
  const state =
    !account || saving !== 'saved' ? saving : account.locker.unsent.length ? 'saving' : 'saved-in-class';
  return (
    <header>
      <h1>
        <a href="./">Manyhands</a> {say('studio')}
      </h1>
      {classroom && (
        <div class="path">
          <b dir="auto">{classroom.me.name}</b>
          <button type="button" onClick={() => signOut(studio)}>
            {say('sign-out')}
          </button>
        </div>
      )}
      <span class={saving === 'unsaved' ? 'problem' : 'quiet'}>{say(studio.jobs ? 'working' : state)}</span>
      <div class="buttons">
        <Tools studio={studio} />
      </div>
    </header>
  );
}
