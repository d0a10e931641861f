export const en = {
  saved: 'Saved',
  saving: 'Saving…',
  'not-saved': 'Not saved to your class yet: {files}',
  history: 'the git history',
  more: '{count} more',
  away: 'The class server does not answer. You can go on. Your work waits in this browser and is sent when the server is back.',
  refused: 'Until then, your work waits in this browser.',
  'not-kept':
    'This browser has no room for your changes. Keep this tab open until they are saved, or download the project.',
  looking: 'You are looking at {name}’s work. Nothing can be changed here.',
  'two-versions': 'Both versions are kept',
  'note.file':
    'The same lines of {path} were changed in two tabs or on two computers. The version that was saved first is in {path}, and the other is in {copy}. Take what you need from the other, and then delete it.',
  'note.project':
    'This project was changed in two places, and the two could not be joined. This is the version that your class had. The other is now a project of its own, with all its files and commits.',
  'open-other': 'Open the other version',
  damaged: 'This project was damaged',
  'note.damage':
    'Its file on the class server was damaged, so some of your files may be older or missing. Look through them, and tell your teacher, who may have a backup.',
  understood: 'OK',
  'sign-out-anyway':
    'Some of your work has not reached your class. It waits in this browser, and is sent when you next sign in here. Sign out anyway?',
  'sign-out-away':
    'You are still signed in, because the class server does not answer. Close the whole browser to sign out.',
  deleted: 'Deleted projects ({count})',
  'deleted-until': 'Kept until {day}',
  'bring-back': 'Bring back',
};
