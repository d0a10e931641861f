// What happens once, at an event, beside what the presenter does. Each function gives a list of cues.
// The events are 'soldier trained', 'soldier died', 'castle hit', 'castle fell' and 'game over'.
export const effects = {
  'castle hit'([, damage], view, scene) {
    if (damage < view.rules.health / 4) return [];
    const place = { x: scene.width / 2, y: scene.height / 3 };
    const label = { kind: 'label', ...place, size: scene.height / 8, text: { key: 'big hit' } };
    return [
      { kind: 'float', label: { ...label, fill: '#ffe066', stroke: '#161a2b', strokeWidth: 8 } },
      { kind: 'effect', slot: 'duel/hit/big', ...place },
    ];
  },
};
