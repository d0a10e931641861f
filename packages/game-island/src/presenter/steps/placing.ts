// Choosing a place on the board, for a piece or for the robber.
import type { Text } from '@manyhands/core';
import type { ActionOf } from '../../actions.ts';
import { countText } from '../../words/index.ts';
import { placeDetail, placeId } from '../board/labels.ts';
import { backButton, deskPanel, named } from '../desk/parts.ts';
import { type Moment, playerAt } from '../moment.ts';
import { say } from '../say.ts';
import { emblemOf } from '../slots.ts';
import type { Button, Place, Step } from '../ui.ts';

type Placing = ActionOf<Place['piece']>;

const whereOf = (action: Placing): number =>
  action.type === 'road' ? action.edge : action.type === 'robber' ? action.hex : action.vertex;

function confirmButton(moment: Moment, action: Placing, alone: boolean): Button {
  const common = { primary: true, key: alone ? 'y' : undefined, ...moment.send(action) };
  if (action.type !== 'robber' || action.victim === undefined)
    return { id: 'confirm', label: say('confirm'), ...common };
  return {
    id: `rob-${action.victim}`,
    label: say('rob', named(moment, action.victim)),
    detail: countText('cards', playerAt(moment.view, action.victim).resourceCount),
    icon: emblemOf(action.victim),
    ...common,
  };
}

/** A set-up road with no new settlement to start from needs words of its own. */
const topicOf = ({ view }: Moment, piece: Place['piece']) =>
  view.phase === 'setup-road' && view.roadFrom === null ? 'roadFirst' : piece;

function question(moment: Moment, piece: Place['piece']): Text {
  const { view, me } = moment;
  const who = named(moment, me.seat);
  return view.phase === 'free-road'
    ? say('ask.freeRoad', { ...who, count: view.freeRoads })
    : say(`ask.${topicOf(moment, piece)}`, who);
}

export function placingStep(moment: Moment, piece: Place['piece']): Step {
  const { view, draft, narrow, listed, edit, send } = moment;
  const actions = listed(piece);
  const waysTo = (id: number | undefined) => actions.filter((action) => whereOf(action) === id);
  const pending = draft?.kind === 'place' ? draft.place : undefined;
  const optional = view.phase === 'main' && piece !== 'robber';

  const places = [...new Set(actions.map(whereOf))].map((id): Place => {
    const [only, other] = waysTo(id);
    // On a phone the places are a fingertip apart, so the first touch only shows what a second would do.
    const direct = only && !other && (!narrow || id === pending);
    const press = direct
      ? send(only)
      : edit({ kind: 'place', piece: optional ? piece : undefined, place: id });
    return { piece, id, chosen: id === pending, press };
  });
  const ways = waysTo(pending);
  const confirms = ways.map((action) => confirmButton(moment, action, ways.length === 1));
  const targets = [...confirms, ...(optional || ways.length ? [backButton(moment)] : [])];
  const [first] = places;

  let status = question(moment, piece);
  if (ways.length > 1) status = say('choose-victim');
  else if (pending && ways.length) status = placeDetail(moment, piece, pending);
  return {
    status,
    places,
    focus: confirms[0]?.id ?? (first && placeId(first)),
    panels: [
      deskPanel(moment, 'placing', {
        rows: narrow && targets.length ? [] : [{ label: say(`hint.${topicOf(moment, piece)}`) }],
        targets,
      }),
    ],
  };
}
