const thePackage = {
  'no-package':
    'There is no package.json here. Run the check in your package’s folder, or make one with "manyhands new".',
  'bad-json':
    'package.json is not valid JSON ({reason}). Look for a missing comma or quote, or a comma after the last item.',
  'bad-name': 'package.json needs a "name" in small letters with no spaces, such as "@your-id/engine".',
  'bad-version': 'package.json needs a "version" of three numbers, such as "1.0.0".',
  'no-kind':
    'package.json must say what this package is. Add "manyhands": { "kind": "game" }, with one of: {kinds}.',
  'no-entry':
    'The package’s main file, {name}, is not there. Make "main" or "exports" in package.json name your file.',
  'not-built': '{name} is not there yet. Run "npm run build" first.',
  'build-stale':
    '{name} was saved after the last build, so older code was checked. Run "npm run build", and check again.',
  'too-large': '{name} is too large to check. The limit is {most} MB of code.',
  'too-many': 'The package exports too much to check. The limit is {most}; split it up.',
  'readme-missing':
    'There is no README.md. Write one that says what the package does, with an example between two lines of ```.',
  'readme-no-example':
    'The README has no example. Show classmates how to use the package, between two lines of ```.',
  'readme-art': 'An art pack needs a README.md with a sentence or a picture that shows what is in it.',
  syntax: 'This code cannot be read: {reason}. Look at this line and the one before it.',
  unclosed:
    'This code cannot be read: {reason}. A bracket above this line is probably still open. Look for a function or an if that lacks its closing }.',
  'foreign-punctuation':
    'This code cannot be read: {reason}. That mark comes from a word processor or another keyboard. Type quotes, commas and semicolons again with the English keyboard.',
  'constant-changed': '{reason}. Declare a variable that changes with let, not const.',
  'no-file': 'There is no file {name}. Check the spelling, the capital letters and the folder.',
  'no-export':
    '{from} does not export {name}. Check the spelling, and that the word export stands before it.',
  'import-outside':
    '{name} is outside the package, so classmates will not get it. Move it inside, or install it as a dependency.',
  'import-needs-dot': 'To import a file of your own, begin with a dot: "./{name}".',
  'not-installed': 'The package {name} is not installed. Run "npm install {name}".',
  'unlisted-dependency':
    'The code imports {name}, but "dependencies" in package.json does not list it. Add it, so that it is installed with your package.',
  'node-only': '{name} exists only in Node, and this code must also run in a browser. Do without it.',
  'needs-host':
    '{during}: the code uses {name}, which it does not have everywhere it must run. Leave the screen and the keyboard to the app.',
  'sandbox-lacks':
    '{during}: the code uses {name}, and the sandbox that checks it lacks {name} on purpose. Write the code without it.',
  throws: '{during}: the code stopped with an error. {error}',
  'endless-loop':
    '{during}: the code never finishes, so nothing else can run. Look for an endless loop such as while (true). A three-function engine does something again and again with setInterval.',
  'endless-recursion':
    '{during}: a function calls itself without end. With a timer, pass the function and do not call it: setTimeout(tick, 100), not setTimeout(tick(), 100).',
  'never-settles': '{during}: the code waits with await for something that never happens.',
  'out-of-memory':
    '{during}: the code used more than {most} MB of memory. Look for a list that grows without end.',
  hung: 'One step of the code ran so long that the check was given up. Look for work on a huge list or text.',
  'async-function': '{name} returns a promise, but its answer is needed at once. Remove the word async.',
  'members-missing': '{name} lacks these, or has them in another form: {names}.',
};

const theEngine = {
  'no-game':
    'No game is exported. For a duel engine, write export before function get_status and function teach. For a new game, export an object with setup, due, actions, apply and outcome.',
  'engine-not-default': 'The engine is inside {name}, where apps do not look. Add: export default {name}',
  'misspelt-function':
    'The engine has {found}, but apps call {wanted}. The name is misspelt: rename it, letter for letter.',
  'missing-function': 'The engine has no function called {wanted}. Write it, and check that it is exported.',
  'status-printed':
    'get_status prints the status but returns nothing, so no app can read it. Use return in place of console.log.',
  'status-nothing':
    'get_status returns nothing. End it with return and the status object, beginning on the same line.',
  'status-not-object': 'get_status must return an object with four keys, but it returned {got}.',
  'status-key-twice':
    'The key {twice} is written twice in the status, so {key} is missing. Rename one of the two.',
  'status-key-missing':
    'The status has no {key}. Add the missing key. If you copied a line, another key may be written twice.',
  'status-key-misspelt':
    'The status has no {key}, but it has {found}. The keys must match exactly, spaces included.',
  'status-key-extra':
    'The status must have exactly its four keys, but it also has {key}. Offer more through a function of its own.',
  'status-value': 'In the status, "{key}" is {got}. Health must be a number, and soldiers a list.',
  'soldier-shape': 'A soldier in the status must be two numbers, [power, distance], but one is {got}.',
  'pair-swapped': 'A soldier is listed as [distance, power]. Swap them: the power comes first.',
  'power-string': 'A soldier’s power is the string {got}. It must be a number, without quotes.',
  'number-string':
    'In the status, {what} is the string {got}. It must be a number: {want}. Note that toFixed gives a string.',
  'start-health': 'A castle starts with {got} health. It must start with {health}.',
  'live-state':
    'get_status returns the engine’s own live state, so whoever calls it can change the game. Return a copy: build a new object and new lists each time, or use structuredClone.',
  'teach-result': 'teach must return true if it trained the soldier and false if not, but it returned {got}.',
  'exact-coins-refused':
    'The castle has exactly enough coins ({cost}), but teach refuses. Check < and <=: refuse only if coins < cost.',
  'id-number':
    'teach takes the soldier’s id as the number {id}, but apps give the string "{id}". Compare it with "{id}", in quotes.',
  'arguments-swapped': '{name} takes its two arguments the wrong way round. Write {name}({want}).',
  'order-refused':
    'teach refused a soldier that costs {cost}, though the {team} castle should have {coins} coins. Each castle’s coins go up by {income} every second by themselves, and it pays only for what it trains.',
  'coins-unchecked':
    'teach trained a soldier that costs {cost} when the castle’s coins were only {coins}, so they would go negative. Check the coins first and return false if they are too few. A castle starts with 0 and gains {income} a second.',
  'coins-not-spent':
    'teach trained a soldier that costs {cost}, though the castle’s coins should be down to {coins}. Take the whole cost off its coins for each soldier.',
  'unknown-id-throws':
    'teach throws an error for an unknown id ({error}). Check that the team and the soldier exist, and return false if not.',
  'unknown-id-accepted':
    'teach returned true for the unknown id "{id}". Return false for it. If it is an extra of yours, describe it in the README.',
  'wrong-power':
    'This soldier has power {got}, but should have {want}. A soldier’s power is not its price or its id.',
  'soldier-not-listed':
    'teach trained a soldier, but it is not in "{team} castle soldiers". Add it to that team’s list.',
  'soldier-unordered':
    '"{team} castle soldiers" lists more soldiers than that castle trained. Each team needs a list of its own, and a refused order must change nothing.',
  'soldier-order':
    'Soldiers must be listed in the order they were trained. Add new ones at the end, with push.',
  'never-move':
    'Soldiers never move: after {seconds} s this one is still at 0. The engine must move them by itself, {speed} further every second, with setInterval or by looking at Date.now().',
  'wrong-distance':
    'A soldier is at distance {got}, but should be at about {want}. It starts at 0 and walks {speed} further every second, however often get_status is called.',
  'distance-origin':
    'A soldier of the second castle is at {got}, but should be at {want}. Distance is counted from a soldier’s own castle.',
  'never-meet':
    'Soldiers walk past each other and never fight. They meet once their two distances add up to {distance} or more, and then the weaker one dies.',
  'equals-pass': 'Two soldiers of equal power met, and both lived. Equals must both die.',
  'equals-survive': 'Two soldiers of equal power met, and one lived. Equals must both die.',
  'fight-skipped':
    'One fight happened, but the next was skipped. Keep fighting, with while, for as long as the two front soldiers have met. Removing from a list inside a for loop skips items.',
  'winner-dies':
    'The stronger soldier, of the {team} castle, died in a fight. Only the weaker one dies, and the stronger walks on.',
  'power-lost': 'After a fight the winner has power {got}. It must keep its whole power, {want}.',
  'wrong-soldier-gone':
    'The wrong soldier left the list. The one that was trained first is in front, so it fights and arrives first.',
  'gone-early':
    'A soldier of the {team} castle left the field too early. It stays until it loses a fight or has walked all {distance} units.',
  'never-arrive':
    'A soldier does not arrive. When its distance is {distance} or more, take its power off the enemy castle’s health and remove it.',
  'arrival-skipped':
    'One soldier arrived, but another that should have did not. Removing from a list inside a for loop skips items; use filter or while.',
  'stays-after-arrival': 'A soldier hit the castle but is still on the field. Remove it when it arrives.',
  'wrong-damage':
    'The {team} castle has {got} health, but should have {want}. Each soldier that arrives takes its power off the enemy castle, once.',
  'health-negative': 'A castle’s health fell to {got}. It must stop at 0: use Math.max(0, …).',
  'teach-after-end':
    'teach still trains soldiers after a castle has fallen. Once the game is over it must return false.',
  'not-frozen':
    'The status still changes after a castle has fallen. When the game is over, everything must stand still.',
  'add-event-returns':
    'add_event must return nothing, but it returned {got}. Remove the return, or put { } around the arrow function’s body.',
  'callback-called':
    'add_event calls the callback at once, though nobody has died. Keep the function itself for later: push(callback), not push(callback()).',
  'event-too-soon':
    'The "soldier died" callback was called before any soldier died. Call it only where a soldier loses a fight.',
  'event-silent':
    'A soldier died, but the "soldier died" callback was not called. Keep callbacks in a list and call each at every death, or leave add_event out.',
  'callback-replaced':
    'The second callback replaced the first. Keep a list of callbacks for each event, push to it, and call them all.',
  'callback-dropped':
    'Only the first callback is called. Keep a list of callbacks for each event, and call them all.',
  'event-count':
    '"soldier died" must be called once for each death, and two equals are two deaths. Calls: {got}. Deaths: {want}.',
  'event-on-arrival':
    '"soldier died" was called for a soldier that reached the castle. An arrival is not a death.',
  'event-argument':
    'The "soldier died" callback was given {got}. Give it one number: the distance from the first castle.',
  'event-place':
    '"soldier died" gave the place {got}, but the soldier died at about {want} from the first castle.',
  'event-place-mirrored':
    '"soldier died" gave the place {got}, but should give {want}. Count from the first castle for both teams: for a soldier of the second, that is {distance} minus its distance.',
  'event-late':
    '"soldier died" is called only when somebody calls the engine. It must come on time by itself: update the game from setInterval too.',
  'event-id-ignored':
    'A callback for another event was called when a soldier died. Look at event_id, and keep a list for each event.',
  'unknown-event-throws':
    'add_event throws an error for an event that it does not know ({error}). An app that listens for more events would stop.',
  'required-function':
    'The teacher requires a function called {wanted}, and the engine has none. Write it as the announcement says, and export it.',
  'wrong-coins':
    'get_coins returned {got} for the {team} castle, which has {want}. It must return the number of coins that this castle has now.',
  overtaking:
    'Soldier "{fast}" is faster than soldier "{slow}", so it overtakes it, and fights and arrives first. The one in front is the one that has walked furthest, and not always the first in the list.',
  'partly-checked':
    'With the class’s numbers a duel is very long, so only its first five minutes were checked.',
  'contract-changed': 'This engine has not followed a change in the contract. {change}',
  'contract-differs': 'The teacher has changed the contract. {change}',
  'change.health': 'Castles now start with {now} health, not {was}.',
  'change.distance': 'The distance between the castles is now {now}, not {was}.',
  'change.income': 'A castle’s coins now go up by {now} every second, not by {was}.',
  'change.cost': 'Soldier "{id}" now costs {now}, not {was}.',
  'change.power': 'Soldier "{id}" now has power {now}, not {was}.',
  'change.speed': 'Soldier "{id}" now walks {now} a second, not {was}.',
  'change.new': 'There is a new soldier, "{id}", with cost {cost}, power {power} and speed {speed}.',
  'change.gone': 'Soldier "{id}" is gone, so teach returns false for it.',
  'change.require': 'Every engine must now export a function called {name}.',
  'change.coins': 'Every engine must now export a function called {name}, which tells a castle’s coins.',
  'extra-approved': 'The teacher approved {name}: {reason}',
  'extra-refused': 'The teacher refused {name}, so classmates must not rely on it: {reason}',
  'no-events': 'There is no add_event. That is allowed, but with it an app can hear when a soldier dies.',
  'extra-functions':
    'Extra functions, for the teacher to approve: {names}. Publishing the package asks for that.',
  'extras-undocumented': 'The README does not mention {names}. Describe those that classmates may use.',
};

const theGame = {
  'setup-result': 'setup must return the state as an object, but it returned {got}.',
  'due-shape': 'due must return a list of seats from 0 to {last}, such as [0], but it returned {got}.',
  'actions-shape': 'actions must return a list, but it returned {got}.',
  'outcome-shape':
    'outcome must return undefined, or a list of seats as in { winners: [0] }, but it returned {got}.',
  'refusal-shape':
    'check must return undefined for a legal action and { code: "why" } for any other, but it returned {got}.',
  'apply-returns': 'apply returns a new state, which the match ignores. Change the state that it is given.',
  'math-random':
    '{during} uses Math.random, so a saved game would not play the same again. Use the chance that the rules are given, as in chance.roll(6).',
  'not-repeatable':
    'The same seed and actions gave two different matches ({path}). Rules must not read the clock, or keep anything in a variable outside the state.',
  'matches-share':
    'A move in one match changed another match. setup must build a whole new state each time, not reuse an object from outside.',
  'reading-changes':
    '{during} changed the state. Only apply may do that; beware of sort, reverse, splice and pop.',
  'check-changes':
    '{during} changed the state. A refused action must change nothing, so make changes only in apply.',
  'listed-refused':
    'actions lists {action}, but check refuses it with {got}. Every listed action must be legal.',
  'junk-accepted':
    'check accepts nonsense such as {action}. Players can send anything, so refuse all that you do not know.',
  'not-json':
    '{path} is not plain JSON data ({what}), so it cannot be saved or sent. Use only objects, lists, strings, true, false, null and ordinary numbers.',
  'state-not-plain': 'The state cannot be copied. {error}',
  'shares-state':
    '{path} is an object of the state itself, so whoever gets it can change the match. Hand out a copy.',
  'seed-leak':
    '{path} shows the game’s seed or source of luck, from which a player could tell what will be drawn. Keep it out of views and events.',
  'view-leak':
    '{path} shows something that guess treats as hidden from seat {seat}. Leave it out of the view. If everyone may know it, make guess keep it.',
  'key-unknown':
    'The target "{id}" has the key {key}, which cannot work. Use one English letter, one digit, Space, ArrowUp, ArrowDown, ArrowLeft or ArrowRight.',
  'release-alone': 'The target "{id}" has a release but no move. Give it the move to make when it goes down.',
  'drop-unknown':
    'The target "{id}" can be dropped on "{onto}", but the scene has no target with that id. Add one.',
  'slots-shape':
    "Write the presenter's {list} as names with notes, and begin each name with the game's id: '{slot}': 'a note for the artist'.",
  'message-shape': 'The message "{key}" in {language} is not text. Write it in quotes.',
  'secrets-untested':
    'The game has a view but no guess. So the computer player cannot think ahead and plays at random, and the view could not be tested for showing hidden cards. Add guess(view, seat, chance), which returns a whole state that fits the view, with the hidden things dealt by chance.',
  'guess-misfit':
    'The state that guess invents does not look like the view it was given ({path}). Invent only what is hidden.',
  'progress-shape': 'progress gives {got} for seat {seat}. Return a number, such as that seat’s points.',
  'any-action-differs':
    'anyAction gives {got} where chance.pick(actions) gives {action}. Make them agree, or leave anyAction out.',
  'copy-differs': 'copy gives a different state ({path}).',
  'copy-shares':
    'A move on a copy changed the original. copy must also copy the objects and lists inside the state.',
  'step-dependent':
    'One long step of advance gives another state than many short ones ({path}). Work from the time it is given, not from how often it is called.',
  'game-stuck':
    'The game is stuck: outcome says that it goes on, but nobody can act. End it, perhaps as a draw, or add an action to pass.',
  'moves-unlisted': 'A match could not be played on, since the seat that was due had no listed action.',
  'end-unseen': 'Random play did not reach the end of {game}, so its ending was not checked.',
  'unknown-game':
    '{name} is for the game "{game}", which was not found. Check the spelling of that id, or install the game’s package as a dependency.',
  'scene-shape': 'scene must return an object with width, height and a list of items, but it returned {got}.',
  'scene-kind': 'The scene has the item {got}. Its kind must be one of: {kinds}.',
  'cues-shape': 'The cue for "{name}" returned {got}. It must return a list, of these kinds: {kinds}.',
  'target-shape': 'Each target needs a label, and an id that no other has. This one does not: {got}',
  'target-refused':
    'The target "{id}" looks available, but the rules refuse its move {action}. You could mark it disabled.',
  'message-missing': 'The presenter has no English message for "{key}", so players will see that key.',
  'slot-unlisted':
    'The presenter uses "{slot}" without listing it in slots.{list}, so artists will not know of it.',
  'no-plugin': 'The package exports nothing of its kind. It needs one of: {roles}.',
  'no-bot':
    'No bot is exported. Export an object with a choose function, as in: export const bot = { game: "duel", choose({ actions }) { … } }',
  'bot-illegal': 'The bot chose {action}, which the rules refuse. It could have chosen from {legal}.',
  'bot-stalls':
    'The bot chose nothing when it had to move. Check that choose returns an action in every case.',
  'bot-overtime':
    '{name} thought about one move for longer than a tournament allows. Look for an endless loop, or search less deeply.',
  'bot-too-slow': '{name} thinks for too long to be checked in the sandbox.',
};

const theRest = {
  'no-art':
    'No art pack is exported. "manyhands art" makes one from your pictures, and "manyhands new art" starts one.',
  'art-empty': 'The pack {name} has no pictures, sounds or effects.',
  'art-field': '{path} is {got}, but must be {want}.',
  'art-field-missing': '{path} is missing.',
  'art-unsigned': '"{slot}" needs an author and a licence, so that its maker gets the credit.',
  'art-file-missing':
    '"{slot}" uses the file {name}, which is not in the package. Check the spelling and the capital letters.',
  'art-file-type':
    'The file for "{slot}" is none of these: {names}. Save it again in one of them; renaming it is not enough.',
  'art-src-plain':
    '"{slot}" names its file as "{src}", which an app cannot find. Write new URL("{src}", import.meta.url).href.',
  'art-elsewhere':
    '"{slot}" uses {src}, which is outside the package. Put the file inside, so that games work offline.',
  'art-slot-unknown':
    'No game asks for the slot "{slot}", so it will never be seen. Did you mean "{nearest}"?',
  'slots-unchecked': 'The slot names for "{game}" were not checked, since that game was not found.',
  'no-renderer':
    'No renderer is exported. Export a function that takes an element and returns an object with open(stage).',
  'screen-shape': 'open must return an object with refresh, play, refuse and close. It lacks: {names}.',
  'scene-too-soon':
    'The renderer asks for a scene inside open, before the app is ready. Draw a moment later, with requestAnimationFrame or setTimeout.',
  'never-draws': 'After open, the renderer never asks for stage.scene(), so the screen stays empty.',
  'refresh-ignored':
    'After refresh, the renderer does not ask for stage.scene() again, so moves are not shown.',
  'live-ignored':
    'The renderer stops drawing while stage.live() is true, so the duel would stand still. Draw every frame then.',
  'draws-after-close': 'The renderer goes on drawing after close. Cancel its timers and frames there.',
  'text-as-html':
    'The renderer puts text into the page as HTML, so a player’s name could run code. Use textContent, not innerHTML.',
  'status-not-shown':
    'The scene’s status is not shown, or not translated. Show stage.translate(scene.status).',
  'banner-not-shown':
    'The scene’s banner, which says who won, is not shown. Show stage.translate(scene.banner) when there is one.',
  'press-changed': 'stage.press must be given the whole target, as it is in the scene.',
  'target-not-offered':
    'The label of a target was not found on the screen. Check that targets in panels and on the board can both be pressed.',
  'say-not-shown': 'The words of a "say" cue were not found on the screen.',
  'press-unchecked': 'Pressing was not checked: neither a click nor a typed line reached stage.press.',
  'renderer-unchecked':
    'The renderer ran on a stand-in for a page and a terminal. How it looks and sounds, touch and keys were not checked.',
  'stand-in-lacks': 'The check stopped early, since its stand-in for a page has no {name}.',
  'test-differs': '{test}: the test expected {want}, but got {got}.{hint}',
  'test-differs-at': '{test}: at {at}, the test expected {want}, but got {got}.{hint}',
  'test-alike':
    '{test}: the test got {got}. That looks right, but it is not the very object that was expected, or it is of another class.{hint}',
  'test-same': '{test}: the test expected something other than {got}.{hint}',
  'test-false': '{test}: the test expected something true, but got {got}.{hint}',
  'test-no-error': '{test}: the test expected an error, but the code threw none.{hint}',
  'test-other-error': '{test}: the test expected an error like {want}, but got {got}.{hint}',
  'test-no-match': '{test}: the test expected a text that matches {want}, but got {got}.{hint}',
  'test-match': '{test}: the test expected a text that does not match {want}, but got {got}.{hint}',
  'test-fail': '{test}: the test failed.{hint}',
  'test-plan':
    '{test}: the test expected to make {want} checks, but made {got}. A callback may have been called too often, or too seldom.',
  'test-slow': '{test}: the code was not finished after {ms} milliseconds, which is the test’s limit.',
  'test-stuck':
    '{test}: the test waits for something that never happens. Look for a promise that is never resolved, or a callback that is never called.',
  'test-endless':
    '{test}: the code never finishes, or takes far too long. Look for a loop whose condition always stays true.',
  'test-too-many': 'One file of checks may have {most} tests at most.',
  'own-test-says': '{message}',
  'own-test-lacks': 'This test needs {name}, which cannot be used here. So it has neither passed nor failed.',
  'own-test-long':
    'This test ran for too long, so it was stopped, with the rest of its file. Look for a loop that never ends. If there is none, the test is too heavy to run here.',
  'own-test-ending': 'Node finds "{name}" only by its whole name. Write its ending too, such as .js.',
  'test-private':
    '{test}: this private test failed. Only its name is shown, so read it closely, and try such a case yourself.',
  'check-left-out': 'Your teacher’s {name} does not load, so it was left out. That is not your fault.',
  'check-import':
    "A check cannot import {name}. It can import 'submission', files in the checks folder, and these: {modules}.",
  'check-no-export': '{from} has no export {name} that a check can use. Check the spelling.',
  'check-require': "Take the package with import, not require: import * as submission from 'submission'.",
  'check-tells-secret':
    'Students get this check and all that it imports, so it cannot import {name}. Move the check into checks/private, or that file out of it.',
  'check-unknown-name':
    "{name} is not defined. Check the spelling, or import it: test comes from 'node:test', and assert from 'node:assert/strict'.",
  'check-throws':
    'The check stops with an error of its own, whatever the package does. Fix this line. {error}',
  'check-empty':
    "This file has no tests. Add one, such as test('it adds', () => assert.equal(add(1, 2), 3)).",
  'check-no-kind':
    'This file is never run. Name it after a kind, such as {name}, and put it directly in checks or in checks/private. The kinds in course.yaml are: {kinds}.',
  'no-app': 'An app needs an index.html, or a main file named in package.json.',
  'script-elsewhere':
    'The page loads {name} from another site. Install it as a dependency, so that the game works offline.',
  'dependency-unchecked': '{name} is not installed, so what the app takes from it was not checked.',
  'app-unchecked':
    'The app’s files and imports were checked, but it was not run. Play it with "manyhands dev".',
  lesson: '{reason}',
  'lessons-proved':
    'Lessons proved: {count}. In each, the solution passes, the starter fails, and each wrong answer gets its message.',
};

const theSteps = {
  'trains-only-some':
    'teach trains some soldiers, but always refuses this one. It must train every kind of soldier, for both teams.',
  'never-trains':
    'No soldier is ever trained: teach always returns false. It must add the soldier to its team and return true. If you count coins, each castle must gain them as time passes.',
  'buttons-remade':
    'The buttons are made anew all the time, so a button may be gone before the mouse comes up. Keep each for as long as the scene has its target.',
  'panel-not-shown':
    'Players cannot see their health or coins. Show the label and the value of each row of scene.panels, translated.',
  'refusal-not-shown': 'refuse was given the reason why a move is not allowed. Show it to the player.',
  'board-blank':
    'The canvas stays empty, whatever is in scene.items. Begin with the shapes: rectangle, ellipse, polygon and line.',
  'shape-not-drawn': 'These kinds of shape in scene.items are not drawn: {kinds}.',
  'label-not-drawn':
    'An item of the kind "label" is not drawn. Translate its text, and write it on the canvas.',
  'sprite-not-drawn':
    'An item of the kind "sprite" is not drawn. Find the picture for its slot with findArt, and draw it.',
  'bot-idle': 'The bot waited for a whole game, and never moved. Make choose return one of the actions.',
  'bot-hoards':
    'The bot has 30 coins and an empty field, and never attacks. Make choose return one of the actions.',
  'bot-no-giant':
    'A giant gives more power for each coin. While the field is empty, wait until you can pay for one, and then send it.',
  'bot-no-defence':
    'A small enemy is about to bring the castle down, and the bot only waits. It has enough coins to stop that enemy.',
  'bot-too-weak':
    'The bot sends a small soldier against a giant. It will die and stop nothing, so keep the coins.',
  'bot-defends-twice':
    'One soldier is already about to stop the only enemy, but the bot pays for another. Keep the coins.',
  'bot-no-finish':
    'The enemy has no coins, and one small hit would bring its castle down, but the bot waits for a giant. Attack at once.',
  'bot-blind': 'The bot never looks at view, so it plays blind. Let something in the view decide its move.',
  'bot-loses':
    'Against players who choose at random, the bot won {wins} of {games} games. Teach it to win at least {want}.',
  'bot-steps-unchecked':
    'Whole games take too long here, so the bot’s strength was not checked. "npm test" plays them.',
};

const stepTitles = {
  'step.train': 'Train a soldier',
  'step.walk': 'Make soldiers walk',
  'step.hit': 'Hit the castle',
  'step.fight': 'Make enemies fight',
  'step.pay': 'Pay with coins',
  'step.end': 'End the game',
  'step.deaths': 'Tell who died',
  'step.status': 'Show the status',
  'step.buttons': 'Make the buttons',
  'step.panels': 'Show the panels',
  'step.news': 'Tell the news',
  'step.shapes': 'Draw the shapes',
  'step.labels': 'Draw the labels',
  'step.pictures': 'Draw the pictures',
  'step.save': 'Save up for a giant',
  'step.defend': 'Defend your castle',
  'step.thrift': 'Waste no soldiers',
  'step.finish': 'Finish the game',
  'step.move': 'Make a move',
  'step.look': 'Look at the game',
  'step.win': 'Beat a random player',
};

const theReport = {
  'report.step': 'Step {step} of {steps}: {title}',
  'report.unfinished': 'It is not finished yet. Do this step, then check again.',
  'report.needs': 'To pass, it also needs step {step}.',
  'report.better': 'The step above will make it better.',
  'report.ok': 'It keeps its contract.',
  'report.problems': { one: '1 thing to fix.', other: '{count} things to fix.' },
  'report.again': 'Fix the first, then check again.',
  'report.calls': 'To see it:',
  'report.tests': 'Your teacher’s tests',
  'report.private': '(private)',
  'report.notes': 'Notes',
};

export const en = {
  ...thePackage,
  ...theEngine,
  ...theGame,
  ...theRest,
  ...theSteps,
  ...stepTitles,
  ...theReport,
};

export type StepTitle = keyof typeof stepTitles;
export type Code = Exclude<keyof typeof en, StepTitle | keyof typeof theReport>;
