start:
  - { write: castle.js, text: "const health = 20;\n" }
  - { write: soldiers.js, text: "const giant = { cost: 12, power: 9 };\n" }
  - commit: Build the castle and a giant
  - push
  - partner: [pull]
open: soldiers.js
partner:
  - when: { commits: 1 }
    steps:
      - { write: field.js, text: "const distance = 5;\n" }
      - commit: Lay out the field
      - push
    say:
      en: Meanwhile, your partner has pushed a commit. Try your push now.
      fa: در همین فاصله، هم‌گروهی‌ات یک کامیت push کرد. حالا تو push را امتحان کن.
      he: בינתיים השותפים שלכם דחפו קומיט. נסו עכשיו לדחוף את שלכם.
  - when: &shared { in: origin/main, file: soldiers.js, has: "cost: 10" }
    steps:
      - pull
      - { write: rules.txt, text: "A giant costs 10 coins.\n" }
      - commit: Write down the giant's price
      - push
    say:
      en: Your partner pulled your work, built on it and pushed again.
      fa: هم‌گروهی‌ات کار تو را گرفت، ادامه‌اش داد و دوباره push کرد.
      he: השותפים שלכם משכו את העבודה שלכם, המשיכו אותה ודחפו שוב.
goals:
  - say:
      en: A commit on `main` makes the giant's cost 10
      fa: کامیتی روی `main` قیمت غول را `10` می‌کند
      he: קומיט בענף `main` משנה את מחיר הענק ל־10
    when: { in: main, file: soldiers.js, sets: { giant: { cost: 10 } } }
  - say:
      en: The shared repository has that commit
      fa: آن کامیت در مخزن مشترک هست
      he: הקומיט הזה נמצא במאגר המשותף
    when: *shared
  - say:
      en: You have all of your partner's work
      fa: همهٔ کارهای هم‌گروهی‌ات را داری
      he: כל העבודה של השותפים נמצאת אצלכם
    when: [*shared, { in: main, includes: origin/main }]
solution:
  - &mend { edit: soldiers.js, from: "cost: 12", to: "cost: 10" }
  - commit: Make the giant cost 10
  - pull
  - push
  - pull
wrong:
  - steps: [*mend, push]
    refused: commit-before-push
  - steps: [*mend, { commit: Make the giant cost 10 }, push]
    refused: behind
  - steps: [{ branch: price }, *mend, { commit: Make the giant cost 10 }, push]
    when:
      - { not: { on: main }, file: soldiers.js, has: "cost: 10", clean: true }
      - { in: main, file: soldiers.js, lacks: "cost: 10" }
    say:
      en: Your change is on another branch, and your partner works on `main`. Switch to `main` and merge it in.
      fa: تغییرت روی شاخهٔ دیگری است و هم‌گروهی‌ات روی `main` کار می‌کند. به `main` برو و آن را ادغام کن.
      he: השינוי שלכם נמצא בענף אחר, והשותפים עובדים בענף `main`. עברו אליו ומזגו לתוכו את השינוי.
