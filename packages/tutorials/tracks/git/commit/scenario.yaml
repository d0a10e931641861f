start:
  - write: castle.js
    text: |
      const health = 10;
      const coins = 0;
  - commit: Build the castle
goals:
  - say:
      en: In `castle.js`, `health` is 20
      fa: در `castle.js` مقدار `health` برابر `20` است
      he: בקובץ `castle.js`, הערך של `health` הוא 20
    when: { file: castle.js, sets: { health: 20 } }
  - say:
      en: That change is in a commit on `main`
      fa: این تغییر روی `main` کامیت شده است
      he: השינוי נשמר בקומיט בענף `main`
    when: { in: main, file: castle.js, sets: { health: 20 } }
solution:
  - { edit: castle.js, from: health = 10, to: health = 20 }
  - commit: Give the castle 20 health
wrong:
  - steps:
      - { edit: castle.js, from: coins = 0, to: coins = 20 }
    when: { file: castle.js, sets: { coins: 20, health: 10 } }
    say:
      en: That gives the castle 20 coins. Put `coins` back to 0, and change the line with `health`.
      fa: این‌طوری قلعه ۲۰ سکه می‌گیرد. `coins` را به صفر برگردان و خطِ `health` را عوض کن.
      he: ככה הטירה מקבלת 20 מטבעות. החזירו את `coins` לאפס, ושנו את השורה של `health`.
  - steps:
      - { edit: castle.js, from: health = 10, to: health = "20" }
      - commit: Give the castle 20 health
    when: { file: castle.js, sets: { health: "20" } }
    say:
      en: In quotes, `"20"` is text and not a number. Remove the quotes.
      fa: وقتی `"20"` داخل گیومه باشد، متن است و عدد نیست. گیومه‌ها را بردار.
      he: בתוך מירכאות, `"20"` הוא טקסט ולא מספר. הסירו את המירכאות.
  - steps:
      - { edit: castle.js, from: health = 10, to: health = 200 }
      - commit: Give the castle more health
    when:
      - { in: main, commits: 1, file: castle.js, runs: true, has: health =, lacks: health = 20 }
      - { file: castle.js, runs: true, lacks: health = 20 }
      - { not: { file: castle.js, sets: { health: "20" } } }
    say:
      en: You made a commit, but its `health` is not 20. No harm done. Fix the number and commit again.
      fa: کامیت کردی، ولی `health` در آن ۲۰ نیست. اشکالی ندارد؛ عدد را درست کن و دوباره کامیت کن.
      he: עשיתם קומיט, אבל `health` שבו אינו 20. לא קרה כלום. תקנו את המספר ועשו עוד קומיט.
  - steps:
      - commit: Give the castle 20 health
    refused: nothing-changed
  - steps:
      - { edit: castle.js, from: health = 10, to: health = 20 }
      - commit: ""
    refused: no-message
