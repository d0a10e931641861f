# A sample course. Its students are made up, and named after animals.
title: Sample class
timeZone: UTC
calendar: gregorian
points:
  unmodified: { user: 1.5, author: 2 }
  edited: { user: 0, author: 1 }
  git: 2
  pairFactor: 0.65
codingLevels: { solo: 1, pair: 2 }
levels:
  - { id: tutorials, rank: 0, kinds: [tutorial], opens: "2026-09-01 08:00", closes: "2026-09-07 24:00" }
  - { id: engines, rank: 1, kinds: [game], opens: "2026-09-01 08:00", closes: "2026-09-14 24:00" }
  - { id: art, rank: 1, kinds: [art], coding: false, opens: "2026-09-01 08:00", closes: "2026-09-14 24:00" }
  - { id: plugins, rank: 2, kinds: [renderer, bot], opens: "2026-09-01 08:00", closes: "2026-09-21 24:00" }
  - { id: apps, rank: 3, kinds: [app], opens: "2026-09-15 08:00", closes: "2026-09-28 24:00" }
