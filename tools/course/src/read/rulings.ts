import { type Course, RULES, type Ruling, type Student } from '../model.ts';
import { phrase } from '../phrase.ts';
import { functionName } from './contract.ts';
import { readMoment } from './dates.ts';
import { readSettings, type Setting } from './settings.ts';
import { asId, asTopic } from './typed.ts';

const ACTIONS = ['confirm', 'dismiss', 'extend', 'add', 'approve', 'refuse'] as const;

function readRuling(entry: Setting, course: Course, students: Student[]): Ruling {
  const fields = entry.fields(...ACTIONS, 'package', 'of', 'team', 'until', 'student', 'name', 'reason');
  const [action, second] = ACTIONS.filter((key) => fields[key]);
  if (!action || second) return entry.fail(phrase('ruling.one-action', { actions: ACTIONS.join(', ') }));
  const need = (key: keyof typeof fields) => fields[key] ?? entry.fail(phrase('ruling.needs', { key }));
  const findStudent = (setting: Setting, key: 'id' | 'team') =>
    students.find((student) => [student.id, student[key]].includes(asId(setting.text()))) ??
    setting.fail(phrase(key === 'id' ? 'ruling.no-student' : 'ruling.no-team', { id: setting.text() }));
  const common = { reason: need('reason').text(), line: entry.line };

  if (action === 'add') {
    return {
      ...common,
      action,
      points: need(action).number(-Infinity),
      student: findStudent(need('student'), 'id').id,
    };
  }
  if (action === 'approve' || action === 'refuse') {
    const typed = need(action).text();
    const what =
      (['function', 'topic'] as const).find((one) => one === asId(typed)) ??
      need(action).fail(phrase('ruling.what', { action, typed }));
    const name = need('name');
    if (what === 'topic') return { ...common, action, what, name: name.as(asTopic) };
    return {
      ...common,
      action,
      what,
      name: functionName(name.text(), name),
      package: fields.package?.as(asId),
    };
  }
  if (action === 'extend') {
    const id = need(action).choice(course.levels.map((level) => asId(level.id)));
    const until = need('until').as((text) => readMoment(text, course, 'end'));
    const level = course.levels.find((level) => asId(level.id) === id);
    if (!level || until < (level.closes ?? -Infinity)) {
      return need('until').fail(phrase('ruling.too-early', { id }));
    }
    return { ...common, action, level: level.id, team: findStudent(need('team'), 'team').team, until };
  }
  const rule = need(action).choice(RULES);
  return { ...common, action, rule, package: need('package').as(asId), of: fields.of?.as(asId) };
}

export const readRulings = (file: string, course: Course, students: Student[]): Ruling[] =>
  readSettings(file)
    .list()
    .map((entry) => readRuling(entry, course, students));
