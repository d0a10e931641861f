export const en = {
  // Findings
  'broken-submission': '{place} was not scored. {reason}',
  'refused-link':
    '{path} is a link that points outside its folder, so it was not read. Put the real file there.',
  'refused-archive': '{path} was not read. {reason}',
  'duplicate-package':
    '{place} and {other} have one name and version, but differ. The first was scored; remove the wrong one.',
  'nested-package':
    '{path} in {package} was read as a part of it. If it is a submission of its own, move it out.',
  'missing-package': '{package} is in received.csv, but was not found in the submissions folder.',
  'other-version':
    'Version {counted} of {package} counts, but it is not in the folder, so {version} was read instead.',
  'late-again':
    'Version {version} of {package} was received again at {time}, which is late. The folder may hold those late files.',
  'lone-member':
    '{student} is the only member of team {team}, and is scored as working alone. Check the roster’s spelling.',
  late: '{package} was received at {time}, after level {level} closed at {closes}.',
  early: '{package} was received at {time}, before level {level} opened at {opens}.',
  'late-version':
    'Version {version} of {package} was received at {time}, after level {level} closed at {closes}, and is mostly new work. Its users keep their points, but its author earns only through {counted} and earlier versions.',
  'no-receipt': 'Windows were not checked for {package}: it is not in received.csv.',
  'too-many-levels':
    '{package} came last from a team that codes in more levels ({levels}) than the {limit} allowed.',
  'no-original.statements':
    '{package} has no original file: a file of code that is loaded, has nothing copied in it, and is either wholly its team’s own or starter code with {least} statements added.',
  'no-original.words':
    '{package} has too few words of its own for a tutorial: {amount}, where {least} are needed.',
  'no-original.pictures':
    '{package} has no picture or sound of its own: each is copied, blank or from the kit.',
  'thin-work':
    '{package} has little code of its own. Statements: {amount}, where {least} are expected. This costs points only if the teacher confirms it.',
  'reused-words':
    '{package} mostly repeats its team’s tutorial on another topic. This costs points only if the teacher confirms it.',
  'padded.statements':
    '{package} has statements of its own, but {idle} of those {amount} can do nothing. This costs points only if the teacher confirms it.',
  'padded.pictures':
    '{package} never uses a picture or a sound of its own: its code names only the others. This costs points only if the teacher confirms it.',
  'padded.repeated':
    '{package} is nearly the same code as {other}, which its team handed in at another level. This costs points only if the teacher confirms it.',
  'thin-tutorial':
    '{package} is a short tutorial, with {amount} words of its own, and its team’s tutorials have {follows} follows. Read it to see whether it teaches anything. This costs points only if the teacher confirms it.',
  'many-tutorials':
    '{package} is one of {count} tutorials that one team is followed on. Read it to see whether it teaches anything. This costs points only if the teacher confirms it.',
  'code-in-art':
    '{package} is art, which takes up no coding level, but it holds {amount} statements of code. This costs points only if the teacher confirms it.',
  'same-level':
    '{package} ({level}) uses {of} ({otherLevel}), which is not from a lower level. Neither side earns from it.',
  copy: '{package} contains a copy from {of}.',
  'possible-copy': '{package} looks like {of}, but it is not certain who copied, or that anyone did.',
  'same-file':
    '{package} has the same file as {of}. It is not certain who wrote it, or whether both had it from elsewhere.',
  edit: '{package} edits {of}.',
  'possible-edit':
    '{package} may have changed {of} before its build. This costs points only if the teacher confirms it.',
  'extra-tutorial': '{package} follows {of}, but its team already follows {first} on the topic {topic}.',
  'unlisted-topic':
    '{package} is on the topic “{topic}”, which the course does not list ({topics}). Neither its author nor its followers earn until the teacher allows it.',
  'no-topic':
    '{package} names no topic. Set “manyhands.topic” in package.json to one of: {topics}. Until then neither its author nor its followers earn.',
  'many-uses':
    'The team of {package} has {uses} uses of level {level}, which together are worth {limit}. Each counts {limit}/{uses}, for user and author alike.',
  'unused.never-imported':
    '{package} depends on {of}, but no file that it loads imports it, other than for types. Neither side earns from it.',
  'unused.never-used':
    '{package} imports {of}, but never refers to anything from it. Neither side earns from it.',
  'unused.not-loaded':
    '{package} holds a copy from {of}, but in a file that nothing loads. Neither side earns from it.',
  'unused.no-slots':
    '{package} takes the art pack {of}, which has nothing for its games. Neither side earns from it.',
  'token-use':
    '{package} names something from {of}, but seems to do nothing with it. This costs points only if the teacher confirms it.',
  'unknown-use':
    '{package} never names {of}, but works out what to import while it runs, so the use counts. This costs points only if the teacher confirms that it is no use.',
  'undeclared-import': '{package} imports {of} without listing it in package.json, so that is not a use.',
  'missing-dependency': '{package} depends on {of}, which is not among the scored submissions.',
  'unreadable-git': 'The git history of {package} could not be read: {reason}',
  'unknown-committer': '{package} has commits by {emails}, which the roster does not list for its team.',
  'unread-language':
    '{package} has work that the kit does not read, such as {path} (files: {count}). Uses and copies were not looked for there.',
  'skipped-file':
    '{path} in {package} is over 8 MB and was skipped: only an identical copy of it would be found.',
  'unreadable-file':
    '{path} in {package} could not be read, so any patches and overrides in it were not seen.',
  'loads-beyond':
    '{path} in {package} loads {other}, which is not among the package’s own files. Copies and edits were not looked for there.',
  'runs-text': '{path} in {package} runs text as code. Copies and edits were not looked for in that text.',
  'only-built':
    '{package} counts as original only through {path}, which is minified, so nothing shows who wrote it. Its source would show that.',

  // Warnings
  'no-receipts': 'Windows were not checked: there is no record of receipt in received.csv.',
  'no-windows': 'Nothing can be late: course.yaml gives no level a window.',
  'unread-groups':
    'The roster’s column “{column}” looks like groups, but no pairs were taken from it. If it gives the pairs, make it the only column named “team”.',
  'not-a-pair':
    'The roster’s group “{group}” is not a pair: its number of members is {size}. Only a group of exactly two shares its points.',
  'pair-id': 'The roster’s group “{group}” is the pair {team}. Its packages’ names start with @{team}/.',
  'not-students': 'These people on the roster are not scored, because of their role: {names}.',
  'late-fix':
    'Version {version} of {package} was received at {time}, after level {level} closed at {closes}. It is a fix, so uses of it count, but what the package itself uses was read from {counted}.',
  'syntax-error': '{path} in {package} has a syntax error on line {line}. It was read all the same.',
  'idle-ruling': 'The ruling on line {line} of rulings.yaml matches no finding.',

  // Evidence
  'evidence.import': '{package} imports it in {path}, line {line}',
  'evidence.follow': '{package} lists the tutorial in {path}',
  'evidence.patch': '{package} patches it with {path}',
  'evidence.override': '{package} replaces it with other content: {path}',
  'evidence.script': '{package} has a script that touches its installed files: {path}',
  'evidence.edited-build': '{package} was built from files that differ from the author’s: {path}',
  'evidence.unlike-build': '{package} has it bundled in {path}, with code that differs from the author’s',
  'evidence.changed-build': '{package} changed {path} after it was built',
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
  'line.upheld': 'Withheld, as the teacher confirmed: {rules}',
  'line.share': 'Counts {counted}/{of}, since the using team has {of} uses of that level',
  'line.pair': '{base} × {factor} for a member of a pair',
  counted: '{package}: version {version} was scored, from {place}',
  'counted-at': '{package}: version {version} was scored, from {place}, received at {time}',
  'own.statements': 'Statements of its own: {amount}',
  'own.words': 'Words of its own: {amount}',
  'own.pictures': 'Pictures and sounds of its own: {amount}',
  'no-lines': 'No points: no work of theirs was used, and they used no one else’s.',
  'no-submissions': 'Nothing was handed in.',

  // Rulings
  confirm: 'Confirmed by the teacher: {reason}',
  dismiss: 'Dismissed by the teacher: {reason}',
  extend: 'Level {level} was extended for {team} until {closes}: {reason}',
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
  'upheld-note': 'A submission is held, as you confirmed: its team earns nothing through it.',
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
  copies: 'Edited uses',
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
  'choice.other-way': 'The other one copied',
  'choice.not-an-edit': 'It is not an edit',
  'choice.an-edit': 'It is an edit',
  'choice.fine': 'It is fine',
  'choice.hold': 'Hold the submission',
  'choice.no-use': 'It is not a use',
  'choice.allow-topic': 'Allow the topic',
  'choice.lift': 'Count each use in full',
  'choice.give-git': 'Give the team its git points',
  'choice.seen': 'Mark as seen',

  'level.tutorials': 'Tutorials',
  'level.core': 'Game logic',
  'level.art': 'Art',
  'level.plugins': 'Renderers and bots',
  'level.final': 'Games',
  'day and hour': '{day}, {hour}',
};
