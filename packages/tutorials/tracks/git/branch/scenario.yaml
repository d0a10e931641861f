start:
  - { write: castle.js, text: "const health = 20;\n" }
  - commit: Build the castle
  - write: soldiers.js
    text: |
      const soldier = { cost: 3, power: 2 };
      const giant = { cost: 10, power: 9 };
  - commit: Add the soldiers
open: soldiers.js
goals:
  - say:
      en: There is a branch called `archer`
      fa: شاخه‌ای به نام `archer` وجود دارد
      he: יש ענף בשם `archer`
    when: { in: archer }
  - say:
      en: A commit on it adds an `archer` to `soldiers.js`
      fa: کامیتی روی آن، `archer` را به `soldiers.js` اضافه می‌کند
      he: קומיט בענף הזה מוסיף `archer` לקובץ `soldiers.js`
    when: &committed { in: archer, file: soldiers.js, sets: { archer: {} } }
  - say:
      en: You are back on `main`, which has no archer
      fa: به `main` برگشته‌ای و آنجا کمانداری نیست
      he: חזרתם לענף `main`, ואין בו קשת
    when:
      - *committed
      - { on: main, in: main, file: soldiers.js, lacks: archer }
solution:
  - branch: archer
  - &add
    edit: soldiers.js
    from: "const giant = { cost: 10, power: 9 };"
    to: |-
      const giant = { cost: 10, power: 9 };
      const archer = { cost: 5, power: 4 };
  - commit: Add an archer
  - switch: main
wrong:
  - steps: [*add, { commit: Add an archer }]
    when: { in: main, file: soldiers.js, has: archer }
    say:
      en: The archer went into `main`. A commit goes to the branch that you are on. Press Start again, and make the branch before you commit.
      fa: کماندار وارد `main` شد. کامیت به شاخه‌ای می‌رود که رویش هستی. «از اول» را بزن و قبل از کامیت، شاخه را بساز.
      he: הקשת נכנס לענף `main`. קומיט נכנס לענף שאתם נמצאים בו. לחצו על "להתחיל מחדש", וצרו את הענף לפני הקומיט.
  - steps: [{ branch: archer }, { switch: main }, *add]
    when:
      - { on: main, file: soldiers.js, has: archer }
      - { in: archer }
    say:
      en: You are writing the archer on `main`. Discard the change, switch to `archer`, and write it there.
      fa: داری کماندار را روی `main` می‌نویسی. تغییر را دور بریز، به شاخهٔ `archer` برو و آنجا بنویسش.
      he: אתם כותבים את הקשת בענף `main`. השליכו את השינוי, עברו לענף `archer` וכתבו אותו שם.
  - steps: [{ branch: archers }, *add, { commit: Add an archer }]
    when: [{ commits: 1 }, { not: { on: main } }, { not: { in: archer } }]
    say:
      en: Your branch has another name. Make a new branch from here, called exactly `archer`, and your commit comes along. If only a capital letter differs, press Start again.
      fa: نام شاخه‌ات چیز دیگری است. از همین‌جا شاخه‌ای دقیقاً به نام `archer` بساز؛ کامیتت هم با آن می‌آید. اگر فرقشان فقط در حرف بزرگ و کوچک است، «از اول» را بزن.
      he: לענף שלכם יש שם אחר. צרו מכאן ענף חדש ששמו בדיוק `archer`. הקומיט שלכם יבוא איתו. אם ההבדל הוא רק באות גדולה, לחצו על "להתחיל מחדש".
  - steps: [{ branch: archer }, *add, { switch: main }]
    refused: uncommitted
