// "manyhands compose" writes this file, with the packages that you pick.
export const classmates = {};
