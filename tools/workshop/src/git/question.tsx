import { Modal } from '@manyhands/page-kit';
import './git.css';
import { sayIn } from './words.ts';

export interface Asked {
  title: string;
  text: string;
  /** Each button's words, and what it does. */
  answers: [string, () => unknown][];
}

/** The focus starts on Cancel, so that a stray Enter changes nothing. */
export function Question({ asked, language, close }: { asked: Asked; language: string; close(): void }) {
  return (
    <Modal class="git-question" aria-labelledby="git-question" onDismiss={close}>
      <div class="stack">
        <h2 id="git-question">{asked.title}</h2>
        <p>{asked.text}</p>
        <div class="row">
          {asked.answers.map(([words, answer], at) => (
            <button
              key={words}
              type="button"
              class={at ? undefined : 'primary'}
              data-git="answer"
              onClick={() => {
                close();
                answer();
              }}
            >
              {words}
            </button>
          ))}
          <button type="button" autofocus onClick={close}>
            {sayIn(language)('cancel')}
          </button>
        </div>
      </div>
    </Modal>
  );
}
