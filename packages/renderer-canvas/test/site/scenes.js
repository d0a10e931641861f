const count = (length, make) => Array.from({ length }, (_, at) => make(at));
const ACCENTS = ['#f0524f', '#3f9bff', '#43c466', '#ffd23f'];
const say = (key, params) => ({ key, params });

/** The Persian and Hebrew are model-made. */
export const messages = {
  en: {
    army: 'Army {n}',
    health: 'Health',
    coins: 'Coins',
    price: '{n} coins · power 9',
    wins: '{name} wins!',
    go: 'Train your soldiers',
    0: 'Soldier',
    1: 'Knight',
    2: 'Archer',
  },
  fa: {
    army: 'لشکر {n}',
    health: 'جان',
    coins: 'سکه',
    price: '{n} سکه، قدرت ۹',
    wins: '{name} برنده شد!',
    go: 'سرباز آموزش بده',
    0: 'سرباز',
    1: 'شوالیه',
    2: 'کماندار',
  },
  he: {
    army: 'צבא {n}',
    health: 'חיים',
    coins: 'מטבעות',
    price: '{n} מטבעות · כוח 9',
    wins: '{name} ניצחה במשחק!',
    go: 'אמנו חיילים',
    0: 'חייל',
    1: 'אביר',
    2: 'קשת',
  },
};

/** A wide board with a panel for each army. */
export function battle({ narrow }, { armies = 2, kinds = 2, soldiers = 6, won = false } = {}) {
  const width = narrow ? 640 : 960;
  return {
    width,
    height: 540,
    description: 'A field',
    status: say('go'),
    banner: won ? say('wins', { name: 'Dana K.' }) : undefined,
    items: [
      { kind: 'sprite', slot: 'sample/field', x: width / 2, y: 270, width, height: 540, fit: 'cover' },
      ...count(soldiers, (at) => ({
        kind: 'sprite',
        slot: 'sample/soldier',
        pin: 'foot',
        x: ((at + 0.5) * width) / soldiers,
        y: 470,
        width: 96,
        height: 96,
        facing: at % 2 ? 'left' : 'right',
      })),
      {
        kind: 'label',
        text: say('wins', { name: 'Dana K.' }),
        x: width / 2,
        y: 60,
        size: 36,
        fill: '#fff',
        stroke: '#123',
        strokeWidth: 6,
      },
    ],
    panels: count(armies, (army) => ({
      id: `army ${army}`,
      title: say('army', { n: army + 1 }),
      accent: ACCENTS[army],
      layout: 'chips',
      rows: [
        { label: say('health'), value: 70, meter: 0.7, icon: 'sample/colours' },
        { label: say('coins'), value: 125, icon: 'sample/coin' },
      ],
      targets: count(kinds, (kind) => ({
        id: `train ${army} ${kind}`,
        label: say(`${kind}`),
        detail: say('price', { n: 10 + kind * 80 }),
        icon: 'sample/soldier',
        key: 'asdjklqweuio'[army * 3 + kind],
        disabled: kind === 1,
        progress: kind === 1 ? 0.6 : 1,
      })),
    })),
  };
}

/** A square board with 72 small targets, nine to a row, and a long column of panels. */
export function village() {
  const areas = count(72, (at) => ({
    x: 60 + (at % 9) * 60,
    y: 55 + Math.floor(at / 9) * 70,
    width: 20,
    height: 20,
  }));
  const rows = count(5, (at) => ({ label: `Sample fact ${at}`, value: at * 3, icon: 'sample/coin' }));
  return {
    width: 600,
    height: 600,
    background: '#1d6fa5',
    description: 'A village',
    status: 'Choose a plot',
    items: areas.map((area) => ({ kind: 'ellipse', ...area, fill: '#fe9' })),
    targets: areas.map((area, at) => ({
      id: `plot ${at}`,
      label: `Plot ${at}`,
      detail: 'Free',
      area,
      selected: at === 12 || undefined,
    })),
    panels: [
      {
        id: 'turn',
        targets: ['Road', 'House', 'Trade', 'End turn'].map((label, at) => ({
          id: label,
          label,
          key: `${at + 1}`,
          selected: at < 2 ? at === 1 : undefined,
        })),
      },
      ...count(4, (at) => ({
        id: `player ${at}`,
        place: 'beside',
        title: `Player ${at + 1}`,
        accent: ACCENTS[at],
        layout: 'chips',
        rows: rows.slice(0, 2),
      })),
      { id: 'prices', place: 'beside', title: 'Prices', rows },
      {
        id: 'dice',
        place: 'beside',
        title: 'Dice',
        rows: count(11, (at) => ({ label: `${at + 2}`, value: at * 2, meter: at / 10 })),
      },
    ],
  };
}
