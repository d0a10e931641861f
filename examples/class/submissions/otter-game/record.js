const KEY = 'otter:record';

/** A browser may refuse to store anything, and then the record lasts for one match. */
function load() {
  try {
    return { won: 0, lost: 0, streak: 0, ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    return { won: 0, lost: 0, streak: 0 };
  }
}

/**
 * Shows how many duels the player has won and lost on this computer, and counts this one when it ends.
 * @param {Pick<import('@manyhands/core').Table<unknown, unknown, object>, 'notices' | 'outcome'>} table
 */
export function keepRecord(table) {
  const record = load();
  const line = document.createElement('p');
  line.style.cssText = 'position: fixed; top: 0; left: 0; margin: 4px; color: #eef1ff; font-size: 12px';
  document.body.append(line);

  function show() {
    const streak = record.streak > 1 ? `, ${record.streak} in a row` : '';
    line.textContent = `Won ${record.won}, lost ${record.lost}${streak}`;
  }

  const stop = table.notices.on('changed', () => {
    const winners = table.outcome()?.winners;
    if (!winners) return;
    stop();
    if (winners.includes(0)) record.won++;
    else if (winners.length > 0) record.lost++;
    record.streak = winners.includes(0) ? record.streak + 1 : 0;
    show();
    try {
      localStorage.setItem(KEY, JSON.stringify(record));
    } catch {}
  });
  show();
}
