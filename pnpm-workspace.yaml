packages:
  - packages/*
  - apps/*
  - examples/tic-tac-toe
  - examples/class/submissions/*
  - testing
  - tests
  - bench

onlyBuiltDependencies:
  - esbuild

updateNotifier: false
