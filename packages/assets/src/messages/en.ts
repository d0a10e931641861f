export const en = {
  meadow: 'Meadow',
  neon: 'Neon',
};
