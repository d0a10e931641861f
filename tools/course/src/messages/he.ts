import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  'broken-submission': 'ההגשה {place} לא נוקדה. {reason}',
  'refused-link': '{path} הוא קישור אל מחוץ לתיקייה שלו, ולכן לא נקרא. יש לשים שם את הקובץ עצמו.',
  'refused-archive': '{path} לא נקרא. {reason}',
  'duplicate-package':
    'ל־{place} ול־{other} אותו שם ואותה גרסה, אך הן שונות. הראשונה נוקדה; יש להסיר את השגויה.',
  'nested-package': '{path} של {package} נקרא כחלק ממנה. אם זו הגשה נפרדת, יש להוציא אותה החוצה.',
  'missing-package': '{package} מופיעה ב־received.csv, אך לא נמצאה בתיקיית ההגשות.',
  'other-version': 'גרסה {counted} של {package} היא הקובעת, אך אינה בתיקייה, ולכן נקראה גרסה {version}.',
  'late-again':
    'גרסה {version} של {package} התקבלה שוב ב־{time}, באיחור. ייתכן שבתיקייה נמצאים הקבצים המאוחרים.',
  'lone-member':
    'בצוות {team} יש רק את {student}, ולכן הניקוד הוא כעבודה לבד. כדאי לבדוק את האיות ברשימת הכיתה.',
  late: '{package} התקבלה ב־{time}, אחרי שהשלב {level} נסגר ב־{closes}.',
  early: '{package} התקבלה ב־{time}, לפני שהשלב {level} נפתח ב־{opens}.',
  'late.foreseen': 'אם תגישו עכשיו, {package} תגיע אחרי שרמה {level} נסגרה ב־{closes}.',
  'early.foreseen': 'אם תגישו עכשיו, {package} תגיע לפני שרמה {level} נפתחת ב־{opens}.',
  'late-version.foreseen':
    'אם תגישו עכשיו, גרסה {version} של {package} תגיע אחרי שרמה {level} נסגרה ב־{closes}, ורובה עבודה חדשה. תקבלו נקודות רק דרך {counted} וגרסאות קודמות.',
  'late-version':
    'גרסה {version} של {package} התקבלה ב־{time}, אחרי שהשלב {level} נסגר ב־{closes}, ורובה עבודה חדשה. מי שמשתמשים בה שומרים על הנקודות, אך הצוות שכתב אותה מקבל נקודות רק דרך {counted} והגרסאות שלפניה.',
  'zip-time':
    'האם הורדתם בעצמכם את קובץ ה־zip "{zip}" מאתר הקורס? הוא יובא ב־{time}, וייתכן שתלמיד יצר אותו. רק הזמנים שבתוכו מעידים שהעבודות האלה הוגשו בזמן: {names} (בסך הכול {count}). בהחלטות הקובץ הזה נקרא {package}.',
  'no-receipt': 'מועד ההגשה של {package} לא נבדק: היא אינה מופיעה ב־received.csv.',
  'too-many-levels': '{package} הגיעה אחרונה מצוות שכתב קוד ביותר שלבים ({levels}) מהמותר ({limit}).',
  'no-original.statements':
    'ב־{package} אין קובץ מקורי: קובץ קוד שנטען, שאין בו דבר מועתק, ושכולו של הצוות או שהוא קוד התחלתי שנוספו לו {least} פקודות.',
  'no-original.words': 'ב־{package} אין מספיק מילים מקוריות למדריך: {amount}, ונדרשות {least}.',
  'no-original.pictures': 'ב־{package} אין תמונה או צליל מקוריים: כולם מועתקים, ריקים או מתוך הערכה.',
  'thin-work':
    'ב־{package} יש מעט קוד מקורי. פקודות: {amount}, ומצופות {least}. זה עולה בנקודות רק באישור המורה.',
  'reused-words': 'רוב {package} חוזר על מדריך של אותו צוות בנושא אחר. זה עולה בנקודות רק באישור המורה.',
  'padded.statements':
    'ב־{package} יש {amount} פקודות מקוריות, אך {idle} מהן אינן עושות דבר. זה עולה בנקודות רק באישור המורה.',
  'padded.pictures':
    '{package} אינה משתמשת באף תמונה או צליל משלה: הקוד שלה מזכיר רק את האחרים. זה עולה בנקודות רק באישור המורה.',
  'borrowed.statements':
    'ב־{package} יש {amount} פקודות מקוריות, אך {borrowed} מהן נראות כמו דוגמאות מהמדריך או מקובץ README של צוות אחר, או כמו קוד התחלתי שעבר הידור. זה עולה בנקודות רק באישור המורה.',
  'borrowed.pictures':
    'ב־{package} יש תמונות או צלילים משלה, אך הם נראים כמו קבצים התחלתיים ששונו או נשמרו מחדש. זה עולה בנקודות רק באישור המורה.',
  'padded.repeated':
    'הקוד של {package} כמעט זהה לקוד של {other}, שאותו צוות הגיש ברמה אחרת. זה עולה בנקודות רק באישור המורה.',
  'thin-tutorial':
    '{package} היא מדריך קצר, ובו {amount} מילים מקוריות, ולמדריכים של הצוות יש {follows} מעקבים. כדאי לקרוא ולבדוק אם הוא מלמד משהו. זה עולה בנקודות רק באישור המורה.',
  'many-tutorials':
    '{package} היא אחד מ־{count} מדריכים של צוות אחד שעוקבים אחריהם. כדאי לקרוא ולבדוק אם הוא מלמד משהו. זה עולה בנקודות רק באישור המורה.',
  'code-in-art':
    '{package} היא אמנות, שאינה נספרת כשלב של קוד, אך יש בה {amount} פקודות קוד. זה עולה בנקודות רק באישור המורה.',
  'taken-down':
    '{package} הוסרה בהחלטת המורה. הצוות שלה לא מקבל דרכה נקודות, והנקודות של שאר התלמידים נשמרות.',
  'wrong-kind':
    'הסוג של {package} הוא „{kind}”, אך הקוד שלה נראה כמו הסוג „{otherKind}”, ששייך לשלב {otherLevel}. זה עולה בנקודות רק באישור המורה.',
  'large-fix':
    'גרסה {version} של {package} התקבלה ב־{time}, אחרי ששלב {level} נסגר ב־{closes}. היא נחשבת לתיקון של {counted}, אך מוסיפה הרבה דברים חדשים. זה עולה בנקודות רק באישור המורה.',
  'plain-art':
    'אין ב־{package} שום דבר מקורי מלבד תווים מוקלדים, או צורה פשוטה או שתיים. זה עולה בנקודות רק באישור המורה.',
  'padded.extras':
    '{package} פועלת בעזרת קוד התחלתי או קוד של הערכה. כמעט כל מה שהצוות כתב נמצא בייצואים שנראה שאיש אינו משתמש בהם: {names}. זה עולה בנקודות רק באישור המורה.',
  'padded.restated':
    'ב־{package} יש {amount} פקודות מקוריות, אך כמעט כולן רק נותנות שם לערך, או חוזרות על מה שכבר כתוב בקוד ההתחלתי. זה עולה בנקודות רק באישור המורה.',
  'padded.alike':
    'ב־{package} יש {amount} פקודות מקוריות, אך {alike} מהן רק חוזרות על שורה עם ערכים אחרים. זה עולה בנקודות רק באישור המורה.',
  'small-work': 'הנקודות של {package} נשענות על קטע קצר של קוד מקורי. פקודות: {amount}.',
  'read.use': '{package} משתמשת ב־{of} דרך קוד משלה. האם השורות האלה באמת מפעילות אותה?',
  'read.tutorial': '{package} מקבלת נקודות כמדריך בנושא „{topic}”. מילים בשיעורים: {amount}.',
  'read.no-code': '{package} מקבלת נקודות כמדריך בנושא „{topic}”, ואינה מציגה קוד. מילים בשיעורים: {amount}.',
  'padded.wrapper':
    '{package} היא מנוע שנותן למנוע של הערכה לנהל את הדו־קרב. זה עולה בנקודות רק באישור המורה.',
  'padded.sample':
    'ב־{package} יש מעט עבודה עצמית מלבד קוד או תמונות שנראים כמו אלה של הכיתה לדוגמה שבערכה. זה עולה בנקודות רק באישור המורה.',
  'padded.held':
    '{package} טוענת את {other}, ששייכת לאותו צוות והיא מעוכבת או שיש לה גרסה מאוחרת. ייתכן שהמשתמשים בה משתמשים בעצם בעבודה ההיא. זה עולה בנקודות רק באישור המורה.',
  'thin-commits':
    'ב־{package}, הקומיטים של {students} כמעט אינם מוסיפים דבר: פחות מ־{least} שורות חדשות, בלי הערות, הגדרות, README, קוד פתיחה, קוד שאינו עושה דבר וקבצים שאינם נטענים. זה עולה בנקודות רק באישור המורה.',
  'only-co-author':
    'ב־{package} אין אף קומיט של {students}. השם מופיע רק בשורת Co-authored-by או ב־‎.mailmap, וזה לא מראה מי עשה את העבודה. זה עולה בנקודות רק באישור המורה.',
  'padded.starter':
    'רוב {package} הוא קוד התחלתי. יש בה {amount} פקודות משלה, ורק מעטות מהן עושות משהו חדש. זה עולה בנקודות רק באישור המורה.',
  'closed-circle':
    '{package} היא עבודה קטנה, ומשתמשים בה רק בתוך מעגל של צוותים שמשתמשים זה בעבודות הקטנות של זה: {teams}. זה עולה בנקודות רק באישור המורה.',
  'off-topic':
    'ב־{package} יש טקסט ממלא מקום, או שנראה שכמעט אינה עוסקת בנושא שלה, „{topic}”. כדאי לקרוא ולבדוק אם היא מלמדת משהו. זה עולה בנקודות רק באישור המורה.',
  'empty-lessons':
    'ב־{package} יש די מילים מקוריות רק מחוץ לשיעורים שרשומים ב־tutorial.json, והלומדים אינם רואים אותן. זה עולה בנקודות רק באישור המורה.',
  'copied-in':
    '{package} אינה מייבאת את {of}, אך סקריפט מעתיק את קבציה למקום שדף יכול לטעון אותם ממנו, ולכן השימוש נספר. זה עולה בנקודות רק באישור המורה.',
  'same-level':
    '{package} מהשלב {level} משתמשת ב־{of} מהשלב {otherLevel}, שאינו נמוך יותר. אף צד לא מקבל על כך נקודות.',
  copy: '{package} מכילה העתק מתוך {of}.',
  'possible-copy': '{package} דומה ל־{of}, אך לא ברור מי העתיק, או אם מישהו העתיק.',
  'same-file': 'ב־{package} וב־{of} יש קובץ זהה. לא ברור מי כתב אותו, או אם הגיע לשתיהן ממקור אחר.',
  edit: '{package} משנה את {of}.',
  'possible-edit': 'ייתכן ש־{package} שינתה את {of} לפני הבנייה. זה עולה בנקודות רק באישור המורה.',
  'extra-tutorial': '{package} עוקבת אחרי המדריך {of}, אך הצוות כבר עוקב אחרי {first} בנושא {topic}.',
  'unlisted-topic':
    'הנושא של {package} הוא „{topic}”, שאינו ברשימת הקורס ({topics}). עד לאישור המורה, לא הכותבים ולא העוקבים מקבלים נקודות.',
  'no-topic':
    'ל־{package} אין נושא. יש לקבוע ב־package.json את „manyhands.topic” לאחד מאלה: {topics}. עד אז לא הכותבים ולא העוקבים מקבלים נקודות.',
  'many-uses':
    'לצוות של {package} יש {uses} שימושים בשלב {level}, ששווים יחד {limit}. כל אחד נספר כ־{limit} חלקי {uses}, למשתמשים ולכותבים כאחד.',
  'unused.never-imported':
    '{package} תלויה ב־{of}, אך אף קובץ שנטען אינו מייבא אותה, אלא לטיפוסים בלבד. אף צד לא מקבל על כך נקודות.',
  'unused.never-used': '{package} מייבאת את {of}, אך אינה משתמשת בשום דבר ממנה. אף צד לא מקבל על כך נקודות.',
  'unused.not-loaded': 'ב־{package} יש העתק מתוך {of}, אך בקובץ שאינו נטען. אף צד לא מקבל על כך נקודות.',
  'unused.no-slots':
    '{package} לוקחת את חבילת האמנות {of}, שאין בה דבר למשחקים שלה. אף צד לא מקבל על כך נקודות.',
  'token-use': '{package} מזכירה משהו מתוך {of}, אך נראה שאינה עושה בו דבר. זה עולה בנקודות רק באישור המורה.',
  'other-game': '{package} לוקחת את הבוט {of}, שנראה שנועד למשחק שאין בה. זה עולה בנקודות רק באישור המורה.',
  'other-slots':
    '{package} לוקחת את חבילת האמנות {of}, אך נראה שהמשחקים שלה אינם מבקשים אף תמונה או צליל ממנה. זה עולה בנקודות רק באישור המורה.',
  'unknown-game':
    '{package} לוקחת את חבילת האמנות {of}, ואי אפשר לדעת אם היא נועדה לאחד המשחקים שלה. זה עולה בנקודות רק באישור המורה.',
  'passed-on':
    '{package} משתמשת ב־{of}, אך ייתכן שמה שהיא לוקחת ממנה הוא בעצם העבודה של {other}, שהצוות שלה אינו מקבל נקודות מ־{package}. זה עולה בנקודות רק אם המורה מאשר שאין זה שימוש.',
  'unknown-use':
    '{package} אינה מזכירה את {of}, אך קובעת בזמן הריצה מה לייבא, ולכן השימוש נספר. זה עולה בנקודות רק אם המורה מאשר שאין זה שימוש.',
  'undeclared-import': '{package} מייבאת את {of} בלי לציין זאת ב־package.json, ולכן זה לא נחשב שימוש.',
  'missing-dependency': '{package} תלויה ב־{of}, שאינה בין ההגשות שנוקדו.',
  'unreadable-git': 'לא ניתן לקרוא את היסטוריית הגיט של {package}: {reason}',
  'unknown-committer': 'ב־{package} יש קומיטים של {emails}, שאינם רשומים לצוות הזה ברשימת הכיתה.',
  'unread-language':
    'ב־{package} יש עבודה שהערכה אינה קוראת, כמו {path} (קבצים: {count}). לא חופשו בה שימושים והעתקים.',
  'skipped-file': 'הקובץ {path} של {package} גדול מ־8 מגה־בייט ודולג: רק העתק זהה שלו יימצא.',
  'unreadable-file': 'לא ניתן לקרוא את {path} של {package}, ולכן טלאים והחלפות שבו לא נראו.',
  'loads-beyond':
    '{path} ב־{package} טוען את {other}, שאינו בין הקבצים של החבילה עצמה. לא חיפשנו שם העתקות ועריכות.',
  'runs-text': '{path} ב־{package} מריץ טקסט כקוד. לא חיפשנו בטקסט הזה העתקות ועריכות.',
  'only-built':
    '{package} נחשבת מקורית רק בזכות {path}, שהוא מכווץ, ולכן אי אפשר לדעת מי כתב אותו. קוד המקור שלו היה מראה זאת.',

  'no-receipts': 'מועדי ההגשה לא נבדקו: אין רישום קבלה ב־received.csv.',
  'no-windows': 'אף הגשה אינה יכולה לאחר: ב־course.yaml אין מועדים לאף שלב.',
  'unread-groups':
    'העמודה „{column}” ברשימת הכיתה נראית כמו קבוצות, אך לא נקראו ממנה זוגות. אם היא מציינת את הזוגות, יש לקרוא רק לה „team”.',
  'not-a-pair':
    'הקבוצה „{group}” ברשימת הכיתה אינה זוג: מספר החברים בה הוא {size}. רק קבוצה של שניים בדיוק חולקת את הנקודות.',
  'pair-id': 'הקבוצה „{group}” ברשימת הכיתה היא הזוג {team}. שמות החבילות שלו מתחילים ב־@{team}/.',
  'not-students': 'האנשים האלה ברשימת הכיתה אינם מקבלים ניקוד, בגלל תפקידם: {names}.',
  'late-fix':
    'גרסה {version} של {package} התקבלה ב־{time}, אחרי שהשלב {level} נסגר ב־{closes}. זהו תיקון, ולכן השימושים בה נספרים, אך השימושים של החבילה עצמה נקראו מגרסה {counted}.',
  'syntax-error': 'בקובץ {path} של {package} יש שגיאת תחביר בשורה {line}. הוא נקרא בכל זאת.',
  'idle-ruling': 'ההחלטה בשורה {line} של rulings.yaml אינה מתאימה לאף ממצא.',

  'evidence.import': '{package} מייבאת אותה ב־{path}, שורה {line}',
  'evidence.own': 'ב־{package} יש קוד מקורי ב־{path}',
  'evidence.use': '{package} משתמשת ב־{of} מתוך {path}, שורה {line}',
  'evidence.lessons': 'ב־{package} יש שיעורים ב־{path}',
  'evidence.follow': '{package} מציינת את המדריך ב־{path}',
  'evidence.patch': '{package} משנה אותה בטלאי {path}',
  'evidence.override': '{package} מחליפה אותה בתוכן אחר: {path}',
  'evidence.script': 'ב־{package} יש סקריפט שנוגע בקבצים המותקנים שלה: {path}',
  'evidence.edited-build': '{package} נבנתה מקבצים ששונים מהקבצים המקוריים: {path}',
  'evidence.unlike-build': '{package} אורזת אותה בתוך {path}, עם קוד ששונה מהמקור',
  'evidence.twice-built': 'הקוד שלה מופיע פעמיים ב־{path} של {package}, וייתכן שהעותק השני נערך',
  'evidence.changed-build': '{package} שינתה את {path} אחרי הבנייה',
  'evidence.copying': '{package} מעתיקה את הקבצים המותקנים שלה בעזרת סקריפט: {path}',
  'evidence.bundle': '{package} אורזת אותה בתוך {path}',
  'evidence.identical': '{path} של {package} זהה ל־{original} של {of}',
  'evidence.similar': '{path} של {package} מכיל {percent}% מהמבנה של {original} של {of}, ואינו זהה לו',

  'line.uses.unmodified': '{package} משתמשת ב־{other} ללא שינוי',
  'line.uses.edited': '{package} משתמשת ב־{other} עם שינויים',
  'line.used-by.unmodified': '{package} משמשת את {other} ללא שינוי',
  'line.used-by.edited': '{package} משמשת את {other} עם שינויים',
  'line.git': 'שימוש בגיט בשלב {level}, ב־{package}',
  'line.co-author':
    'שימוש בגיט בשלב {level}, ב־{package}, רק בכתיבה משותפת: השם מופיע בשורת Co-authored-by או בקובץ mailmap, אך אין אף קומיט עצמאי',
  'line.added': 'תוספת של המורה: {reason}',
  'line.held': 'מעוכב, ושווה {points} לאחר השחרור: {rules}',
  'line.upheld': 'ללא נקודות, באישור המורה: {rules}',
  'line.share': 'נספר כ־{counted} חלקי {of}, כי לצוות המשתמש יש {of} שימושים בשלב הזה',
  'line.pair': '{base} כפול {factor} בעבודה בזוג',
  counted: '{package}: נוקדה גרסה {version}, מתוך {place}',
  'counted-at': '{package}: נוקדה גרסה {version}, מתוך {place}, שהתקבלה ב־{time}',
  'own.statements': 'פקודות מקוריות: {amount}',
  'own.words': 'מילים מקוריות: {amount}',
  'own.pictures': 'תמונות וצלילים מקוריים: {amount}',
  'no-lines': 'אין נקודות: לא נעשה שימוש בעבודה זו, ואין בה שימוש בעבודה של אחרים.',
  'no-submissions': 'לא הוגש דבר.',

  confirm: 'אושר בהחלטת המורה: {reason}',
  dismiss: 'בוטל בהחלטת המורה: {reason}',
  extend: 'השלב {level} הוארך עבור {team} עד {closes}: {reason}',
  add: 'תוספת של {points} עבור {student}: {reason}',
  'mutual-use': '{a} ו־{b} משתמשים זה בעבודתו של זה.',

  summary: 'תלמידים: {students}, הגשות: {submissions}, שימושים: {uses}',
  id: 'מזהה',
  name: 'שם',
  email: 'דוא״ל',
  team: 'צוות',
  place: 'מקום',
  total: 'סך הכול',
  added: 'תוספת',
  held: 'מעוכב',
  'held-note': 'הגשה מעוכבת: הצוות לא יקבל דרכה נקודות עד להחלטה ב־rulings.yaml.',
  'upheld-note': 'הגשה מעוכבת באישורך: הצוות אינו מקבל דרכה נקודות.',
  findings: 'ממצאים',
  warnings: 'אזהרות',
  rulings: 'החלטות',
  mutual: 'שימוש הדדי',
  students: 'תלמידים',
  submissions: 'הגשות',
  uses: 'שימושים',
  open: 'ממתינים להחלטה',
  ranking: 'דירוג',
  'by-level': 'לפי שלב',
  graph: 'מי משתמש במי',
  points: 'הנקודות, שורה אחר שורה',
  copies: 'שימושים עם שינויים',
  'side.copy': 'העתק',
  'side.original': 'מקור',
  unmodified: 'שימוש ללא שינוי',
  edited: 'שימוש עם שינויים',

  nobody: 'לאף אחד אין כאן נקודות.',
  'no-findings': 'אין צורך באף החלטה.',
  'graph-hint': 'הצביעו על חבילה כדי לראות רק את השימושים שלה. המספר הוא כמה צוותים משתמשים בה.',
  'sides-hint': 'השורות המוצללות תואמות. המילים המסומנות מופיעות רק באחד הקבצים.',
  small: 'עבודות לקריאה',
  'small-hint':
    'העבודות האלה עומדות בכללים ואינן דורשות החלטה. הניקוד אינו יכול לדעת אם היה טעם בכתיבת הקוד, מאין בא טקסט, או אם חבילה מופעלת אי פעם. לכן מוצגים כאן הקוד הקצר, כמה שורות מכל מדריך, והשימושים שהצוותים כתבו ביד.',
  'small-where': 'הן אינן דורשות החלטה. הדוח ש־--html כותב מציג את השורות שלהן.',
  'show-lines': 'הצגת השורות',
  'side-by-side': 'הצגה זה לצד זה',
  'more-lines': 'שורות שלא מוצגות: {count}',
  'not-text': 'הקובץ הזה אינו טקסט.',
  'rule-hint':
    'כדי להחליט, העתיקו שורה אחת אל rulings.yaml, כתבו את הנימוק בין המירכאות והריצו את הניקוד שוב.',
  'choice.release': 'שחרור ההגשה',
  'choice.keep': 'להשאיר כך',
  'choice.extend': 'הארכת המועד לצוות הזה',
  'choice.count': 'להחשיב את השימוש',
  'choice.not-a-copy': 'זה לא העתק',
  'choice.a-copy': '{package} העתיקה מ־{of}',
  'choice.not-an-edit': 'זה לא שינוי',
  'choice.an-edit': 'זה שינוי',
  'choice.fine': 'זה בסדר',
  'choice.hold': 'עיכוב ההגשה',
  'choice.own-zip': 'כן, הזמנים שבו נחשבים',
  'choice.not-own-zip': 'לא, העבודות התקבלו בזמן הייבוא',
  'choice.no-fix': 'זו עבודה מאוחרת, לא תיקון',
  'choice.no-use': 'זה לא שימוש',
  'choice.allow-topic': 'אישור הנושא',
  'choice.lift': 'להחשיב כל שימוש במלואו',
  'choice.give-git': 'לתת לצוות את נקודות הגיט',
  'choice.no-git': 'ביטול נקודות הגיט האלה',
  'choice.seen': 'סימון כנקרא',

  'level.tutorials': 'מדריכים',
  'level.core': 'לוגיקת משחק',
  'level.art': 'אמנות',
  'level.plugins': 'תצוגות ובוטים',
  'level.final': 'משחקים',
  'day and hour': '{day}, {hour}',

  'file.save-utf8': 'שמרו אותו שוב בקידוד UTF-8.',
  'approve.function': 'הפונקציה {name} אושרה: {reason}',
  'refuse.function': 'הפונקציה {name} נדחתה: {reason}',
  'approve.topic': 'הנושא {name} אושר: {reason}',
  'refuse.topic': 'הנושא {name} נדחה: {reason}',
  'ruling.what': 'כתבו מה זה: "{action}: function, name: {typed}" או "{action}: topic, name: {typed}".',
  'contract.range': '{name}: דרוש מספר בין {least} ל־{most}.',
  'contract.soldiers':
    'ב־soldiers רושמים את כל החיילים שאפשר לאמן, בין 1 ל־{most}. כתבו לכל אחד שורה כמו "scout: { cost: 2, power: 1 }".',
  'contract.soldier': 'לחייל {id} דרושים גם cost וגם power, כמו "{ cost: 3, power: 2 }".',
  'contract.soldier-id': '"{id}" לא יכול להיות שם של חייל. כתבו עד 30 אותיות וספרות, ורווח אחרי כל נקודתיים.',
  'contract.castles': 'במנוע יש תמיד שתי טירות, כי ל־get_status יש ארבעה מפתחות קבועים. מחקו את זה.',
  'contract.function': '"{name}" אינו שם של פונקציה. כתבו אותו כמו בקוד, למשל get_coins.',
  'contract.too-many': 'בלוק אחד יכול לדרוש עד {most} פונקציות.',
  'contract.loose': 'המקום של {name} הוא תחת duel. הזיחו אותו, או כתבו "duel: { {name}: … }".',
  'contract.empty':
    'בלוק ה־contract הזה לא משנה דבר. כתבו שורה כמו "duel: { health: 25 }" או "require: [get_coins]".',
  'contract.unclosed': 'לבלוק ה־contract הזה אין סוף. הוסיפו אחריו שורה של ```.',
  'contract.unfenced': 'זה נראה כמו שינוי בחוזה. הוסיפו מעליו שורה של ```contract ומתחתיו שורה של ```.',
  'announcement.unmarked':
    'השורה מתחילה בתאריך אבל אינה כותרת, ולכן לא ברור ממתי חל בלוק ה־contract שמתחתיה. כתבו אותה כמו "## {example} כותרת", או התחילו אותה במילה אחרת.',
  'contract.near-name': '"{name}" כמעט זהה ל־{known}, שהבודק מכיר ובודק. כתבו {known}, או בחרו שם שונה יותר.',
  'announcement.no-date': 'אין כאן תאריך. התחילו כל הודעה בשורה כמו "## {example} כותרת".',
  'archive.pack-again': 'צרו אותו שוב עם "npm pack".',
  'archive.broken-tgz': 'זה לא קובץ tgz שלם ({reason}). {again}',
  'archive.tgz-outside': 'הפריט "{path}" שבו מצביע אל מחוץ לתיקייה שלו. {again}',
  'archive.zip-outside': 'הפריט "{path}" שבו מצביע אל מחוץ לתיקייה שלו. צרו את קובץ ה־zip מחדש.',
  'archive.broken-zip': 'זה לא קובץ zip שלם ({reason}). צרו אותו מחדש, בלי סיסמה.',
  'folder.not-a-folder': 'זו לא תיקייה. ציינו את תיקיית הכיתה, או צרו אחת עם "manyhands class init".',
  'folder.must-be-folder': 'זו צריכה להיות תיקייה. צרו תיקייה בשם הזה והעבירו אליה את הקובץ.',
  'folder.has-both': 'יש בה גם {name} וגם {another}. השאירו רק את הקובץ הנכון.',
  'project.too-large':
    'גדולה מדי. מותרים בה {files} קבצים ו־{size} מגה־בייט לכל היותר. הוציאו ממנה את מה שהתלמידים לא צריכים.',
  'project.no-course': 'אין קורס בשם "{name}". בחרו אחד מאלה: {names}.',
  'project.other-course':
    'שייך לקורס אחר, ואין בו שלב לסוג {kind}. תנו תיקייה חדשה, או הוסיפו את הסוג הזה לאחד השלבים.',
  'folder.missing': 'לא נמצא. הפקודה "manyhands class init" יוצרת אותו, מוכן למילוי.',
  'course.no-kind': 'אין סוג בשם "{kind}". כתבו {meant}.',
  'course.level-fields': 'לכל שלב דרושים id, rank ו־kinds, כמו { id: core, rank: 1, kinds: [game] }.',
  'course.closes-first': 'השלב {id} נסגר לפני שהוא נפתח. תקנו אחד משני הזמנים.',
  'course.level-twice': 'יש שני שלבים בשם {id}. שנו את השם של אחד מהם.',
  'course.kind-twice': 'הסוג {kind} כבר נמצא בשלב {id}. השאירו אותו בשלב אחד.',
  'course.no-zone': 'לחלון הגשה דרוש אזור זמן. הוסיפו בראש הקובץ שורה כמו "timeZone: Asia/Jerusalem".',
  'date.bad-zone': '"{name}" אינו אזור זמן. כתבו למשל Asia/Jerusalem, Asia/Tehran או UTC.',
  'date.ambiguous': 'אפשר לקרוא את "{text}" ביותר מדרך אחת. כתבו שנה/חודש/יום, עם השנה המלאה.',
  'date.solar-hijri': '"{text}" נראה כמו תאריך בלוח הפרסי. כתבו "calendar: persian" בקובץ course.yaml.',
  'date.no-such-day': '"{text}" לא ייתכן: בשנת {year} אין יום כזה. כתבו שנה/חודש/יום.',
  'date.unreadable': '"{text}" אינו תאריך ושעה. כתבו למשל "{example}".',
  'date.no-such-hour': '"{text}" לא ייתכן: היממה נמשכת מ־00:00 עד 24:00.',
  'date.skipped-hour': '"{text}" לא ייתכן: השעון ב־{timeZone} מדלג על השעה הזאת. בחרו זמן אחר.',
  'git.shallow': 'זה שכפול רדוד, ולכן חסרים בו הקומיטים הישנים. הריצו "git fetch --unshallow" והגישו שוב.',
  'git.moved': 'המאגר שלו כבר לא נמצא ב־{path}. הריצו "git worktree repair".',
  'git.elsewhere':
    'זה worktree או submodule של git, והמאגר שבו הקומיטים שלו לא הוגש. השתמשו ב־"manyhands publish", או הגישו את שתי התיקיות.',
  'git.no-head': 'בתיקיית ה־git שלו לא כתוב מהו הקומיט האחרון. הגישו את התיקייה כולה.',
  'git.too-long': 'ההיסטוריה ארוכה מדי לקריאה: יותר מג׳יגה־בייט של קומיטים ורשימות קבצים.',
  'git.damaged': 'תיקיית ה־git שלו פגומה ({reason}). הפקודה "git fsck" מראה היכן.',
  'git.borrows': 'הוא שואל קומיטים מתיקייה שלא הוגשה. הריצו שם "git repack -a" והגישו שוב.',
  'git.part-missing': 'חסר חלק מתיקיית ה־git שלו. הגישו את התיקייה כולה, או השתמשו ב־"manyhands publish".',
  'git.several-teams': 'המאגר שב־{place} מכיל עבודה של כמה צוותים.',
  'table.no-header': 'אין שורת כותרות. השורה הראשונה צריכה להיות: {header}',
  'manifest.bad': 'הקובץ package.json: {problem}',
  'manifest.bad-at': 'הקובץ package.json, שורה {line}: {problem}',
  'manifest.bad-list': 'בקובץ package.json, השדה "{field}" צריך להיראות כך: { "@sara/engine": "^1.0.0" }',
  'manifest.no-scope':
    'בקובץ package.json, השדה "name" צריך להיראות כמו "@sara/engine", עם מזהה של תלמיד או של צוות אחרי ה־@.',
  'manifest.off-the-roster':
    '"{scope}" אינו מזהה או צוות ברשימת הכיתה. אם מי שכתבו את החבילה עדיין בכיתה, תקנו את "name" בקובץ package.json, או את הרשימה.',
  'manifest.no-kind': 'בקובץ package.json דרוש "manyhands": { "kind": "…" }, עם אחד מאלה: {kinds}.',
  'manifest.missing': 'אין בה package.json. הגישו את כל תיקיית החבילה, או את הקובץ ש־"npm pack" יוצרת.',
  'receipt.incomplete': 'לכל אישור הגשה דרושים חבילה, גרסה וזמן. השלימו את השורה.',
  'roster.no-header':
    'אין שורת כותרות עם שם ועם מזהה, שם משתמש או דוא״ל. השורה הראשונה צריכה להיות: id,name,email,team',
  'roster.in-id-column': ' בעמודה בשם "id"',
  'roster.no-id': 'בשורה הזאת אין מזהה. כתבו מזהה כמו "sara"{where}: שמות החבילות מתחילים בו.',
  'roster.bad-id': 'שם של חבילה לא יכול להתחיל ב־"{id}". השתמשו רק ב־a-z, בספרות ובסימנים "-", "_" ו־".".',
  'roster.id-twice': 'המזהה "{id}" מופיע גם בשורה {line}. תנו לכל תלמיד ותלמידה מזהה משלהם{where}.',
  'roster.empty': 'אין תלמידים ברשימה. הוסיפו שורה לכל אחד, למשל: sara,Sara,sara@example.org,',
  'roster.kit-name': '"manyhands" הוא השם של הערכה עצמה. בחרו מזהה אחר.',
  'roster.team-is-student': 'שם הצוות "{team}" הוא המזהה של תלמיד מצוות אחר. שנו את שם הצוות.',
  'table.column-twice': 'לשתי עמודות יש המשמעות "{meaning}". מחקו אחת מהן או שנו את שמה.',
  'roster.big-team': 'בצוות "{team}" יש יותר משני חברים. פצלו אותו.',
  'roster.two-pairs': 'המזהה {id} מופיע בשני זוגות, "{first}" ו־"{second}". השאירו רק אחד.',
  'ruling.one-action': 'כל החלטה עושה בדיוק אחד מאלה: {actions}.',
  'ruling.needs': 'בהחלטה הזאת חסר "{key}: …". הוסיפו אותו.',
  'ruling.no-student': 'אין ברשימת הכיתה תלמיד או תלמידה עם המזהה "{id}". תקנו את המזהה.',
  'ruling.no-team': 'אין ברשימת הכיתה צוות עם המזהה "{id}". תקנו את המזהה.',
  'ruling.too-early': 'הזמן הזה קודם לסגירת השלב {id}. ציינו זמן מאוחר יותר.',
  'server.bad-upstream':
    'הערך של upstream צריך להיות npm, none או כתובת של מאגר חבילות, שמתחילה ב־https:// או ב־http://.',
  'yaml.syntax': 'השתמשו ברווחים להזחה, ושימו במירכאות טקסט שיש בו נקודתיים או שמתחיל ב־@.',
  'yaml.a-key': 'מפתח',
  'yaml.single': '{name}: דרוש ערך יחיד.',
  'yaml.least': '{name}: דרוש {least} או יותר.',
  'yaml.choice': '{name}: הערך "{typed}" אינו אפשרי. כתבו אחד מאלה: {choices}.',
  'yaml.an-entry': 'פריט של {name}',
  'yaml.map': 'את {name} יש לכתוב בצורה "key: value". המפתחות הם: {known}.',
  'yaml.unknown': 'אין כאן הגדרה בשם "{typed}". כתבו אחת מאלה: {known}.',
  'yaml.no-space': 'ב־"{typed}" חסר רווח אחרי הנקודתיים.',
  'yaml.comma': 'פסיק מפריד כאן בין שתי הגדרות, ולכן "{typed}" נשאר לבד. כתבו שבר עם נקודה, למשל 1.5.',
  'yaml.twice': 'ההגדרה {key} מופיעה פעמיים. מחקו אחת מהן.',
  'yaml.the-file': 'הקובץ',
  'table.save-utf8': 'בגיליון האלקטרוני, בחרו „שמירה בשם” ואז "CSV UTF-8".',
  'table.save-or-name':
    'בגיליון האלקטרוני, בחרו „שמירה בשם” ואז "CSV UTF-8". או ציינו את הקידוד, למשל --encoding windows-1255 (עברית), windows-1256 (פרסית) או utf-16.',
  'worksheet.not-one':
    'זה אינו גיליון ציונים של Moodle: צריכים להיות בו משתתפים והעמודה "Last modified (submission)". הורידו אותו שוב, או ותרו עליו.',
  'table.open-quote': 'יש מירכאות שלא נסגרו. סגרו או מחקו אותן.',
  'table.bad-xlsx': 'אי אפשר לקרוא את הקובץ ({reason}). שמרו אותו שוב כקובץ xlsx.',
  'table.extra-cells': 'יש בשורה יותר תאים מאשר בכותרת. שימו במירכאות תא שיש בו פסיק.',
  'table.no-columns': 'אין שורת כותרות עם העמודות {required}. השורה הראשונה צריכה להיות: {columns}',
  'upload.too-big': 'יש בה יותר מ־200 מגה־בייט או מ־20,000 קבצים. השמיטו את מה שאינו העבודה עצמה.',
  'upload.other-archive': 'רק תיקיות וקובצי tgz ו־zip נקראים. חלצו את הקובץ כאן.',
  'upload.too-deep': 'יש בה יותר מ־{most} תיקיות זו בתוך זו.',
  'file.not-a-number': '"{text}" אינו מספר. כתבו מספר כמו 2 או 1.5, עם שש ספרות לכל היותר אחרי הנקודה.',
  'file.unreadable': 'אי אפשר לקרוא את הקובץ ({reason}).',
  'file.no-encoding': '"{encoding}" אינו שם של קידוד. {fix}',
  'file.wrong-encoding': 'זה לא טקסט בקידוד {encoding}. {fix}',
  'report.own-file': 'זה אחד מקובצי הכיתה עצמה. תנו לדוח שם אחר.',
  'explain.unknown': 'לא ברשימת הכיתה',
  'explain.give-id': '{problem}. ציינו אחד מהמזהים האלה: {ids}.',

  'explain.several': 'זה השם של כמה תלמידים',
};
