# A sample course: the class makes picture filters and shutters, and then builds photo booths from them.
# A line that starts with # is only a comment.
title: Photo booth
language: en # of the reports
timeZone: UTC # of every time below
calendar: gregorian # gregorian or persian

points:
  unmodified: { user: 1.5, author: 2 } # for a use without change
  edited: { user: 0, author: 1 } # for a use with any edit
  git: 2 # in each level, for a student with a commit of their own
  pairFactor: 0.65 # each member of a pair gets this share of the points

# How many levels a student, or a pair, may code in.
codingLevels: { solo: 1, pair: 2 }

# A team's uses of one level are worth this many uses at most.
usesPerLevel: 3

# A submission may use only levels of a lower rank.
# "filter" and "shutter" are this course's own kinds. Each has a starter, checks and a solution of the same name.
# To give a level a window, add "opens" and "closes" to it, each with a date and a time in quotes.
levels:
  - id: Filters
    rank: 1
    kinds: [filter]
  - id: Shutters
    rank: 1
    kinds: [shutter]
  - id: Booths
    rank: 2
    kinds: [app]
