export const en = {
  warning: 'Warning: {message}',
  held: 'It earns your team nothing until that is fixed, or your teacher allows it.',
  'own-work':
    'What the kit or your teacher wrote does not count as your work. See "Make it your own" in the kit’s docs/packages.md.',
  'rules.usual':
    'This goes by the usual rules, since your class’s are not known here. "manyhands login" gets them.',
  'rules.remembered': 'The class server does not answer, so this goes by what it said last time.',
  unknown: 'What it would earn could not be worked out: {reason}',
  'no-costs': 'Nothing was found that would cost you points.',
  'send-anyway': 'Hand it in as it is?',
  'not-sent': 'Nothing was sent.',
  'not-scored': 'It is not scored yet. Later, see what it earns at {url}',
  'scope.me':
    'Its name starts with @me, which is nobody. In package.json, change that to your id or your team’s.',
  'scope.other':
    '{name} is not a name of your team’s, so you cannot hand it in. In package.json, start the name with @{scope}/.',
  'level.none': 'Your class has no level for this kind of package, so you cannot hand it in.',
  'level.closed': 'This level has closed, so new work in it earns you nothing unless your teacher allows it.',
  'level.used-up':
    'Your team has used up its coding levels ({limit}), so this package earns you nothing unless your teacher allows it. "manyhands withdraw" takes back a package that nobody uses.',
  'git.none': 'It has no git commits, so it earns no git points. Commit your work before you publish.',
  'git.unreadable': 'Its git history cannot be read, so your teacher must decide on the git points. {reason}',
  'git.no-email': 'The roster has no email for {id}, so those commits earn no git points. Tell your teacher.',
  'git.not-yours':
    'No commit is by {email}, which your git points need. Run "git config user.email {email}" and commit a change.',
  'git.not-partners':
    'No commit is by {id}, who would get no git points. If you work together, end a commit’s message with the line "Co-authored-by: {id} <{email}>".',
  'git.uncommitted': 'Some of your work is not committed yet.',
  'edit.by-hand':
    '{name} was edited in node_modules ({files}). Building keeps that edit as the patch {patch}.',
  'edit.patched': '{name} is edited by the patch {patch}.',
  'edit.points': 'An edited use gives you {user} and its author {author}.',
  'edit.undo': 'To undo it, delete {patch} and {folder}, and install again.',
  'edit.other':
    'Your use of {name} counts as edited, because your package has a changed copy of it or changes it when it is installed.',
  'edit.uncompared':
    'The original of {names} is not on this computer. If you changed it in node_modules, scoring will count the use as edited.',
  gives: '{author} for {authors}, {user} for you',
  'gives.and': ' and ',
  'gives.scaled': '{gives}, since your team’s {count} uses of this level are worth {most}',
  'gives.held': '{gives}. It is held, so its author earns nothing until the teacher rules',
  'gives.failing': '{gives}. It fails its check.',
  'why.kit': 'no points: it is the kit’s',
  'why.own-team': 'no points: it is your own team’s',
  'why.same-level': 'no points: its level is not below the app’s, so the teacher will see a finding',
  'why.extra-tutorial':
    'no points: {instead} is on the same topic and counts, so the teacher will see a finding',
  'why.counted-once': 'no points: {instead} is by the same team at the same level, and they count once',
  'why.used-already': 'no more points: your team’s {instead} already has this use',
  'why.unlisted-topic': 'no points: its topic is not on the class’s list, unless the teacher allows it',
  'why.no-slots': 'no points: it has no art for this app’s games',
  'compose.unedited':
    'Those are the points for a use with no edit. Each member of a pair gets a share of them.',
  'compose.own-code':
    'The app needs code of its own, or it earns you nothing: what compose writes does not count. Write a feature of at least 8 statements in a new file, and use it in config.js. "Code of your own" in the kit’s docs/apps.md has an example.',
  'new.own-work':
    'As it is, it earns nothing: everyone gets this start. Add work of your own, and "manyhands check" tells when it counts.',
  'new.topic':
    'The topic "{topic}" earns nothing unless your teacher allows it. These do: {topics}. Change "topic" in package.json.',

  'how many': 'How many players, bots included? ({least} to {most}; Enter for {usual})',
  who: 'Player {number}: type a name, or bot (Enter for {usual}):',
  count: 'This game takes {least} to {most} players.',
  list: 'List {least} to {most} players, with commas between them.',
  taken: 'Two players cannot both be called {name}.',
  long: 'A name can have at most {most} characters.',
  blank: 'A name needs something that can be seen.',
  bot: 'Bot {number}',
  'not begun': 'The game had not begun, so there is nothing to save.',
  saved: 'The game is saved in {file}. To go on with it:',
  earlier: 'An earlier game is saved here. To go on with it instead, press Ctrl-C and run:',
  kept: 'The finished game is saved in {file}.',
  demo: 'A demonstration with fixed dice: the beginner board, the set-up and two rounds.',
  'demo over': 'That is the end of the demonstration. To play:',

  commands: 'Enter: next · back · 12 · +5 · end · as 1 · chances · suggest · play · quit',
  'saved commands': 'Enter: next · back · 12 · +5 · end · play (go on with the saved game) · quit',
  'sealed commands': 'Enter: next · back · 12 · +5 · end · quit',
  sealed: 'This match is not over, so you see only what a spectator sees.',
  'move of': 'Move {at} of {all}',
  'second of': 'Second {at} of {all}',
  chances: 'Chances to win, from the start to the end ({playouts} playouts a point)',
  'would play': 'The board shows the strong bot’s move for {name}.',
  'would wait': 'The strong bot would wait here, in the place of {name}.',
  'match over': 'The match is over here. Go back first.',
};
