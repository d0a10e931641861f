import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  'a-game': 'מנוע או משחק',
  'an-art-pack': 'חבילת אמנות',
  'a-renderer': 'תצוגה',
  'a-bot': 'בוט',
  'a-tutorial': 'מדריך',
  'not-in-kit':
    '{typed} לא נמצא בערכה. כדי להשתמש בחבילות של הכיתה, הריצו קודם "manyhands login". בבית, תנו את קובץ הכיתה עם --from FILE.',
  'nothing-found':
    'הבודק לא מצא {what} ב־{name}. הסיבה כתובה בדף שלה בגלריה. ספרו למי שכתבו אותה, או בחרו אחרת.',
  'only-rules': 'ב־{name} יש חוקים של משחק, אבל אין בונה סצנה שיציג אותם.',
  'not-exported': 'החבילה {name} לא מייצאת {what}.',
  'not-checked': 'שרת הכיתה עוד לא בדק את {name}. נסו שוב בעוד דקה.',
  'other-kind': 'החבילה {name} אינה {what} לדף.',
  'not-a-part': '{name} הוא מסוג {kind}, שהאפשרות --use לא מקבלת.',
  'not-in-gallery': 'בגלריה אין {typed}.',
  'pick-from': '{problem} בחרו מבין: {list}{end}',
  'a-presenter': 'בונה סצנה',
  'one-engine': 'נקודת הפתיחה canvas משחקת עם מנוע אחד. בחרו אחד.',
  'not-for-canvas':
    'יישום שמצייר canvas משלו מקבל רק מנוע, גרפיקה ומדריכים, ולכן לא ישתמש ב־{name}. ותרו עליה, או צרו יישום עם "--start config".',
  'presenter-without-game':
    '{name} מציגה את "{game}", שאינו ביישום הזה. הוסיפו את המשחק, או ותרו על בונה הסצנה.',
  'start-without-game':
    'נקודת הפתיחה presenter מוסיפה על "{game}", שאינו ביישום הזה. הוסיפו "--game {game}" או מנוע.',
  'other-start':
    'היישום הזה נוצר מנקודת הפתיחה {was}, ומעבר ל־{start} ימחק עבודה שלכם. צרו יישום חדש: manyhands compose NEW-FOLDER --start {start}',
  'file-taken': 'בנקודת הפתיחה {start} יש קובץ {file}, וגם לכם יש. שנו קודם את השם של שלכם.',
  'unreadable-picks':
    'compose לא מצליחה לקרוא את זה כ־JavaScript ({reason}), ולכן דבר לא השתנה. תקנו את השורה, או החליפו את החבילות בקובץ הזה ביד.',
  'one-renderer': 'לאפליקציה יש תצוגה אחת. בחרו אחת.',
  'same-game': 'גם {first} וגם {second} מיועדות למשחק "{id}", ובאפליקציה יכולה להיות רק אחת מהן.',
  'bot-without-game': 'הבוט {name} משחק "{game}", שאינו באפליקציה הזאת. הוסיפו את המשחק, או ותרו על הבוט.',
  'no-presenter': 'ב־{name} אין presenter ל־"{id}". בחרו גם חבילה שיש בה.',
  'no-rules': 'ב־{name} אין חוקים ל־"{id}". בחרו גם חבילה שיש בה.',
  'game-for-guest': '\u200e--game מיועד רק לבוט או לגרפיקה.',
  'no-slots': 'אין ב־{name} משבצות לתמונות. בקשו ממי שכתב אותו להוסיף כאלה.',
  'topic-for-tutorial': 'רק למדריך יש נושא.',
  'bad-name':
    '"@{name}" לא יכול להיות שם של חבילה. כתבו אותו כמו @sara/engine: המזהה שלכם או של הצוות, ואחריו אותיות באנגלית, ספרות ומקפים.',
  'kit-scope': 'השם @manyhands שייך לערכה. השתמשו במזהה שלכם או של הצוות.',
  'folder-taken': '{folder} כבר קיים, ואינו תיקייה ריקה. בחרו שם אחר.',
  'not-written': 'אי אפשר לכתוב ב־{folder} ({code}). בחרו תיקייה משלכם.',
  'bad-workspace': 'אי אפשר לקרוא את pnpm-workspace.yaml. תקנו קודם את זה: {reason}',
  'patch.missing':
    'הטלאי {file} של {name} חסר. החזירו אותו, או הסירו אותו מ־package.json או מ־pnpm-workspace.yaml.',
  'patch.misfit': 'הטלאי {file} לא מתאים ל־{name} {version}: {why}',
  'patch.unreadable': '{reason}. צרו את הטלאי מחדש.',
  'patch.no-file': 'אין בה {path}. צרו את הטלאי מחדש לגרסה הזאת, או מחקו אותו.',
  'patch.other-lines': 'ב־{path} יש שורות אחרות. צרו את הטלאי מחדש לגרסה הזאת, או מחקו אותו.',
  'no-kind': 'ב־package.json דרוש "manyhands": { "kind": "…" }, עם אחד מאלה: {kinds}.',
  'no-script': 'ב־package.json לא מצוין שום סקריפט. הוסיפו: "exports": "./index.js"',
  'not-an-app':
    'רק אפליקציה נבנית לדף, והערך של "manyhands.kind" ב־package.json של {name} אינו "app". ראו אותה עם "manyhands dev", או שימו אותה באפליקציה עם "manyhands compose".',
  'no-config': 'ב־{folder} אין config.js, שאומר ממה האפליקציה מורכבת. הפקודה "manyhands compose" כותבת אותו.',
  'page.elsewhere': '{name} נמצא באתר אחר, והגלריה של הכיתה לא טוענת אותו. שימו את הקובץ בתיקייה של היישום.',
  'page.outside':
    '{name} מוסתר או נמצא מחוץ לתיקיית היישום, ולכן הושמט. שימו אותו בתיקייה, בשם שלא מתחיל בנקודה.',
  'page.second-module': 'רק ב־index.html יכול להיות סקריפט מסוג module. העבירו את הסקריפט לשם.',
  'page.not-utf8': 'הקובץ הזה אינו UTF-8. שמרו אותו שוב, ובחרו בקידוד UTF-8.',
  'page.too-large': 'עם הקובץ הזה, הקבצים של הדף עוברים {most} מגה־בייט. השתמשו בקובץ קטן יותר.',
  'no-file': 'אין קובץ בשם {file}. בדקו את השם, כולל אותיות גדולות.',
  'not-installed':
    'החבילה {name} לא מותקנת, או שאין בה חלק כזה. רשמו אותה ב־package.json והריצו "npm install".',
};
