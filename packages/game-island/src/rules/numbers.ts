// In a file with no imports, which is where the build writes constants in place.

export const RESOURCE_KINDS = 5;
export const KINDS = 10;
export const KNIGHT = 5;
export const ROAD_BUILDING = 6;
export const YEAR_OF_PLENTY = 7;
export const MONOPOLY = 8;
export const VICTORY = 9;

export const NOBODY: number = -1;
export const MOST_PLAYERS = 4;

export const HEX_COUNT = 19;
export const VERTEX_COUNT = 54;
export const EDGE_COUNT = 72;
