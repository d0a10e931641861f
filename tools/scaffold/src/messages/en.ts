export const en = {
  'a-game': 'an engine or a game',
  'an-art-pack': 'an art pack',
  'a-renderer': 'a renderer',
  'a-bot': 'a bot',
  'a-tutorial': 'a tutorial',
  'not-in-kit':
    '{typed} is not in the kit. To use your class\'s packages, run "manyhands login" first. At home, give the class file with --from FILE.',
  'nothing-found':
    'The checker could not find {what} in {name}. Its page in the gallery says why. Tell its author, or pick another.',
  'only-rules': '{name} has the rules of a game, but no presenter to show them.',
  'not-exported': '{name} does not export {what}.',
  'not-checked': 'The class server has not checked {name} yet. Try again in a minute.',
  'other-kind': '{name} is not {what} for a page.',
  'not-a-part': '{name} is of the kind {kind}, which --use does not take.',
  'not-in-gallery': 'The gallery has no {typed}.',
  'pick-from': '{problem} Pick from: {list}{end}',
  'a-presenter': 'a presenter',
  'one-engine': 'The canvas start plays one engine. Pick one.',
  'not-for-canvas':
    'An app that draws its own canvas takes only an engine, art and tutorials, so it would not use {name}. Leave that out, or make an app with "--start config".',
  'presenter-without-game':
    '{name} shows "{game}", which is not in this app. Add that game, or leave the presenter out.',
  'start-without-game':
    'The presenter start adds to "{game}", which is not in this app. Add "--game {game}" or an engine.',
  'other-start':
    'This app has the {was} start, and changing it to {start} would lose your work. Make a new app: manyhands compose NEW-FOLDER --start {start}',
  'file-taken': 'The {start} start has a file {file}, and so do you. Rename yours first.',
  'unreadable-picks':
    'compose cannot read this as JavaScript ({reason}), so nothing was changed. Fix the line, or change the packages in this file by hand.',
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
  'page.elsewhere':
    '{name} is on another site, which the class’s gallery does not load. Put the file in your app’s folder.',
  'page.outside':
    '{name} is hidden, or is outside your app’s folder, so it is left out. Put it in the folder, under a name that does not start with a dot.',
  'page.second-module': 'Only index.html can have a module script. Move this script there.',
  'page.not-utf8': 'This file is not UTF-8. Save it again, and choose UTF-8 as its encoding.',
  'page.too-large': 'With this file, the files of your page come to more than {most} MB. Use a smaller one.',
  'no-file': 'There is no file {file}. Check its name, capital letters included.',
  'not-installed':
    '{name} is not installed, or has no such part. List it in package.json and run "npm install".',
};
