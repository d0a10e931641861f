import { RESOURCES, type Resource } from '../../cards.ts';
import { cardsText } from '../../words/index.ts';
import { backButton, cardTile, deskPanel, lacking, unless } from '../desk/parts.ts';
import type { Moment } from '../moment.ts';
import { say } from '../say.ts';
import type { Step } from '../ui.ts';

export function bankStep(moment: Moment, wanted: Resource | undefined): Step {
  const { me, edit, send } = moment;
  const affordable = RESOURCES.filter((card) => (me.hand?.[card] ?? 0) >= me.rates[card]);
  const give = wanted ?? (affordable.length === 1 ? affordable[0] : undefined);

  const gives = RESOURCES.map((card) => {
    const cards = cardsText(lacking({ [card]: me.rates[card] }, me.hand ?? {}));
    return unless(!affordable.includes(card) && say('missing', { cards }), {
      ...cardTile('give', 'upper', card),
      value: say('rate', { count: me.rates[card] }),
      selected: card === give,
      ...edit({ kind: 'bank', give: card }),
    });
  });
  const gets = RESOURCES.map((get) => {
    const tile = cardTile('get', 'lower', get);
    if (!give) return unless(say('ask.bankGive'), tile);
    if (get === give) return unless(say('both-ways'), tile);
    const isListed = moment.listed('bankTrade').some((trade) => trade.get === get);
    const gone = !isListed && say('bank-missing', { cards: cardsText({ [get]: 1 }) });
    return unless(gone, { ...tile, ...send({ type: 'bankTrade', give, get }) });
  });
  return {
    status: give ? say('ask.bankGet', { cards: cardsText({ [give]: me.rates[give] }) }) : say('ask.bankGive'),
    focus: (give ? gets : gives).find(({ disabled }) => !disabled)?.id,
    panels: [
      deskPanel(moment, 'give', { title: say('give'), layout: 'tiles', targets: gives }),
      deskPanel(moment, 'get', { title: say('get'), layout: 'tiles', targets: gets }),
      deskPanel(moment, 'finish', { targets: [backButton(moment)] }),
    ],
  };
}
