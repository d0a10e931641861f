start:
  - write: castle.js
    text: |
      const health = 20;
      const coins = 0;
  - write: soldiers.js
    text: |
      const soldier = { cost: 3, power: 2 };
  - commit: Build the castle and a soldier
  - write: castle.js
    text: |
      const health = 20;
      const coins = 0;
      const coinsPerSecond = 1;
  - write: soldiers.js
    text: |
      const soldier = { cost: 3, power: 2 };
      const giant = { cost: 10, power: 9 };
goals:
  - say:
      en: The income is in a commit of its own
      fa: درآمد قلعه کامیتِ خودش را دارد
      he: להכנסה יש קומיט משלה
    when:
      - { in: main, file: castle.js, has: coinsPerSecond }
      - &apart { not: { together: [castle.js, soldiers.js] } }
  - say:
      en: The giant is in a commit of its own
      fa: غول کامیتِ خودش را دارد
      he: לענק יש קומיט משלו
    when:
      - { in: main, file: soldiers.js, has: giant }
      - *apart
solution:
  - { commit: Earn a coin each second, only: castle.js }
  - commit: Add the giant
wrong:
  - steps:
      - commit: Stuff
    when: { together: [castle.js, soldiers.js] }
    say:
      en: Both files went into one commit. Press Start again, and untick one of them before you commit.
      fa: هر دو فایل در یک کامیت رفتند. «از اول» را بزن و قبل از کامیت، تیک یکی را بردار.
      he: שני הקבצים נכנסו לקומיט אחד. לחצו על "להתחיל מחדש", ולפני הקומיט הסירו את הסימון מאחד מהם.
  - steps:
      - discard: soldiers.js
    when:
      any:
        - { file: soldiers.js, lacks: giant }
        - { file: castle.js, lacks: coinsPerSecond }
    say:
      en: One of the two changes is gone. Discard throws work away, while unticking only leaves it for later. Press Start again to get it back.
      fa: یکی از دو تغییر از بین رفته. «دور بریز» کار را پاک می‌کند، ولی برداشتن تیک فقط آن را برای بعد می‌گذارد. «از اول» را بزن تا برگردد.
      he: אחד משני השינויים נעלם. השלכה מוחקת את העבודה, והסרת הסימון רק משאירה אותה לאחר כך. לחצו על "להתחיל מחדש" כדי לקבל אותו בחזרה.
