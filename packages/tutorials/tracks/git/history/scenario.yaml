start:
  - write: soldiers.js
    text: |
      const soldier = { cost: 3, power: 2 };
  - commit: Add a soldier
  - write: soldiers.js
    text: |
      const soldier = { cost: 3, power: 2 };
      const giant = { cost: 10, power: 9 };
  - commit: Add the giant
  - { write: castle.js, text: "const health = 20;\n" }
  - commit: Build the castle
  - { edit: soldiers.js, from: "power: 9", to: "power: 90" }
  - commit: Small things
  - { write: field.js, text: "const distance = 5;\n" }
  - commit: Lay out the field
  - { write: castle.js, text: "const health = 20;\nconst coins = 0;\n" }
  - commit: More things
open: soldiers.js
goals:
  - say:
      en: You are visiting the last commit before the giant became too strong
      fa: داری آخرین کامیتِ پیش از زیادی قوی شدن غول را می‌بینی
      he: אתם מבקרים בקומיט האחרון לפני שהענק נהיה חזק מדי
    when: { at: Build the castle }
solution:
  - visit: Build the castle
wrong:
  - steps:
      - visit: Small things
    when: { at: Small things }
    say:
      en: You found the culprit! But a commit holds the files as they were after its change, so the power is already 90 here. Go one further back.
      fa: مقصر را پیدا کردی! ولی هر کامیت فایل‌ها را بعد از تغییرش نگه می‌دارد، پس قدرت اینجا هم ۹۰ است. یکی عقب‌تر برو.
      he: מצאתם את האשם! אבל קומיט שומר את הקבצים כפי שהיו אחרי השינוי, ולכן הכוח כאן כבר 90. לכו עוד אחד אחורה.
  - steps:
      - visit: Add the giant
    when: { any: [{ at: Add the giant }, { at: Add a soldier }] }
    say:
      en: That is too far back. There is not even a castle yet. Look for a newer commit in which the power is still 9.
      fa: زیادی عقب رفتی؛ اینجا هنوز قلعه هم نداریم. دنبال کامیت تازه‌تری بگرد که قدرت غول در آن هنوز ۹ باشد.
      he: הלכתם רחוק מדי. אפילו טירה עוד אין כאן. חפשו קומיט חדש יותר, שבו הכוח עדיין 9.
  - steps:
      - { edit: soldiers.js, from: "power: 90", to: "power: 9" }
    when: { clean: false }
    say:
      en: This time there is nothing to edit. Discard your change, and look through the history.
      fa: این بار نباید چیزی را ویرایش کنی. تغییرت را دور بریز و تاریخچه را بگرد.
      he: הפעם אין מה לערוך. השליכו את השינוי, וחפשו בהיסטוריה.
