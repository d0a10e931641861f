// A sample solution. It is laid over starter/filter, and students never get it.
export const title = 'Negative';

export const apply = ({ width, height, data }) => ({
  width,
  height,
  data: data.map((value, at) => (at % 4 === 3 ? value : 255 - value)),
});
