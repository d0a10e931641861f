export const en = {
  check: 'Check my work',
  'run-tests': 'Run my tests',
  stop: 'Stop',
  checking: 'Checking…',
  testing: 'Running…',
  stale: 'Your files have changed since.',
  ok: 'It passes the check.',
  'ok-so-far': 'It passes the check. The next step will make it better.',
  problems: {
    one: 'There is 1 thing to fix.',
    other: 'There are {count} things to fix. Start with the first.',
  },
  step: 'You are at step {step} of {steps}.',
  needs: 'To pass, it also needs step {step}.',
  steps: 'Steps',
  'to-fix': 'Things to fix',
  notes: 'Notes',
  calls: 'How to see it',
  'file-and-line': '{file}, line {line}',
  'teachers-tests': 'Your teacher’s tests',
  private: 'Your teacher also has private tests. They run after you publish.',
  points: 'Passing does not yet mean points. The Publish tab tells you whether your work counts.',
  'own-tests': 'Your tests',
  'tests-passed': 'Tests that pass: {passed} of {all}',
  'no-tests': 'This package has no tests yet. Write them in a file such as test/my.test.js.',
  printed: 'What the code printed',
  'mark.passed': 'Passed',
  'mark.failed': 'Failed',
  'mark.skipped': 'Skipped',
  'mark.todo': 'Still to write',
  'mark.unrun': 'Cannot run here',
  'mark.next': 'Next',
  'mark.waiting': 'Later',
  'instead.no-package': 'This project has no package.json. Bring it back from the history in the Git panel.',
  'instead.not-built':
    '{name} is not there, and nothing builds it. In package.json, let "exports" name a file that you wrote.',
  'instead.build-stale':
    '{name} has changed, but the package’s code is in dist, and nothing builds that from it.',
  'instead.not-installed':
    'The package {name} is not in this project. Check its spelling, or add it in the Classmates panel.',
  'instead.no-art':
    'No art pack is exported. Make one in the studio, or start a new project from the art template.',
  'instead.app-unchecked':
    'The app’s files and imports were checked, but it was not run. Play it in the Run panel.',
  'instead.bot-steps-unchecked':
    'Whole games take too long here, so the bot’s strength was not checked. Play against it in the Run panel.',
};
