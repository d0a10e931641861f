export const en = {
  'a-game': 'an engine or a game',
  'an-art-pack': 'an art pack',
  'a-renderer': 'a renderer',
  'a-bot': 'a bot',
  'a-tutorial': 'a tutorial',
  'not-in-kit': '{typed} is not in the kit. To use your class\'s packages, run "manyhands login" first.',
  'nothing-found':
    'The checker could not find {what} in {name}. Its page in the gallery says why. Tell its author, or pick another.',
  'not-checked': 'The class server has not checked {name} yet. Try again in a minute.',
  'other-kind': '{name} is not {what} for a page.',
  'not-in-gallery': 'The gallery has no {typed}.',
  'pick-from': '{problem} Pick from: {list}{end}',
  'one-renderer': 'An app has one renderer. Pick one.',
  'same-game': '{first} and {second} are both for the game "{id}", and an app can have only one of them.',
  'bot-without-game': '{name} plays "{game}", which is not in this app. Add that game, or leave the bot out.',
  'no-presenter': '{name} has no presenter for "{id}". Pick a package that has, too.',
  'no-rules': '{name} has no rules for "{id}". Pick a package that has, too.',
  'game-for-guest': '--game is only for a bot or for art.',
  'no-slots': '{name} has no picture slots to draw for. Ask its author to add some.',
  'topic-for-tutorial': 'Only a tutorial has a topic.',
  'bad-name':
    '"@{name}" cannot be a package\'s name. Write it like @sara/engine: your id or your team\'s, then English letters, digits and dashes.',
  'kit-scope': '@manyhands is the kit. Use your own id, or your team’s.',
  'folder-taken': '{folder} is there already, and is not an empty folder. Choose another name.',
  'not-written': 'Could not write in {folder} ({code}). Choose a folder of your own.',
  'bad-workspace': 'pnpm-workspace.yaml cannot be read. Fix this first: {reason}',
  'patch.missing':
    'The patch {file} for {name} is missing. Put it back, or take it out of package.json or pnpm-workspace.yaml.',
  'patch.misfit': '{file} does not fit {name} {version}: {why}',
  'patch.unreadable': '{reason}. Make the patch again.',
  'patch.no-file': 'it has no {path}. Make the patch again for this version, or delete it.',
  'patch.other-lines': '{path} has other lines. Make the patch again for this version, or delete it.',
  'no-kind': 'package.json needs "manyhands": { "kind": "…" }, with one of: {kinds}.',
  'no-script': 'package.json names no script. Add "exports": "./index.js".',
  'not-an-app':
    'Only an app is built into a page, and "manyhands.kind" in the package.json of {name} is not "app". See it with "manyhands dev", or put it in an app with "manyhands compose".',
  'no-config':
    '{folder} has no config.js, which says what the app is made of. "manyhands compose" writes one.',
  'no-file': 'There is no file {file}. Check its name, capital letters included.',
  'not-installed':
    '{name} is not installed, or has no such part. List it in package.json and run "npm install".',
};
