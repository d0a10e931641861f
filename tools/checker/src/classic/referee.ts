// Follows one script and finds fault only with what no correct engine could do, whatever its steps.
import { type Finding, finding, shorten } from '../finding.ts';
import { judgeEvents, type Listener } from './events.ts';
import { judgeField, judgeHealth, type Moment } from './field.ts';
import { coinsAt, damageTo, type Fate, foresee, isTooClose, type Order, type Tolerance } from './model.ts';
import { kindOf, type Rules } from './rules.ts';
import { type Answer, answerOf, type Heard, isTeam, TEAMS, type Team } from './script.ts';
import { readStatus, type Status } from './status.ts';

export interface Habits {
  readonly rules: Rules;
  readonly allowed: Tolerance;
  readonly opening: Record<Team, number>;
  readonly hasMoreSides: boolean;
  readonly readme: string;
}

/** A mistake of form is told and played past. One that changes the field ends the script, or all after it would be wrong too. */
export function createReferee(
  { rules, allowed, opening, hasMoreSides, readme }: Habits,
  tell: (finding: Finding) => void,
) {
  const orders: Order[] = [];
  const spent = { first: 0, second: 0 };
  const listeners: Listener[] = [];
  let fates: Fate[] = [];
  let time = 0;
  let isLost = false;
  let frozen: Status | undefined;

  const moment = (): Moment => ({ rules, time, fates, allowed, opening });
  const isOver = (hasEnded: Tolerance['may']) =>
    TEAMS.some((team) => damageTo(team, fates, (fate) => hasEnded(fate, time)) >= opening[team]);

  function end(found: Finding | undefined) {
    if (found) tell(found);
    isLost ||= !!found;
  }

  function judgePayment(team: Team, cost: number, trained: boolean) {
    const { least, most } = coinsAt(rules, time);
    const coins = Number((Math.floor(time / 1000) * rules.income - spent[team]).toFixed(6));
    if (!trained && least - spent[team] >= cost) {
      tell(finding(coins === cost ? 'exact-coins-refused' : 'order-refused', { team, coins, cost }));
    } else if (trained && most - spent[team] < cost) {
      tell(finding(most >= cost ? 'coins-not-spent' : 'coins-unchecked', { team, coins, cost }));
    }
  }

  function judgeEnd(status: Status) {
    if (frozen)
      return end(JSON.stringify(status) === JSON.stringify(frozen) ? undefined : finding('not-frozen'));
    frozen = status;
    // What was still on its way when the castle fell never arrives, so only a fallen castle's health is known.
    const now = moment();
    const fallen = TEAMS.filter(
      (team) => damageTo(team, now.fates, (fate) => allowed.may(fate, time)) >= opening[team],
    );
    if (fallen.length === 1) end(judgeHealth(fallen[0] as Team, status, now));
  }

  return {
    /** Whether the engine and the rules have parted, so that nothing more can be judged. */
    isLost: () => isLost,

    wait(ms: number) {
      time += ms;
      isLost ||= hasMoreSides && isOver(allowed.may);
    },

    listen(event: string, answer: Answer) {
      listeners.push({ event, since: time, heard: [] });
      if (answer.type !== 'undefined') tell(finding('add-event-returns', { got: shorten(answer.shown, 60) }));
    },

    hear({ listener, place }: Heard, asked: boolean) {
      listeners[listener]?.heard.push({ place: answerOf(place), time, asked });
    },

    teach(team: string, soldier: string, answer: Answer) {
      if (answer.type === 'promise') tell(finding('async-function', { name: 'teach' }));
      else if (answer.type !== 'boolean') tell(finding('teach-result', { got: shorten(answer.shown, 60) }));
      const said = answer.type === 'boolean' ? (answer.data as boolean) : undefined;
      const kind = kindOf(rules, soldier);
      if (!kind || !isTeam(team))
        return end(said ? finding('unknown-id-accepted', { id: kind ? team : soldier }) : undefined);
      if (isOver(allowed.must)) return end(said ? finding('teach-after-end') : undefined);

      const { least, most } = coinsAt(rules, time);
      const isAffordable = least - spent[team] >= kind.cost;
      isLost ||=
        isOver(allowed.may) || (said === undefined && !isAffordable && most - spent[team] >= kind.cost);
      if (isLost) return;
      if (said !== undefined) judgePayment(team, kind.cost, said);
      if (!(said ?? isAffordable)) return;
      const order = { team, power: kind.power, speed: kind.speed, at: time };
      isLost = isTooClose(rules, fates, order);
      spent[team] += kind.cost;
      orders.push(order);
      fates = foresee(rules, orders);
    },

    status(answer: Answer) {
      const status = readStatus(answer, readme, tell);
      if (time === 0 && orders.length === 0) {
        const wrong = TEAMS.find((team) => (status[team].health ?? rules.health) !== rules.health);
        if (wrong) tell(finding('start-health', { got: status[wrong].health ?? 0 }));
      }
      if (isOver(allowed.must)) return judgeEnd(status);
      if (isOver(allowed.may)) return;
      end(judgeField(status, moment()));
      const found = isLost ? undefined : judgeEvents(listeners, moment());
      if (found) tell(found);
    },
  };
}
