export const en = {
  cancel: 'Cancel',
  'new': 'new',
  'first-commit': 'This project has no commits yet. Write a message and press Commit to start its history.',
  'commits-as': 'You commit as {name}, {email}.',
  'no-email':
    'The roster has no email for you, so your commits earn no git points yet. Ask your teacher to add {email} to your row. The commits that you make until then will count too.',
  'partner-pushed': 'Your partner has pushed new commits. Pull to get them.',
  'discard-sure': 'Discard the changes in {file}?',
  'discard-text':
    'The file goes back to the last commit. What you changed since then cannot be brought back.',
  'discard-new': 'This file is not in the last commit, so it will be deleted for good.',
  'abort-sure': 'Abort the merge?',
  'abort-text':
    'Every file goes back to your last commit. All that you typed or added since the merge began is lost.',
  current: 'Mine',
  incoming: 'Theirs',
  nothing: '(nothing)',
  'edit-conflict': 'Edit it myself',
  'began-apart': 'You and your partner each began this project separately.',
  'began-apart-text':
    'Merge the two, and choose what stays in each file that differs. Or carry on from your partner’s, and keep yours on a branch of its own. Nothing is lost either way.',
  'merge-both': 'Merge the two',
  'take-theirs': 'Use my partner’s',
  'took-theirs': 'You now have your partner’s project. Your own start is kept on the branch {branch}.',
  'no-name': 'The project has no name to be shared under. Fix its package.json first.',
  'not-shared': '{name} is no longer shared. Ask your partner to push it again.',
  'ignored-in-the-way':
    'This would replace {file}, which .gitignore keeps out of your commits. Rename or delete that file first.',
  overtaken: 'The files kept changing, so nothing was done. Try again.',
  'read-only': 'You can only look at this project.',
  damaged:
    'This project’s history cannot be read. Your files are safe. Download the project and upload it again, to go on without the history.',
  download: 'Download the project',
  'download-text': 'A zip with the whole history.',
  'merge-first': 'A merge is half done. Finish it or abort it, then download.',
  'shared-projects': 'Shared by your partner',
  'open-shared': 'Open {name}',
  'from-computer': 'From this computer',
  'upload-zip': 'Upload a zip',
  'upload-folder': 'Upload a folder',
  opening: 'Opening…',
  'have-it': 'You already have a project called {name}.',
  'have-it-text':
    'It stays as it is, and the upload becomes a second project. You can then delete the one that you do not need.',
  'keep-both': 'Keep both',
  'no-history': 'The history cannot come along.',
  'no-history-text':
    'You can open the files alone, and start a new history here. The old commits then earn no git points.',
  'files-only': 'Open the files alone',
  'history-format': 'The repository uses {format}, which the workshop cannot read.',
  'history-big':
    'The history is too large. With it, a project holds up to {megabytes} MB and {files} files, each up to {oneFile} MB.',
  'history-elsewhere': 'The history belongs to a larger folder, or is kept outside this one.',
  'history-damaged': 'A part of the folder .git is missing or damaged.',
  'big-project':
    'A project holds up to {megabytes} MB and {files} files, each up to {oneFile} MB. Take out what it does not need, and upload it again.',
  'big-zip': 'This zip is larger than {most} MB. Make it again without node_modules.',
  'no-zip': 'This is not a zip, or it is damaged or has a password. Upload the project’s folder instead.',
  'no-package': 'There is no package.json in it. Upload the folder that holds your project’s package.json.',
  'two-packages': 'It holds more than one project: {first} and {second}. Upload one at a time.',
};
