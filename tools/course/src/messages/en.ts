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
  'late.foreseen': 'If you hand it in now, {package} arrives after level {level} closed at {closes}.',
  'early.foreseen': 'If you hand it in now, {package} arrives before level {level} opens at {opens}.',
  'late-version.foreseen':
    'If you hand it in now, version {version} of {package} arrives after level {level} closed at {closes}, and is mostly new work. You would earn only through {counted} and earlier versions.',
  'late-version':
    'Version {version} of {package} was received at {time}, after level {level} closed at {closes}, and is mostly new work. Its users keep their points, but its author earns only through {counted} and earlier versions.',
  'zip-time':
    'Did you download the zip “{zip}” from the course site yourself? It was imported at {time}, and a student could have made it. Only the times inside it say that this work was on time: {names} ({count} in all). A ruling calls this zip {package}.',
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
  'borrowed.statements':
    '{package} has statements of its own, but {borrowed} of those {amount} look like examples from the manual or from a classmate’s README, or like starter code that went through a compiler. This costs points only if the teacher confirms it.',
  'borrowed.pictures':
    '{package} has pictures or sounds of its own, but they look like starter files that were changed or saved again. This costs points only if the teacher confirms it.',
  'padded.repeated':
    '{package} is nearly the same code as {other}, which its team handed in at another level. This costs points only if the teacher confirms it.',
  'thin-tutorial':
    '{package} is a short tutorial, with {amount} words of its own, and its team’s tutorials have {follows} follows. Read it to see whether it teaches anything. This costs points only if the teacher confirms it.',
  'many-tutorials':
    '{package} is one of {count} tutorials that one team is followed on. Read it to see whether it teaches anything. This costs points only if the teacher confirms it.',
  'code-in-art':
    '{package} is art, which takes up no coding level, but it holds {amount} statements of code. This costs points only if the teacher confirms it.',
  'taken-down':
    'The teacher has taken {package} down. Its team earns nothing through it, and classmates keep their points.',
  'wrong-kind':
    '{package} has the kind “{kind}”, but its code looks like the kind “{otherKind}”, which belongs to level {otherLevel}. This costs points only if the teacher confirms it.',
  'large-fix':
    'Version {version} of {package} was received at {time}, after level {level} closed at {closes}. It counts as a fix of {counted}, but adds much that is new. This costs points only if the teacher confirms it.',
  'plain-art':
    '{package} has nothing of its own but typed characters, or a plain shape or two. This costs points only if the teacher confirms it.',
  'padded.extras':
    '{package} works by starter code or the kit’s own. Nearly all that its team wrote is in exports that nobody seems to use: {names}. This costs points only if the teacher confirms it.',
  'padded.restated':
    '{package} has {amount} statements of its own, but nearly all of them only give a value a name, or say again what the starter code says. This costs points only if the teacher confirms it.',
  'padded.alike':
    '{package} has {amount} statements of its own, but {alike} of them only repeat a line with other values. This costs points only if the teacher confirms it.',
  'small-work': 'The points of {package} rest on a short piece of code of its own. Statements: {amount}.',
  'read.use': '{package} uses {of} through code of its own. Do these lines let it play?',
  'read.tutorial': '{package} earns points as a tutorial on “{topic}”. Words in its lessons: {amount}.',
  'read.no-code':
    '{package} earns points as a tutorial on “{topic}”, and shows no code. Words in its lessons: {amount}.',
  'padded.wrapper':
    '{package} is an engine that has the kit’s own engine play the duel. This costs points only if the teacher confirms it.',
  'padded.sample':
    '{package} has little of its own beside code or pictures that look like those of the kit’s sample class. This costs points only if the teacher confirms it.',
  'padded.held':
    '{package} loads {other}, which is its own team’s and is held or has a late version. Its users may really be using that work. This costs points only if the teacher confirms it.',
  'thin-commits':
    'In {package}, the commits of {students} add next to nothing: under {least} new lines, leaving aside comments, settings, the README, starter code, code that does nothing and files that nothing loads. This costs points only if the teacher confirms it.',
  'only-co-author':
    'In {package}, no commit is by {students}. Only a Co-authored-by line or .mailmap names them, which does not show who did the work. This costs points only if the teacher confirms it.',
  'padded.starter':
    '{package} is mostly starter code. It adds little that is new. Statements of its own: {amount}. This costs points only if the teacher confirms it.',
  'closed-circle':
    '{package} is a small piece of work, and is used only within a circle of teams who use each other’s small work: {teams}. This costs points only if the teacher confirms it.',
  'off-topic':
    '{package} has filler text, or hardly seems to speak of its topic, “{topic}”. Read it to see whether it teaches anything. This costs points only if the teacher confirms it.',
  'empty-lessons':
    '{package} has enough words of its own only outside the lessons that its tutorial.json lists, where learners do not see them. This costs points only if the teacher confirms it.',
  'copied-in':
    '{package} never imports {of}, but a script copies its files to where a page may load them, so the use counts. This costs points only if the teacher confirms it.',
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
  'other-game':
    '{package} takes the bot {of}, which seems to be for a game that it does not have. This costs points only if the teacher confirms it.',
  'other-slots':
    '{package} takes the art pack {of}, but its games seem to ask for none of that pack’s pictures or sounds. This costs points only if the teacher confirms it.',
  'unknown-game':
    '{package} takes the art pack {of}, and it cannot be told whether that pack is for one of its games. This costs points only if the teacher confirms it.',
  'passed-on':
    '{package} uses {of}, but may take from it what is really the work of {other}, whose team earns nothing from {package}. This costs points only if the teacher confirms that it is no use.',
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
  'evidence.own': '{package} has code of its own in {path}',
  'evidence.use': '{package} uses {of} from {path}, line {line}',
  'evidence.lessons': '{package} has lessons in {path}',
  'evidence.follow': '{package} lists the tutorial in {path}',
  'evidence.patch': '{package} patches it with {path}',
  'evidence.override': '{package} replaces it with other content: {path}',
  'evidence.script': '{package} has a script that touches its installed files: {path}',
  'evidence.edited-build': '{package} was built from files that differ from the author’s: {path}',
  'evidence.unlike-build': '{package} has it bundled in {path}, with code that differs from the author’s',
  'evidence.twice-built': '{package} has its code twice in {path}, and the second copy may be edited',
  'evidence.changed-build': '{package} changed {path} after it was built',
  'evidence.copying': '{package} copies its installed files with a script: {path}',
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
  'line.co-author':
    'Used git in level {level}, in {package}, only as a co-author: a Co-authored-by line or .mailmap names them, but no commit is their own',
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
  small: 'Work to read',
  'small-hint':
    'These meet the rules and need no ruling. Scoring cannot tell whether code was worth writing, where a text came from, or whether a package ever plays. So here are the short code, some lines of each tutorial, and the uses that teams wrote by hand.',
  'small-where': 'They need no ruling. The report that --html writes shows their lines.',
  'show-lines': 'Show the lines',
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
  'choice.a-copy': '{package} copied from {of}',
  'choice.not-an-edit': 'It is not an edit',
  'choice.an-edit': 'It is an edit',
  'choice.fine': 'It is fine',
  'choice.hold': 'Hold the submission',
  'choice.own-zip': 'Yes, its times count',
  'choice.not-own-zip': 'No, the work came when it was imported',
  'choice.no-fix': 'It is late work, not a fix',
  'choice.no-use': 'It is not a use',
  'choice.allow-topic': 'Allow the topic',
  'choice.lift': 'Count each use in full',
  'choice.give-git': 'Give the team its git points',
  'choice.no-git': 'Take away those git points',
  'choice.seen': 'Mark as seen',

  'level.tutorials': 'Tutorials',
  'level.core': 'Game logic',
  'level.art': 'Art',
  'level.plugins': 'Renderers and bots',
  'level.final': 'Games',
  'day and hour': '{day}, {hour}',

  'file.save-utf8': 'Save it again with the encoding UTF-8.',
  'approve.function': 'The function {name} was approved: {reason}',
  'refuse.function': 'The function {name} was refused: {reason}',
  'approve.topic': 'The topic {name} was approved: {reason}',
  'refuse.topic': 'The topic {name} was refused: {reason}',
  'ruling.what':
    'say what this is. Write "{action}: function, name: {typed}" or "{action}: topic, name: {typed}".',
  'contract.range': '{name} must be a number from {least} to {most}.',
  'contract.soldiers':
    'soldiers lists every soldier that can be trained, from 1 to {most} of them. Give each a line such as "scout: { cost: 2, power: 1 }".',
  'contract.soldier': 'the soldier {id} needs both a cost and a power, as in "{ cost: 3, power: 2 }".',
  'contract.soldier-id':
    '"{id}" cannot name a soldier. Use up to 30 letters and digits, and put a space after each colon.',
  'contract.castles':
    'an engine always has two castles, because get_status has four fixed keys. Remove this.',
  'contract.function': '"{name}" is not the name of a function. Write it as in code, such as get_coins.',
  'contract.too-many': 'a block can require {most} functions at most.',
  'contract.loose': '{name} belongs under duel. Indent it, or write "duel: { {name}: … }".',
  'contract.empty':
    'this contract block changes nothing. Write a line such as "duel: { health: 25 }" or "require: [get_coins]".',
  'contract.unclosed': 'this contract block has no end. Put a line of ``` after it.',
  'contract.unfenced':
    'this looks like a change to the contract. Put a line of ```contract above it, and a line of ``` below it.',
  'announcement.unmarked':
    'this starts with a date but is no heading, so it is not clear when the contract block below it begins. Write it like "## {example} Its title", or start the line with another word.',
  'contract.near-name':
    '"{name}" is nearly {known}, which the checker knows and tests. Write {known}, or choose a name that is less like it.',
  'announcement.no-date':
    'this has no date. Start each announcement with a line like "## {example} Its title".',
  'archive.pack-again': 'Make it again with "npm pack".',
  'archive.broken-tgz': 'It is not a whole .tgz file ({reason}). {again}',
  'archive.tgz-outside': 'Its entry "{path}" points outside its folder. {again}',
  'archive.zip-outside': 'Its entry "{path}" points outside its folder. Make the zip again.',
  'archive.broken-zip': 'It is not a whole .zip file ({reason}). Make it again, with no password.',
  'folder.not-a-folder': 'is not a folder. Give the class folder, or make one with "manyhands class init".',
  'folder.must-be-folder': 'must be a folder. Make a folder of that name and move the file into it.',
  'folder.has-both': 'has both {name} and {another}. Keep only the right one.',
  'project.too-large':
    'is too large. It may have {files} files and {size} MB at most. Move out what students do not need.',
  'project.no-course': 'there is no course "{name}". Choose one of: {names}.',
  'project.other-course':
    'is of another course, and has no level for the kind {kind}. Give a new folder, or add that kind to a level.',
  'folder.missing': 'is missing. "manyhands class init" makes one to fill in.',
  'course.no-kind': 'there is no kind "{kind}". Write {meant}.',
  'course.level-fields': 'a level needs an id, a rank and kinds, as in { id: core, rank: 1, kinds: [game] }.',
  'course.closes-first': 'level {id} closes before it opens. Correct one of the two times.',
  'course.level-twice': 'there are two levels named {id}. Rename one.',
  'course.kind-twice': 'the kind {kind} is already in level {id}. Keep it in one level.',
  'course.no-zone': 'a window needs a time zone. Add a line like "timeZone: Asia/Tehran" at the top.',
  'date.bad-zone': '"{name}" is not a time zone. Write one like Asia/Tehran, Asia/Jerusalem or UTC.',
  'date.ambiguous': '"{text}" can be read in more than one way. Write year/month/day, with the whole year.',
  'date.solar-hijri': '"{text}" looks like a Solar Hijri date. Put "calendar: persian" in course.yaml.',
  'date.no-such-day': '"{text}" is impossible: the year {year} has no such day. Write year/month/day.',
  'date.unreadable': '"{text}" is not a date and time. Write one like "{example}".',
  'date.no-such-hour': '"{text}" is impossible: a day runs from 00:00 to 24:00.',
  'date.skipped-hour': '"{text}" is impossible: clocks in {timeZone} skip that hour. Choose another time.',
  'git.shallow':
    'It is a shallow clone, so its older commits are missing. Run "git fetch --unshallow", and hand it in again.',
  'git.moved': 'Its repository is no longer at {path}. Run "git worktree repair".',
  'git.elsewhere':
    'It is a git worktree or submodule, and the repository that holds its commits was not handed in. Use "manyhands publish", or hand in both folders.',
  'git.no-head': 'Its .git folder does not say which commit is the last. Hand in the whole folder.',
  'git.too-long': 'It is too long to read: over 1 GB of commits and lists of files.',
  'git.damaged': 'Its .git folder is damaged ({reason}). "git fsck" shows where.',
  'git.borrows':
    'It borrows commits from a folder that is not handed in. Run "git repack -a" there, and hand it in again.',
  'git.part-missing':
    'A part of its .git folder is missing. Hand in the whole folder, or use "manyhands publish".',
  'git.several-teams': "The repository in {place} holds several teams' work.",
  'table.no-header': 'has no header row. Its first line should be: {header}',
  'manifest.bad': 'package.json: {problem}',
  'manifest.bad-at': 'package.json, line {line}: {problem}',
  'manifest.bad-list': 'In package.json, "{field}" must look like { "@sara/engine": "^1.0.0" }.',
  'manifest.no-scope':
    'In package.json, "name" must look like "@sara/engine", with a roster id or a team id after the @.',
  'manifest.off-the-roster':
    '"{scope}" is no id or team on the roster. If its author is still in the class, correct "name" in package.json, or the roster.',
  'manifest.no-kind': 'package.json needs "manyhands": { "kind": "…" }, with one of: {kinds}.',
  'manifest.missing':
    'It has no package.json. Hand in the whole package folder, or the file that "npm pack" makes.',
  'receipt.incomplete': 'a receipt needs a package, a version and a time. Fill in the row.',
  'roster.no-header':
    'has no header row with a name and an id, a login or an email. Its first line should be: id,name,email,team',
  'roster.in-id-column': ' in a column named "id"',
  'roster.no-id': 'this student has no id. Give one like "sara"{where}: it starts their packages\' names.',
  'roster.bad-id': '"{id}" cannot start a package\'s name. Use only a-z, digits, "-", "_" and ".".',
  'roster.id-twice': 'the id "{id}" is also on line {line}. Give each student their own{where}.',
  'roster.empty': 'lists no students. Add a row for each, like: sara,Sara,sara@example.org,',
  'roster.kit-name': '"manyhands" is the kit\'s own name. Choose another id.',
  'roster.team-is-student': 'team "{team}" has the id of a student in another team. Rename the team.',
  'table.column-twice': 'two columns mean "{meaning}". Remove or rename one.',
  'roster.big-team': 'team "{team}" has more than two members. Split it up.',
  'roster.two-pairs': '{id} is in two pairs, "{first}" and "{second}". Leave only one.',
  'ruling.one-action': 'a ruling does exactly one of: {actions}.',
  'ruling.needs': 'this ruling needs "{key}: …". Add it.',
  'ruling.no-student': '"{id}" is not a student on the roster. Correct the id.',
  'ruling.no-team': '"{id}" is not a team on the roster. Correct the id.',
  'ruling.too-early': 'that is before level {id} closes. Give a later time.',
  'server.bad-upstream':
    'upstream must be npm, none, or a registry’s address, starting with https:// or http://.',
  'yaml.syntax': 'Indent with spaces, and put quotes around text that has a colon or starts with @.',
  'yaml.a-key': 'a key',
  'yaml.single': '{name} must be a single value.',
  'yaml.least': '{name} must be {least} or more.',
  'yaml.choice': '{name} cannot be "{typed}". Write one of: {choices}.',
  'yaml.an-entry': 'an entry of {name}',
  'yaml.map': '{name} must be written as "key: value". Its keys are: {known}.',
  'yaml.unknown': '"{typed}" is not a setting here. Write one of: {known}.',
  'yaml.no-space': '"{typed}" needs a space after its colon.',
  'yaml.comma':
    'a comma parts two settings here, so "{typed}" stands alone. Write a fraction with a point, such as 1.5.',
  'yaml.twice': '{key} is set twice. Remove one.',
  'yaml.the-file': 'the file',
  'table.save-utf8': 'In your spreadsheet, choose Save As and then "CSV UTF-8".',
  'table.save-or-name':
    'In your spreadsheet, choose Save As and then "CSV UTF-8". Or name its encoding, as in --encoding windows-1256 (Persian), windows-1255 (Hebrew) or utf-16.',
  'worksheet.not-one':
    'this is not a grading worksheet from Moodle: it needs participants, and the column "Last modified (submission)". Download it again, or leave it out.',
  'table.open-quote': 'a quotation mark is not closed. Close or remove it.',
  'table.bad-xlsx': 'cannot be read ({reason}). Save it again as .xlsx.',
  'table.extra-cells': 'has more cells than the header. Put quotes around a cell with a comma.',
  'table.no-columns': 'has no header row with the columns {required}. Its first line should be: {columns}',
  'upload.too-big': 'It holds more than 200 MB or 20,000 files. Leave out what is not the work itself.',
  'upload.other-archive': 'Only folders, .tgz and .zip files are read. Unpack it here.',
  'upload.too-deep': 'It is more than {most} folders deep.',
  'file.not-a-number': '"{text}" is not a number. Write one like 2 or 1.5, with at most six decimals.',
  'file.unreadable': 'cannot be read ({reason}).',
  'file.no-encoding': '"{encoding}" is not an encoding. {fix}',
  'file.wrong-encoding': 'is not {encoding} text. {fix}',
  'report.own-file': 'is one of a class’s own files. Give the report another name.',
  'explain.unknown': 'is not on the roster',
  'explain.give-id': '{problem}. Give one of these ids: {ids}.',

  'explain.several': 'is the name of several students',
};
