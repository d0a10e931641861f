export const en = {
  // Findings
  'broken-submission': '{place} was not scored. {reason}',
  'refused-link':
    '{path} is a link that points outside its folder, so it was not read. Put the real file there.',
  'refused-tarball': '{path} was not read. {reason}',
  'duplicate-package':
    '{place} and {other} have one name and version, but differ. The first was scored; remove the wrong one.',
  late: '{package} was received at {time}, after level {level} closed at {limit}.',
  early: '{package} was received at {time}, before level {level} opened at {limit}.',
  'too-many-levels':
    '{package} came last from a team that codes in more levels ({levels}) than the {limit} allowed.',
  'no-original-file': '{package} has no file of its own: each is copied, starter code or project set-up.',
  'same-level':
    '{package} ({level}) uses {of} ({other}), which is not from a lower level. Neither side earns from it.',
  copy: '{package} contains a copy from {of}.',
  'possible-copy': '{package} looks like {of}, but it is not certain who copied, or that anyone did.',
  'same-file':
    '{package} has the same file as {of}. It is not certain who wrote it, or whether both had it from elsewhere.',
  'extra-tutorial': '{package} follows {of}, but its team already follows {first} on the topic {topic}.',
  'unused-dependency': '{package} depends on {of}, but never imports it, or only for types or in tests.',

  // Warnings
  'no-receipts': 'Windows were not checked: there is no record of receipt in received.csv.',
  'no-windows': 'Nothing can be late: course.yaml gives no level a window.',
  'unread-groups':
    'The roster’s column “{column}” looks like groups, but no pairs were taken from it. If it gives the pairs, make it the only column named “team”.',
  'not-a-pair':
    'The roster’s group “{group}” is not a pair: its number of members is {size}. Only a group of exactly two shares its points.',
  'pair-id': 'The roster’s group “{group}” is the pair {team}. Its packages’ names start with @{team}/.',
  'not-students': 'These people on the roster are not scored, because of their role: {names}.',
  'lone-member':
    '{student} is the only member of team {team}, and is scored as working alone. Check the roster’s spelling.',
  'no-receipt': 'Windows were not checked for {package}: it is not in received.csv.',
  'other-version':
    'Version {counted} of {package} counts, but it is not in the folder, so {version} was read instead.',
  'late-version':
    'Version {ignored} of {package} came late, at {time}, and was ignored. Version {version} was scored.',
  'late-again':
    'Version {version} of {package} was received again at {time}, which is late. The folder may hold those late files.',
  'other-history':
    'Git points for {package} come from the history in version {other}, though {version} was scored. The commits may be from after the deadline.',
  'copy-came-first':
    '{package} counts as a copy from {of}, which is of a lower level, but it was received first. Check who wrote it, and dismiss the copy if it went the other way.',
  'not-in-folder': '{package} is in received.csv, but was not found in the submissions folder.',
  'missing-dependency': '{package} depends on {of}, which is not among the scored submissions.',
  'undeclared-import': '{package} imports {of} without listing it in package.json, so that is not a use.',
  'syntax-error': '{path} in {package} has a syntax error on line {line}. It was read all the same.',
  'skipped-file':
    '{path} in {package} is over 8 MB and was skipped: only an identical copy of it would be found.',
  'unreadable-file':
    '{path} in {package} could not be read, so any patches and overrides in it were not seen.',
  'unreadable-git': 'The git history of {package} could not be read: {reason}',
  'unknown-committer': '{package} has commits by {emails}, which the roster does not list for its team.',
  'nested-package':
    '{path} in {package} was read as a part of it. If it is a submission of its own, move it out.',
  'idle-ruling': 'The ruling on line {line} of rulings.yaml matches no finding.',

  // Evidence
  'evidence.import': '{package} imports it in {path}, line {line}',
  'evidence.follow': '{package} lists the tutorial in {path}',
  'evidence.patch': '{package} patches it with {path}',
  'evidence.override': '{package} replaces it with other content: {path}',
  'evidence.bundle': '{package} has it bundled in {path}',
  'evidence.identical': '{path} in {package} is identical to {original} in {of}',
  'evidence.similar':
    '{path} in {package} contains {percent}% of the structure of {original} in {of}, and is not identical',

  // A student's points
  'line.uses.unmodified': '{package} uses {other} without change',
  'line.uses.edited': '{package} uses {other} with edits',
  'line.used-by.unmodified': '{package} is used by {other} without change',
  'line.used-by.edited': '{package} is used by {other} with edits',
  'line.git': 'Used git in level {level}, in {package}',
  'line.added': 'Added by the teacher: {reason}',
  'line.held': 'Held, and worth {points} once released: {rules}',
  'line.pair': '{base} × {factor} for a member of a pair',
  counted: '{package}: version {version} was scored, from {place}',
  'counted-at': '{package}: version {version} was scored, from {place}, received at {time}',
  'no-lines': 'No points: no work of theirs was used, and they used no one else’s.',
  'no-submissions': 'Nothing was handed in.',

  // Rulings
  confirm: 'Confirmed by the teacher: {reason}',
  dismiss: 'Dismissed by the teacher: {reason}',
  extend: 'Level {level} was extended for {team} until {time}: {reason}',
  add: '{points} added for {student}: {reason}',
  'mutual-use': '{a} and {b} use each other’s work.',

  // Headings
  summary: 'Students: {students} · Submissions: {submissions} · Uses: {uses}',
  id: 'id',
  name: 'name',
  email: 'email',
  team: 'team',
  place: 'place',
  total: 'total',
  added: 'added',
  held: 'held',
  'held-note': 'A submission is held: its team earns nothing through it until you rule in rulings.yaml.',
  findings: 'Findings',
  warnings: 'Warnings',
  rulings: 'Rulings',
  mutual: 'Mutual use',
  students: 'Students',
  submissions: 'Submissions',
  uses: 'Uses',
  open: 'To be ruled on',
  ranking: 'Ranking',
  'by-level': 'By level',
  graph: 'Who uses whom',
  points: 'Points, line by line',
  copies: 'Edited copies',
  'side.copy': 'Copy',
  'side.original': 'Original',
  unmodified: 'Used without change',
  edited: 'Used with edits',

  // The page
  nobody: 'Nobody has points here.',
  'no-findings': 'Nothing needs a ruling.',
  'graph-hint': 'Point at a package to see only its uses. The number is how many teams use it.',
  'sides-hint': 'Shaded lines match. Marked words are in one file only.',
  'side-by-side': 'Show side by side',
  'more-lines': 'Lines not shown: {count}',
  'not-text': 'This file is not text.',
  'rule-hint':
    'To rule, copy one line into rulings.yaml, write your reason between the quotes, and score again.',
  'choice.release': 'Release the submission',
  'choice.keep': 'Let it stand',
  'choice.extend': 'Extend the window for this team',
  'choice.count': 'Count the use',
  'choice.not-a-copy': 'It is not a copy',
  'choice.a-copy': 'It is a copy',
  'choice.seen': 'Mark as seen',
};
