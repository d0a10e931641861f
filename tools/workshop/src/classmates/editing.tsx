import './classmates.css';
import { isKit } from '@manyhands/package-format';
import { useState } from 'preact/hooks';
import { manifestOf } from '../files.ts';
import type { PanelProps } from '../panel.ts';
import { Fault } from '../task.tsx';
import { draftsOf } from './edits/drafts.ts';
import { Question, UndoEdits } from './edits/questions.tsx';
import { saveDrafts } from './edits/save.ts';
import type { Placed } from './install/resolve.ts';
import { gainInWords } from './shop/facts.tsx';
import { type Shopping, useShop } from './shop/use-shop.ts';
import { sayIn } from './words.ts';

/** What is played. `manyhands build` makes no patch of notes and settings. */
const PLAYED = /(^|\/)(?!\.|package\.json$)[^/]*\.([cm]?[jt]sx?|json|html?|css|svg|txt|csv)$/i;

/** Nothing where a change could become no patch. */
function whyReadOnly({ name, files, tarball, through }: Placed, path: string) {
  const kind = manifestOf(files)?.manyhands?.kind;
  if (!kind || kind === 'tutorial' || !name.startsWith('@') || isKit(name) || !tarball)
    return 'bar.only-read';
  if (through) return 'bar.not-yours';
  return PLAYED.test(path) ? undefined : 'bar.not-played';
}

function AskToEdit({
  shopping,
  name,
  language,
  onAnswer,
}: {
  shopping: Shopping;
  name: string;
  language: string;
  onAnswer(isYes: boolean): void;
}) {
  const say = sayIn(language);
  const listing = shopping.shop?.gallery.packages.find((one) => one.name === name);
  const [now, then] = shopping.offers?.get(name)?.stakes ?? [];
  return (
    <Question title={say('edit.ask', { name })} no={say('edit.no')} yes={say('edit.yes')} onAnswer={onAnswer}>
      <p>{say('edit.means')}</p>
      {listing && now && then && (
        <dl>
          <dt>{say('edit.before')}</dt>
          <dd>{gainInWords({ ...now, isEdited: false }, listing, say)}</dd>
          <dt>{say('edit.after')}</dt>
          <dd>{gainInWords({ ...then, isEdited: false }, listing, say)}</dd>
        </dl>
      )}
      <p class="quiet">{say('edit.way-back')}</p>
    </Question>
  );
}

/** For a `place` under `node_modules/`: whether the editor may change it yet, the bar above it that asks, and what saves it. */
export function useClassmatesFile(props: PanelProps) {
  const { project, classroom, language, place, showPlace } = props;
  const say = sayIn(language);
  const shopping = useShop(props, place.file.startsWith('node_modules/'));
  const [isAsking, setAsking] = useState(false);
  const [fault, setFault] = useState<unknown>();
  const drafts = draftsOf(project);
  const saveAll = () => saveDrafts(project, classroom).then(() => setFault(undefined), setFault);
  const placed = shopping.install?.placed.findLast(({ folder }) => place.file.startsWith(`${folder}/`));
  function save(bytes: Uint8Array): void {
    if (!placed) return;
    // Typing the last change back removes the patch, and the student may want to go on.
    drafts.agreed.add(placed.key);
    drafts.files.set(place.file, bytes);
    void saveAll();
  }

  if (!placed) return { mayEdit: false, bar: null, save };
  const { key, name, folder } = placed;
  const path = place.file.slice(folder.length + 1);
  const edit = placed.through ? undefined : shopping.install?.edits.get(key);
  const why = whyReadOnly(placed, path);
  const isOpen = !!edit || drafts.agreed.has(key);
  const built = path.replace(/^src\/(.+)\.[jt]sx?$/, 'dist/$1.js');
  const isSource = built !== path && placed.files.has(built);
  const mayAsk = !why && !isOpen && !isSource && !project.isReadOnly;

  function onAnswer(isYes: boolean) {
    if (isYes) drafts.agreed.add(key);
    setAsking(false);
    if (isYes) showPlace({ file: place.file });
  }

  const bar = (
    <div class="mates-bar">
      <div class="row">
        <p class="grow" role="status">
          {say(why ?? (isSource ? 'bar.source' : edit ? 'bar.edited' : isOpen ? 'bar.open' : 'bar.theirs'), {
            name,
            file: built,
          })}
        </p>
        {isSource && (
          <button type="button" onClick={() => showPlace({ file: `${folder}/${built}` })}>
            {say('show')}
          </button>
        )}
        {mayAsk && (
          <button type="button" onClick={() => setAsking(true)}>
            {say('edit')}
          </button>
        )}
        {edit && <UndoEdits {...props} {...{ name, edit }} dependency={key} />}
      </div>
      <Fault fault={edit?.fault} language={language} />
      {fault !== undefined && drafts.files.size > 0 && (
        <div class="row">
          <p class="fault">{say('bar.unsaved')}</p>
          <Fault fault={fault} language={language} />
          <button type="button" onClick={saveAll}>
            {say('again')}
          </button>
        </div>
      )}
      {isAsking && (shopping.offers || shopping.fault !== undefined) && (
        <AskToEdit {...{ shopping, name, language, onAnswer }} />
      )}
    </div>
  );
  return { mayEdit: !why && !isSource && isOpen && !edit?.fault && !project.isReadOnly, bar, save };
}
