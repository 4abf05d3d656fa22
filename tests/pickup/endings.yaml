# Invented, model-labelled endings of chats, under the sign that each should give.
# Plain texts take turns, the user first.
finished:
- [The print button crashes, "A name was misspelt. I corrected it, and printing works now."]
- [Fade the toast out, "Done. The remaining toasts move down, and the banner remains in place."]
- [Move the logo, "It is on the right now. Would you like me to make any changes to its size or margin?"]
- [Add a cache, "I added the cache. Would you like me to add metrics for it?"]
- [Add a cache, "The cache is in place. Let me know if you need anything else!"]
- [Add a cache, "I added it. If the tests still fail, please send me the output."]
- [Add a cache, "I added it.\n\nNext steps:\n1. Restart the server\n2. Open the page"]
- [Add a cache, "I added it. Does that make sense?"]
- [Add a cache, "I added it. Reload the page, and let me know what you notice."]
- [Show me a loop, "Here is one:\n```py\nfor each in rows: print(each)\n```"]
- [Write the query, "Let me write that for you.\n```sql\nSELECT 1\n```"]
- [Add a cache, It is there., It still does not work, "The key was wrong. I fixed it, and all tests pass."]
- [Add a cache, {tool: make}, It is there., "Perfect, thanks!"]
- [Add a cache, "Which store do you want?", Never mind]
- [Add a cache, It is there., Thanks, "You are welcome! What would you like to do next?"]
- [Use tabs from now on, "Understood. I'll use tabs."]
- [Why is the build red?, "Two tests still fail on Windows, because of line endings."]
- [Remind me to water the plants tomorrow, The reminder is set for 9:00.]
- [Write a note to my landlord about the tap, "Dear Sir, the tap is still broken. Could you send a plumber?"]
- ["Translate to English: Quelle heure est-il ?", "What time is it?"]
- [How long do I boil an egg?, Seven minutes for a soft yolk. Would you like a recipe too?]
- [Tell me a riddle, "What has keys and opens nothing? A piano."]
- [把标题改成红色, 标题已改为红色。如果还有别的需要，请告诉我。]
- [Cambia el título, Listo. ¿Quieres que cambie algo más?]
- [Mach die Schrift größer, "Erledigt. Sag mir Bescheid, wenn noch etwas fehlt."]
- [Corrige o menu, "Pronto, o menu abre agora. Se precisar de mais alguma coisa, diga."]
- [ボタンを青にして, ボタンを青にしました。他に何かありますか？]
- - "Make a script of this: The crew loads the van at six and drives to the depot. We will finish the east wing
    later. The foreman signs the sheet, and the rest comes tomorrow. Pallets are counted twice, once at the gate
    and once on the ramp, and any difference goes into the log with the name of the driver and the hour."
  - I have written the script.
- [Port it, {todo: {Port: in_progress}}, {tool: make}, All done and pushed.]
- [Port it, {todo: {Port: pending}}, Begun., One, Yes., Two, Yes., Three, Yes., Four, Yes.]
- [Build it, {failure: make}, {tool: make}, It builds.]
- [Is the server up?, {failure: curl localhost}, "No, nothing listens there."]
announced:
- [Change the limit, "Let me find the settings file and edit it:"]
- [Fix the date bug, "The zone is dropped in the parser. I'll correct that now."]
- [Fix the date bug, "I see it. Now let me run the tests.\n```\npytest\n```"]
- [Arruma o teste, Encontrei o erro. Vou corrigir o arquivo agora.]
- [修复登录, 问题在配置里。让我修改配置文件。]
- [Исправь сборку, "Ошибка в настройках. Вот что я изменю:"]
proposed:
- [Why is the page slow?, "Each row runs a query. I would load them at once. Would you like me to make this change?"]
- [Plan the move, "First pack the books, then book the van. Shall I go ahead?"]
- [Rename all the tables, I renamed the first ten. Should I continue with the rest?]
- [Por que falha?, O caminho está errado. Quer que eu corrija isso agora?]
asked:
- [Open an account for the club, The form is ready. Please give me the treasurer's address.]
- [Debug the crash, Please give me more details of the error.]
- [Book a table, Which evening suits you?]
- [Debug the crash, The log is cut short. Could you paste the whole traceback?]
- [帮我订票, 请告诉我出发日期。]
- [Buche ein Hotel, In welcher Stadt?]
remaining:
- [Port the importer, {tool: make}, Ported. Two tests still fail.]
- [File the expenses, I filed March. I could not open the receipts for April.]
- [Port the importer, Ported. The docs are not done yet., Thanks]
- [Migra la base, Migré los usuarios. Todavía faltan los pedidos.]
cut_off:
- [Write the parser, "Here it is.\n```py\ndef parse(text):\n    for line in"]
- [Compare the offers, "The first is cheaper.\n\n## The second offer"]
deferred:
- [Plan the trip, Day one is planned., Let's do the rest tomorrow, See you then.]
- [Plan the trip, Day one is planned., "Thanks, we'll finish on Monday"]
- [写报告, 第一章写好了。, 明天再继续, 好的。]
failed:
- [Ship it, {failure: git push}, The remote refused the branch.]
steps:
- [Port it, {todo: {Port: completed, Test: pending}}, The code is ported.]
unanswered:
- [Port it, Ported., Thanks. Now add tests]
- [Port it, Ported., "Never mind the tests, just ship it"]
- [Port it, Ported., Add a great big button]
