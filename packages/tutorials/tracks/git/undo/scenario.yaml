start:
  - { write: castle.js, text: "const health = 20;\n" }
  - write: soldiers.js
    text: |
      const soldier = { cost: 3, power: 2 };
      const giant = { cost: 10, power: 9 };
  - commit: Build the castle
  - { edit: soldiers.js, from: "power: 9", to: "power: 90" }
  - commit: Small things
  - { write: field.js, text: "const distance = 5;\n" }
  - commit: Lay out the field
  - { write: castle.js, text: "const hea;;;;lkjjjjjjjj\n" }
goals:
  - say:
      en: "`castle.js` is as it was before the cat came"
      fa: فایل `castle.js` مثل قبل از آمدن گربه است
      he: הקובץ `castle.js` חזר למה שהיה לפני החתול
    when:
      - { file: castle.js, sets: { health: 20 }, lacks: lkjjjjjjjj }
      - { in: main, file: castle.js, sets: { health: 20 }, lacks: lkjjjjjjjj }
  - say:
      en: On `main`, the giant's power is 9 again, and `field.js` is still there
      fa: روی `main` قدرت غول دوباره ۹ است و `field.js` سر جایش مانده
      he: בענף `main` הכוח של הענק שוב 9, והקובץ `field.js` עדיין שם
    when:
      - { in: main, file: soldiers.js, sets: { giant: { power: 9 } } }
      - { in: main, file: field.js }
solution:
  - discard: castle.js
  - revert: Small things
wrong:
  - steps:
      - commit: Oops
    when: { in: main, file: castle.js, has: lkjjjjjjjj }
    say:
      en: The cat's typing is in a commit now, so Discard cannot reach it. Revert that commit.
      fa: نوشتهٔ گربه حالا کامیت شده و دیگر نمی‌شود دورش ریخت. آن کامیت را خنثی کن.
      he: ההקלדה של החתול נכנסה לקומיט, ולכן השלכה כבר לא תעזור. בטלו את הקומיט הזה.
  - steps:
      - discard: castle.js
      - revert: Lay out the field
    when: { not: { in: main, file: field.js } }
    say:
      en: The field is gone, and it was good work. A revert undoes only the commit that you choose. Revert your revert, then choose the commit that changed the giant.
      fa: زمین بازی حذف شد، در حالی که ایرادی نداشت. revert فقط کامیتی را خنثی می‌کند که انتخاب کرده‌ای. کامیتِ آخرت را خنثی کن و بعد سراغ کامیتی برو که غول را عوض کرده.
      he: השדה נעלם, והוא דווקא היה בסדר. ביטול פועל רק על הקומיט שבחרתם. בטלו את הביטול, ואז בחרו את הקומיט ששינה את הענק.
  - steps:
      - discard: castle.js
      - visit: Build the castle
    when: { at: Build the castle }
    say:
      en: Visiting only shows the past, and `main` still has the bug. Switch to `main` and revert the bad commit.
      fa: سر زدن فقط گذشته را نشان می‌دهد و باگ هنوز در `main` هست. به `main` برگرد و کامیت خراب را خنثی کن.
      he: ביקור רק מציג את העבר, והבאג עדיין בענף `main`. עברו אליו ובטלו את הקומיט הבעייתי.
  - steps:
      - revert: Small things
    refused: uncommitted
