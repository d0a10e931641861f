packages:
  - base/*
  - packages/*
  - tools/*
  - apps/*
  - examples/tic-tac-toe
  - examples/class/submissions/*
  - testing
  - tests
  - bench

onlyBuiltDependencies:
  - esbuild

updateNotifier: false
# An optional native speed-up of Colyseus's MessagePack, which the rooms do not use.
ignoredBuiltDependencies:
  - msgpackr-extract
