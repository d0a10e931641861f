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
  'late-version':
    'גרסה {version} של {package} התקבלה ב־{time}, אחרי שהשלב {level} נסגר ב־{closes}, ורובה עבודה חדשה. מי שמשתמשים בה שומרים על הנקודות, אך הצוות שכתב אותה מקבל נקודות רק דרך {counted} והגרסאות שלפניה.',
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
  'padded.repeated':
    'הקוד של {package} כמעט זהה לקוד של {other}, שאותו צוות הגיש ברמה אחרת. זה עולה בנקודות רק באישור המורה.',
  'thin-tutorial':
    '{package} היא מדריך קצר, ובו {amount} מילים מקוריות, ולמדריכים של הצוות יש {follows} מעקבים. כדאי לקרוא ולבדוק אם הוא מלמד משהו. זה עולה בנקודות רק באישור המורה.',
  'many-tutorials':
    '{package} היא אחד מ־{count} מדריכים של צוות אחד שעוקבים אחריהם. כדאי לקרוא ולבדוק אם הוא מלמד משהו. זה עולה בנקודות רק באישור המורה.',
  'code-in-art':
    '{package} היא אמנות, שאינה נספרת כשלב של קוד, אך יש בה {amount} פקודות קוד. זה עולה בנקודות רק באישור המורה.',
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
  'evidence.follow': '{package} מציינת את המדריך ב־{path}',
  'evidence.patch': '{package} משנה אותה בטלאי {path}',
  'evidence.override': '{package} מחליפה אותה בתוכן אחר: {path}',
  'evidence.script': 'ב־{package} יש סקריפט שנוגע בקבצים המותקנים שלה: {path}',
  'evidence.edited-build': '{package} נבנתה מקבצים ששונים מהקבצים המקוריים: {path}',
  'evidence.unlike-build': '{package} אורזת אותה בתוך {path}, עם קוד ששונה מהמקור',
  'evidence.changed-build': '{package} שינתה את {path} אחרי הבנייה',
  'evidence.bundle': '{package} אורזת אותה בתוך {path}',
  'evidence.identical': '{path} של {package} זהה ל־{original} של {of}',
  'evidence.similar': '{path} של {package} מכיל {percent}% מהמבנה של {original} של {of}, ואינו זהה לו',

  'line.uses.unmodified': '{package} משתמשת ב־{other} ללא שינוי',
  'line.uses.edited': '{package} משתמשת ב־{other} עם שינויים',
  'line.used-by.unmodified': '{package} משמשת את {other} ללא שינוי',
  'line.used-by.edited': '{package} משמשת את {other} עם שינויים',
  'line.git': 'שימוש בגיט בשלב {level}, ב־{package}',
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
  'choice.a-copy': 'זה העתק',
  'choice.other-way': 'הצד השני העתיק',
  'choice.not-an-edit': 'זה לא שינוי',
  'choice.an-edit': 'זה שינוי',
  'choice.fine': 'זה בסדר',
  'choice.hold': 'עיכוב ההגשה',
  'choice.no-use': 'זה לא שימוש',
  'choice.allow-topic': 'אישור הנושא',
  'choice.lift': 'להחשיב כל שימוש במלואו',
  'choice.give-git': 'לתת לצוות את נקודות הגיט',
  'choice.seen': 'סימון כנקרא',

  'level.tutorials': 'מדריכים',
  'level.core': 'לוגיקת משחק',
  'level.art': 'אמנות',
  'level.plugins': 'תצוגות ובוטים',
  'level.final': 'משחקים',
  'day and hour': '{day}, {hour}',
};
