import { Changes } from '../parts/changes.tsx';
import { Form } from '../parts/fields.tsx';
import { Frame, whenScored } from '../parts/frame.tsx';
import { Go } from '../parts/lists.tsx';
import { phrase, slip } from '../phrase.ts';
import { pending, save, weigh } from '../proposals.ts';
import type { DeskVisit, Section } from '../visit.ts';

function find({ desk }: DeskVisit, id?: string) {
  const one = pending.get(id);
  if (one?.desk !== desk) throw slip('review.gone');
  return one;
}

export const review: Section = {
  pages: {
    '/review': (visit) => {
      const { say, tell, desk } = visit;
      const id = visit.asked('id');
      const one = find(visit, id);
      const back = new URL(/^\/desk([/?]|$)/.test(one.back) ? one.back : '/desk', visit.url);
      if (one.isSaved)
        return (
          <Frame visit={{ ...visit, said: { notice: phrase('review.done') } }} title={tell(one.title)} />
        );
      back.searchParams.set('said', desk.said.add({ typed: one.typed }));
      return whenScored(visit, weigh(one), ({ plan, changes, seen }) => {
        const losers = plan.spare?.(changes).losers ?? [];
        return (
          <Frame visit={visit} title={tell(one.title)}>
            <p class="quiet">{say('review.unsaved')}</p>
            {plan.show?.(visit)}
            {!plan.isPointless && <Changes visit={visit} changes={changes} />}
            {losers.length > 0 && (
              <p class="alert">
                {say('review.losers', { names: visit.list(losers.map(({ name }) => `\u2068${name}\u2069`)) })}
              </p>
            )}
            <Form visit={visit} action="/review" hidden={{ id, shown: seen }} class="row bar">
              {losers.length > 0 && (
                <button type="submit" class="primary" name="spare" value="yes">
                  {say('review.spare')}
                </button>
              )}
              <button type="submit" class={losers.length > 0 ? undefined : 'primary'}>
                {say(losers.length > 0 ? 'review.lose' : 'save')}
              </button>
              <Go to={back.pathname + back.search}>{say('review.back')}</Go>
            </Form>
          </Frame>
        );
      });
    },
  },
  actions: {
    '/review': async (visit, { fields }) => {
      const one = find(visit, fields.id);
      if (one.isSaved) return { to: one.to ?? one.back, notice: phrase('review.done') };
      const { plan, changes, seen } = await weigh(one).catch((error) => {
        // The page that shows it would only fail in the same way.
        fields.back = one.back;
        throw error;
      });
      if (seen !== fields.shown) throw slip('review.again');
      const kept = fields.spare ? (plan.spare?.(changes).edits() ?? []) : [];
      return save(one, { ...plan, edits: [...plan.edits, ...kept] });
    },
  },
};
