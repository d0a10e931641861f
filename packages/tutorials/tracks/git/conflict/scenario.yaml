start:
  - write: soldiers.js
    text: |
      const soldier = { cost: 3, power: 2 };

      const archer = { cost: 5, power: 4 };
  - commit: Add the soldiers
  - branch: stronger
  - { edit: soldiers.js, from: "power: 4", to: "power: 6" }
  - commit: Make the archer stronger
  - switch: main
  - { edit: soldiers.js, from: "cost: 5", to: "cost: 7" }
  - commit: Make the archer cost more
goals:
  - say:
      en: "`stronger` is merged into `main`"
      fa: شاخهٔ `stronger` در `main` ادغام شده است
      he: הענף `stronger` מוזג לתוך `main`
    when: { in: main, includes: Make the archer stronger }
  - say:
      en: "`main` has one archer, with cost 7 and power 6, and still has the soldier"
      fa: در `main` یک کماندار هست، با قیمت `7` و قدرت `6`، و سرباز سر جایش مانده
      he: בענף `main` יש קשת אחד, במחיר 7 ועם כוח 6, והחייל עדיין שם
    when:
      in: main
      file: soldiers.js
      sets: { soldier: { cost: 3, power: 2 }, archer: { cost: 7, power: 6 } }
solution:
  - merge: stronger
  - write: soldiers.js
    text: |
      const soldier = { cost: 3, power: 2 };

      const archer = { cost: 7, power: 6 };
  - commit: Merge the stronger archer
wrong:
  - steps: [{ merge: stronger }, { resolve: soldiers.js, keep: both }]
    when:
      file: soldiers.js
      runs: false
      has: ["const archer = { cost: 7, power: 4 }", "const archer = { cost: 5, power: 6 }"]
      lacks: "<<<"
    say:
      en: Now there are two archers with one name, and the game would not start. Make them one line, with the new cost and the new power.
      fa: حالا دو کماندارِ هم‌نام داری و بازی اجرا نمی‌شود. از آن‌ها یک خط بساز، با قیمت تازه و قدرت تازه.
      he: עכשיו יש שני קשתים באותו שם, והמשחק לא יעלה. אחדו אותם לשורה אחת, עם המחיר החדש והכוח החדש.
  - steps: [{ merge: stronger }, { resolve: soldiers.js, keep: current }, { commit: Merge }]
    when:
      {
        on: main,
        includes: Make the archer stronger,
        file: soldiers.js,
        sets: { archer: { cost: 7, power: 4 } },
      }
    say:
      en: You kept only your side, so the new power is lost. Make the power 6 and commit again.
      fa: فقط طرف خودت را نگه داشتی و قدرت تازه از دست رفت. قدرت را `6` کن و دوباره کامیت کن.
      he: השארתם רק את הצד שלכם, והכוח החדש אבד. שנו את הכוח ל־6 ועשו עוד קומיט.
  - steps: [{ merge: stronger }, { resolve: soldiers.js, keep: incoming }, { commit: Merge }]
    when:
      {
        on: main,
        includes: Make the archer stronger,
        file: soldiers.js,
        sets: { archer: { cost: 5, power: 6 } },
      }
    say:
      en: You kept only their side, so the new cost is lost. Make the cost 7 and commit again.
      fa: فقط طرف مقابل را نگه داشتی و قیمت تازه از دست رفت. قیمت را `7` کن و دوباره کامیت کن.
      he: השארתם רק את הצד שלהם, והמחיר החדש אבד. שנו את המחיר ל־7 ועשו עוד קומיט.
  - steps: [{ merge: stronger }, { commit: Merge }]
    refused: markers-left
