export const he = {
  'install.damaged': '{name} הגיעה פגומה, ולכן היא לא בשימוש. נסו שוב, ואם זה נמשך ספרו למורה.',
  'install.too-big': '{name} גדולה מ־{most} מגה־בייט, וזה יותר מדי לסדנה.',
  'install.too-many': 'הפרויקט צריך יותר מ־{most} חבילות, וזה יותר מדי לסדנה. הסירו ספרייה גדולה.',
  'install.cut-off': 'ההורדה נקטעה. נסו שוב כשהרשת תחזור.',
  'install.not-here':
    'package.json מחפש את {name} ב־{path}, אבל בפרויקט הזה אין שם חבילה. כתבו במקום זה גרסה.',
  'install.bad-name': '"{name}" לא יכול להיות שם של חבילה. תקנו אותו ב־package.json.',
  'install.elsewhere':
    'הסדנה מתקינה רק משרת הכיתה, ולכן לא יכולה להביא את {name} מ־"{spec}". כתבו במקום זה גרסה.',
  'install.no-version': 'ל־{name} אין גרסה {range}.',
};
