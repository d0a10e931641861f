export const en = {
  'signed out': 'You are not signed in',
  'sign in': 'Sign in',
  silent: 'The class server does not answer',
  'silent help': 'Your work is safe. This page opens when the server is back.',
  changed: '{name} is signed in now',
  'changed help': 'The work that was open in this tab has been put away.',
  'go on as': 'Go on as {name}',
  lessons: 'Did you do these lessons?',
  games: 'Did you play these games?',
  room: 'Is this your seat in a room?',
  time: 'Last changed: {time}',
  'whose help':
    'Someone left this on this computer without an account. If it is not yours, leave it for them.',
  mine: 'Yes, it is mine',
  'not mine': 'No, leave it',
  'no room': 'This browser has no room to move all of it. The rest is still here, and nothing is lost.',
  unclaimed: 'Work left on this computer',
  'signed out help': 'Sign in to see your work. Your class keeps it for you, on any computer.',
  'unsent away':
    'Not saved to your class yet: {name}. The server does not answer. Your work waits in this browser, and is sent when the server is back at this address. If the class is over, export or download a copy.',
  'unsent full':
    'Not saved to your class yet: {name}. The server has no room for it. Delete an art pack that you do not need, or tell your teacher.',
  'unsent left': 'Your last changes have not reached your class. Sign in again in this browser to send them.',
  merged: 'This was also changed on another computer: {name}. The work from both is kept.',
  understood: 'OK',
};
