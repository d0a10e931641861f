start:
  - { write: castle.js, text: "const health = 20;\n" }
  - write: soldiers.js
    text: |
      const soldier = { cost: 3, power: 2 };
      const giant = { cost: 10, power: 9 };
  - commit: Build the castle and its soldiers
  - branch: moat
  - { write: castle.js, text: "const health = 20;\nconst moatWidth = 1;\n" }
  - commit: Dig a moat
  - switch: main
  - branch: archer
  - { edit: soldiers.js, from: "9 };\n", to: "9 };\nconst archer = { cost: 5, power: 4 };\n" }
  - commit: Add an archer
open: soldiers.js
goals:
  - say:
      en: "`main` has the archer's commit"
      fa: شاخهٔ `main` کامیت کماندار را دارد
      he: הקומיט של הקשת נמצא בענף `main`
    when: { in: main, includes: Add an archer }
  - say:
      en: "`main` has the moat's commit"
      fa: شاخهٔ `main` کامیت خندق را دارد
      he: הקומיט של החפיר נמצא בענף `main`
    when: { in: main, includes: Dig a moat }
solution:
  - switch: main
  - merge: archer
  - merge: moat
wrong:
  - steps:
      - merge: moat
    when: [{ not: { on: main } }, { includes: [Add an archer, Dig a moat] }]
    say:
      en: That merge changed the branch that you are on, and `main` has not moved. Switch to `main`, and merge from there.
      fa: این ادغام شاخه‌ای را عوض کرد که رویش هستی و `main` تکان نخورد. به `main` برو و از آنجا ادغام کن.
      he: המיזוג שינה את הענף שאתם נמצאים בו, והענף `main` לא זז. עברו אליו, ומזגו משם.
  - steps:
      - switch: main
      - { write: castle.js, text: "const health = 20;\nconst moatWidth = 1;\n" }
    when:
      - { on: main, not: { includes: Dig a moat } }
      - { file: castle.js, has: moatWidth }
    say:
      en: There is no need to type the moat again. A merge brings the commit itself, with its author's name. Undo your copy and press Merge.
      fa: لازم نیست خندق را دوباره بنویسی. ادغام خودِ کامیت را با نام نویسنده‌اش می‌آورد. نوشته‌ات را برگردان و «ادغام» را بزن.
      he: אין צורך להקליד את החפיר מחדש. מיזוג מביא את הקומיט עצמו, עם השם של מי שכתבו אותו. הסירו את ההעתק ולחצו על "מיזוג".
  - steps:
      - merge: main
    refused: already-merged
