export const en = {
  'install.damaged':
    '{name} arrived damaged, so it is not used. Try again, and tell your teacher if it stays so.',
  'install.too-big': '{name} is over {most} MB, which is too much for the workshop.',
  'install.too-many':
    'The project needs more than {most} packages, which is too many for the workshop. Remove a large library.',
  'install.cut-off': 'The download was cut off. Try again when the network is back.',
  'install.not-here':
    'package.json looks for {name} at {path}, but this project has no package there. Write a version in its place.',
  'install.bad-name': '"{name}" cannot be a package’s name. Fix it in package.json.',
  'install.elsewhere':
    'The workshop installs only from the class server, so it cannot get {name} from "{spec}". Write a version in its place.',
  'install.no-version': '{name} has no version {range}.',
};
