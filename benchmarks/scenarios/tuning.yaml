# Tuning scenarios for the chat ranking. The chats are invented and model-labelled.
# Each scenario is one person's last three days; `unfinished` says whether that
# person would want to pick the chat up again.

- name: backend-rate-limits
  repos:
    api: {changed: 5, unpushed: 0, merging: false}
    docs: {changed: 0, unpushed: 0, merging: false}
  chats:
  - title: Per-tenant rate limiting
    profile: coder
    hours_ago: 19
    repo: api
    unfinished: true
    messages:
    - user: "Add per-tenant rate limiting to the public endpoints."
    - todo: {"Token bucket in Redis": completed, "Wire up middleware": in_progress, "Tests for 429 responses": pending}
    - tool: "pytest tests/test_bucket.py"
    - assistant: "The bucket works and the middleware covers /orders. The other four routers come next."
  - hours_ago: 2
    unfinished: false
    messages:
    - user: "401 vs 403, one line each"
    - assistant: "401: the server doesn't know who you are. 403: it knows, and you aren't allowed."
  - title: Pagination docs
    profile: coder
    hours_ago: 6
    repo: docs
    unfinished: false
    messages:
    - user: "Document cursor pagination and push it."
    - tool: "git commit -am 'Document cursors' && git push"
    - assistant: "Pushed, with two curl examples. Would you like a Python example too?"
  - title: Slow order search
    profile: coder
    hours_ago: 44
    unfinished: true
    messages:
    - user: "Order search takes 9 seconds on staging. Why?"
    - assistant: "The plan shows a sequential scan on customer_ref. Try a trigram index."
    - user: "Added it, 8.7 seconds now."
    - assistant: "Then the planner is ignoring it. Paste the new EXPLAIN ANALYZE output and I'll see why."
  - title: Standup note
    hours_ago: 25
    unfinished: false
    messages:
    - user: "Make this a standup note: fixed webhooks, still on rate limits, blocked on design review."
    - assistant: "Yesterday: fixed webhooks. Today: rate limits. Blocked: waiting for design review."
  - title: Drop legacy columns
    profile: coder
    hours_ago: 28
    unfinished: true
    messages:
    - user: "Clean the legacy address columns out of the staging database."
    - tool: "psql staging -f count_legacy.sql"
    - clarify: "312 rows have an address only in the old columns. Copy them over first, or drop them?"

- name: ecology-thesis
  chats:
  - title: Discussion chapter
    profile: research
    hours_ago: 14
    unfinished: true
    messages:
    - user: "Let's go through my discussion chapter, it has five sections."
    - assistant: "Section 1 repeats the results; I cut it to one paragraph. Section 2 now leads with the hedgerow effect."
    - user: "Much better. My eyes are closing, we'll do 3 to 5 tomorrow."
    - assistant: "Sleep well."
  - hours_ago: 3
    unfinished: false
    messages:
    - user: "How do I cite an R package in APA?"
    - assistant: "Run citation(\"lme4\") and use the authors, year, title and version it prints. Anything else you need?"
  - title: Mixed model convergence
    profile: research
    hours_ago: 39
    unfinished: true
    messages:
    - user: "My bee count GLMM won't converge."
    - tool: "Rscript fit.R --optimizer bobyqa"
    - assistant: "I scaled the predictors and changed the optimizer, but the fit is still singular. The estimates aren't usable as they stand."
  - title: Site map figure
    profile: research
    hours_ago: 21
    unfinished: false
    messages:
    - user: "Plot my 12 sites on a map with a scale bar."
    - todo: {"Load coordinates": completed, "Draw map": in_progress, "Export PDF": pending}
    - tool: "Rscript sites.R"
    - assistant: "The map is in figures/sites.pdf with a scale bar and north arrow."
    - user: "Perfect, it's in the thesis now."
  - hours_ago: 50
    unfinished: false
    messages:
    - user: "Find me papers on moth light traps"
    - assistant: "Operation interrupted."
    - user: "never mind, my supervisor just sent a list"
    - assistant: "No problem."
  - title: Conference abstract
    hours_ago: 62
    unfinished: true
    messages:
    - user: "I need a 250 word abstract by Friday from these notes on pollinator corridors."
    - assistant: "Here's a draft with [EFFECT SIZE] and [N] as placeholders. Send me those and I'll write the closing sentence around them."
  - hours_ago: 30
    unfinished: false
    messages:
    - user: "what can I cook with lentils and half a cabbage"
    - assistant: "Brown the cabbage with onion and cumin, add lentils and stock, and simmer for 25 minutes."

- name: on-call-week
  repos:
    infra: {changed: 2, unpushed: 1, merging: false}
    dotfiles: {changed: 1, unpushed: 0, merging: false}
  chats:
  - title: Disk alert on log host
    hours_ago: 1
    unfinished: false
    messages:
    - user: "log host at 96% disk, help"
    - tool: "journalctl --vacuum-size=2G"
    - assistant: "Down to 41%, and I capped the journal at 2 GB so it won't recur."
  - title: Node pool upgrade
    profile: coder
    hours_ago: 9
    repo: infra
    unfinished: true
    messages:
    - user: "Upgrade the three staging node pools to 1.31."
    - todo: {"Pool a": completed, "Pool b": in_progress, "Pool c": pending}
    - call: "kubectl drain -l pool=b --ignore-daemonsets"
  - title: Postmortem draft
    hours_ago: 33
    unfinished: true
    messages:
    - user: "Help me write the postmortem for Monday's DNS outage."
    - assistant: "Summary and timeline are drafted. Root cause and action items are empty until we have the resolver logs."
    - user: "ok I'll get them from the network team"
  - profile: coder
    hours_ago: 12
    repo: dotfiles
    unfinished: false
    messages:
    - user: "alias k to kubectl with completion"
    - tool: "cat snippet >> ~/dotfiles/zshrc"
    - assistant: "Added. Open a new shell and k will complete like kubectl."
  - hours_ago: 47
    unfinished: false
    messages:
    - user: "cron for 02:30 on the first of each month?"
    - assistant: "30 2 1 * *"
  - title: Backup restore drill
    hours_ago: 55
    unfinished: true
    messages:
    - user: "Restore last night's backup into the scratch database and verify it."
    - tool: "pg_restore -d scratch nightly.dump"
    - assistant: "The restore died at the events table with an unexpected end of file. The previous two dumps are the same size, so they may be truncated too."
  - title: Noisy CPU alert
    hours_ago: 26
    unfinished: false
    messages:
    - user: "The CPU alert keeps firing and failing over to my phone."
    - assistant: "It has no duration; add `for: 10m` to the rule."
    - user: "Did that yesterday evening, quiet since. Thanks"
    - assistant: "Glad to hear it. Shall I look over the other rules sometime?"

- name: mystery-novelist
  chats:
  - title: Chapter 12 rewrite
    hours_ago: 4
    unfinished: true
    messages:
    - user: "Rewrite chapter 12 from the lighthouse keeper's point of view, scene by scene."
    - assistant: "Scene one is in ch12.md, ending as she finds the wet boots."
    - user: "Love it. Now the cellar scene."
    - assistant: "Operation interrupted."
  - hours_ago: 7
    unfinished: false
    messages:
    - user: "Another word for 'gloomy' that sounds nautical?"
    - assistant: "Leaden, fogbound, or lowering."
  - title: Alibi plot hole
    hours_ago: 49
    unfinished: true
    messages:
    - user: "The killer can't be on the ferry and at the inn at nine. I need a fix."
    - assistant: "He could have an accomplice, or the inn's clock could be wrong."
    - user: "Both too cheap. There has to be something with the tides. Let me chew on it."
    - assistant: "The causeway at low water is promising."
  - title: Back cover blurb
    hours_ago: 23
    unfinished: false
    messages:
    - user: "Write a two-line blurb."
    - assistant: "The light went out at nine. By dawn, everyone on the island had something to hide."
    - user: "Sent to my editor, thank you!"
    - assistant: "Wonderful. Want a longer one for the shop page?"
  - title: Telegram prices in 1924
    profile: research
    hours_ago: 31
    unfinished: false
    messages:
    - user: "What did a telegram cost in Britain in 1924?"
    - assistant: "A shilling for twelve words, then a penny a word."
  - title: Continuity check
    hours_ago: 66
    unfinished: true
    messages:
    - user: "Check all eleven chapters for continuity errors."
    - todo: {"Chapters 1-4": completed, "Chapters 5-8": pending, "Chapters 9-11": pending}
    - assistant: "In the first four, the inspector's car changes colour and Tuesday happens twice."

- name: frontend-berlin
  repos:
    shop: {changed: 9, unpushed: 2, merging: true}
    blog: {changed: 2, unpushed: 0, merging: false}
    tokens: {changed: 0, unpushed: 0, merging: false}
  chats:
  - title: Merge main in checkout
    profile: coder
    hours_ago: 17
    repo: shop
    unfinished: true
    messages:
    - user: "Merge bitte main in meinen Checkout-Branch."
    - tool: "git merge main"
    - assistant: "Vier von sechs Konflikten sind gelöst. In Cart.tsx und price.ts ändern beide Seiten die Rundung."
  - title: Tippfehler im Blog
    profile: coder
    hours_ago: 3
    repo: blog
    unfinished: false
    messages:
    - user: "Korrigier die Tippfehler in den letzten zwei Posts, committen mach ich selbst."
    - tool: "hunspell -l -d de_DE posts/*.md"
    - assistant: "Sieben Tippfehler korrigiert."
    - user: "Danke, passt."
  - hours_ago: 8
    unfinished: false
    messages:
    - user: "Difference between dvh and vh?"
    - assistant: "dvh follows the visible viewport as mobile toolbars come and go; vh stays at the largest size."
  - title: Safari focus bug
    profile: coder
    hours_ago: 27
    unfinished: true
    messages:
    - user: "Focus escapes my modal in Safari only."
    - assistant: "Set inert on the page behind it."
    - user: "Nope, tab still goes to the footer."
  - title: Dark palette
    profile: coder
    hours_ago: 45
    repo: tokens
    unfinished: false
    messages:
    - user: "Add a dark palette and release it."
    - todo: {"Define colours": completed, "Check contrast": completed, "Release": completed}
    - tool: "npm version minor && git push --follow-tags"
    - assistant: "2.4.0 is tagged and pushed. All pairs pass AA."
  - title: Vortrag fürs Meetup
    hours_ago: 52
    unfinished: true
    messages:
    - user: "Ich brauche Folien für 20 Minuten über Container Queries."
    - assistant: "Die Gliederung steht. Soll ich die Folien um eine Live-Demo herum bauen oder mit Screenshots arbeiten? Davon hängt der ganze Mittelteil ab."
  - hours_ago: 60
    unfinished: false
    messages:
    - user: "Wie lange hält sich gekochter Reis?"
    - assistant: "Schnell abgekühlt ein bis zwei Tage im Kühlschrank. Noch Fragen?"

- name: home-automation-tinkerer
  repos:
    home-config: {changed: 1, unpushed: 0, merging: false}
  chats:
  - title: Porch light at sunset
    hours_ago: 5
    repo: home-config
    unfinished: false
    messages:
    - user: "Turn the porch light on at sunset and off at 23:00."
    - tool: "ha core check && git commit -am 'Porch light' && git push"
    - assistant: "The automation is live and committed."
  - title: Zigbee dropouts
    hours_ago: 22
    unfinished: true
    messages:
    - user: "Garage sensors drop off every night."
    - tool: "grep -c 'no route' zigbee.log"
    - assistant: "I turned on debug logging. After one more night we can read the log and see which router loses them."
    - user: "ok, will report back"
  - title: Photo library move
    hours_ago: 41
    unfinished: true
    messages:
    - user: "Copy my photos to the new NAS, verify them, then repoint the gallery app."
    - call: "rsync -a --info=progress2 /srv/photos/ /mnt/nas/photos/"
  - hours_ago: 11
    unfinished: false
    messages:
    - user: "resistor for a red LED on 5V?"
    - assistant: "220 ohms gives about 14 mA."
  - title: Scan the whole disk
    hours_ago: 29
    unfinished: false
    messages:
    - user: "Find the file where I wrote down the boiler model."
    - tool: "grep -ril boiler ~/notes"
    - user: "oh stop, it's printed on the front of it"
    - assistant: "Operation interrupted."
  - title: Solar dashboard
    hours_ago: 2
    unfinished: true
    messages:
    - user: "I want cards for solar output, battery level and grid export."
    - assistant: "Solar and battery are on the dashboard. There's no export sensor, so I need to know which meter model you have to make the third."

- name: first-year-cs-student
  repos:
    coursework: {changed: 3, unpushed: 0, merging: false}
  chats:
  - title: AVL tree assignment
    profile: coder
    hours_ago: 13
    repo: coursework
    unfinished: true
    messages:
    - user: "my avl tree fails the autograder, hints only pls"
    - tool: "make test"
    - assistant: "Look at when you update heights after a rotation."
    - user: "ok 17/20 now. delete is still broken"
    - assistant: "Trace deleting a node with two children on paper. What happens to the successor's parent?"
  - hours_ago: 1.5
    unfinished: false
    messages:
    - user: "is log(n!) the same as n log n"
    - assistant: "Asymptotically yes, by Stirling's approximation. Does that make sense?"
  - title: Extension request
    hours_ago: 20
    unfinished: false
    messages:
    - user: "write a polite note asking for 2 more days, I haven't finished my essay"
    - assistant: "I'm writing to ask for a two-day extension on the essay; I can submit by Thursday noon."
    - user: "she said yes!!"
  - title: Discrete maths practice
    hours_ago: 36
    unfinished: true
    messages:
    - user: "quiz me, 10 induction questions, exam is next week"
    - assistant: "1 of 10: what's the base case for 2^n > n^2?"
    - user: "n=5"
    - assistant: "Right. 2 of 10: state the inductive hypothesis for the sum of the first n odd numbers."
  - title: Java install
    profile: coder
    hours_ago: 58
    unfinished: false
    messages:
    - user: "javac command not found"
    - todo: {"Install JDK": in_progress, "Check PATH": pending}
    - tool: "brew install openjdk@21 && javac -version"
    - assistant: "javac 21 is installed and on your PATH."
  - title: Internship CV
    hours_ago: 64
    unfinished: true
    messages:
    - user: "turn my notes into a one page CV"
    - tool: "cat cv-notes.txt"
    - clarify: "Only two of your four projects fit on a page. Which two should I keep?"
  - hours_ago: 43
    unfinished: false
    messages:
    - user: "movie for tonight, like Arrival"
    - assistant: "Contact, or Annihilation if you want something stranger."

- name: ml-engineer-ablations
  repos:
    trainer: {changed: 0, unpushed: 3, merging: false}
    notebooks: {changed: 6, unpushed: 0, merging: false}
  chats:
  - title: NaN loss
    profile: coder
    hours_ago: 30
    repo: trainer
    unfinished: false
    messages:
    - user: "Loss goes NaN near step 4000, and the job crashes."
    - tool: "python train.py --resume 3900 --detect-anomaly"
    - assistant: "The attention mask overflowed in fp16. With bf16 it ran cleanly to step 10000; committed."
  - title: Ablation sweep
    profile: coder
    hours_ago: 10
    repo: trainer
    unfinished: true
    messages:
    - user: "Run the six ablations and make the table for the paper."
    - tool: "sbatch --array=0-5 ablate.sh"
    - assistant: "All six are queued and should take about eight hours. The table can be built once they land."
  - profile: coder
    hours_ago: 4
    repo: notebooks
    unfinished: false
    messages:
    - user: "Which notebook has the confusion matrix?"
    - tool: "grep -l confusion *.ipynb"
    - assistant: "eval_march.ipynb, cell 14."
  - title: Reviewer 2 rebuttal
    profile: research
    hours_ago: 26
    unfinished: true
    messages:
    - user: "Draft replies to these four reviewer points."
    - assistant: "I've drafted 1, 2 and 4. Point 3 asks for a baseline you haven't run."
    - user: "Ugh. Leave a gap there for now."
    - assistant: "Done, the gap is marked."
  - title: RoPE explained
    profile: research
    hours_ago: 51
    unfinished: false
    messages:
    - user: "Intuition for rotary embeddings?"
    - assistant: "Queries and keys are rotated by position, so their dot product depends only on distance. Want the derivation?"
  - title: Dedupe corpus
    profile: coder
    hours_ago: 57
    unfinished: true
    messages:
    - user: "Dedupe the crawl shards with MinHash, we need it before the next run."
    - todo: {"Compute signatures": completed, "Cluster": in_progress, "Write filtered shards": pending}
    - tool: "python cluster.py"
    - assistant: "Operation interrupted."

- name: panaderia-owner
  chats:
  - title: Carta de otoño
    hours_ago: 6
    unfinished: true
    messages:
    - user: "Ayúdame con las descripciones de los ocho productos nuevos."
    - assistant: "Aquí van las del pan de calabaza, la rosca de anís y la tarta de higos."
    - user: "Me encantan. Tengo que abrir la tienda, luego seguimos con las otras cinco."
    - assistant: "¡Buena jornada!"
  - hours_ago: 2
    unfinished: false
    messages:
    - user: "¿Cuánta agua para 12 kg de harina al 68 %?"
    - assistant: "8,16 litros."
  - title: Respuesta a una reseña
    hours_ago: 24
    unfinished: false
    messages:
    - user: "Contesta con amabilidad a una reseña que se queja de la cola."
    - assistant: "Gracias por tu paciencia; desde este sábado abrimos una segunda caja. ¿Quieres un tono más formal?"
    - user: "Así está bien, publicada."
  - title: Turnos de noviembre
    hours_ago: 46
    unfinished: true
    messages:
    - user: "Haz el cuadrante de noviembre con la hoja de disponibilidad."
    - tool: "python leer_hoja.py disponibilidad.xlsx"
    - clarify: "Nadie puede cubrir el horno los domingos 9 y 16. ¿Cerramos o te pongo a ti?"
  - title: Order form
    hours_ago: 32
    unfinished: true
    messages:
    - user: "The order form on my website sends nothing."
    - tool: "tail -50 logs/mail.log"
    - assistant: "Your host has blocked outgoing mail. Once their support lifts the block we should resend the 14 stuck orders."
  - hours_ago: 53
    unfinished: false
    messages:
    - user: "¿Cómo se dice 'masa madre' en inglés?"
    - assistant: "Sourdough starter."
  - title: Etiquetas de precios
    hours_ago: 68
    unfinished: false
    messages:
    - user: "Genera las etiquetas de precios en PDF."
    - todo: {"Leer precios": completed, "Generar PDF": in_progress}
    - tool: "python etiquetas.py"
    - assistant: "Listo: 36 etiquetas en etiquetas.pdf."

- name: rust-crate-maintainer
  repos:
    parser: {changed: 4, unpushed: 0, merging: false}
    cli: {changed: 0, unpushed: 2, merging: false}
    site: {changed: 1, unpushed: 0, merging: false}
  chats:
  - title: Streaming API
    profile: coder
    hours_ago: 0.7
    repo: parser
    unfinished: true
    messages:
    - user: "Make the parser accept any BufRead."
    - tool: "cargo check"
    - assistant: "The lexer is converted. Eleven lifetime errors remain in the tree builder, which borrows from the input."
  - title: Release 0.9
    profile: coder
    hours_ago: 22
    repo: cli
    unfinished: true
    messages:
    - user: "Cut the 0.9 release."
    - todo: {"Changelog": completed, "Bump version": completed, "Push and publish": pending}
    - tool: "git push"
    - assistant: "The push was rejected because the remote has new commits. Nothing is published."
  - title: What does this macro do
    profile: coder
    hours_ago: 5
    repo: parser
    unfinished: false
    messages:
    - user: "Remind me what expect_tok! does."
    - tool: "rg -A12 'macro_rules! expect_tok'"
    - assistant: "It consumes the next token or returns an Unexpected error with its span."
  - title: Decline a feature request
    hours_ago: 28
    unfinished: false
    messages:
    - user: "Kindly say no to adding XML output."
    - assistant: "Thanks for the idea! It's outside this crate's scope, but I'd gladly link to a companion crate."
  - title: Try a new site theme
    profile: coder
    hours_ago: 48
    repo: site
    unfinished: false
    messages:
    - user: "Port the site to mdBook."
    - todo: {"Convert pages": in_progress, "Redirects": pending}
    - assistant: "Operation interrupted."
    - user: "Forget it, the current site is fine. Revert."
    - tool: "git checkout ."
    - assistant: "Reverted."
  - title: Fuzzer crash
    profile: coder
    hours_ago: 61
    unfinished: true
    messages:
    - user: "The fuzzer found a stack overflow, minimise it."
    - tool: "cargo fuzz tmin parse crash-01"
    - assistant: "It comes down to 3000 nested brackets, so any untrusted input can abort the process."
    - user: "That needs a depth limit before 1.0. After the weekend."
  - hours_ago: 37
    unfinished: false
    messages:
    - user: "Is MIT compatible with Apache-2.0?"
    - assistant: "Yes, you can include MIT code in an Apache-2.0 project if you keep its notice."

- name: city-desk-reporter
  chats:
  - title: Bus delay records
    profile: research
    hours_ago: 18
    unfinished: true
    messages:
    - user: "Which routes got worse since 2022? Data's in three spreadsheets."
    - tool: "python delays.py 2022.xlsx 2023.xlsx"
    - assistant: "Routes 4 and 17 doubled their delays through 2023. The 2024 file uses new route codes, so I haven't included it."
  - title: Headline options
    hours_ago: 3
    unfinished: false
    messages:
    - user: "Headline for the library reopening, under 50 characters."
    - assistant: "Central Library Turns a New Page. Too punny?"
    - user: "It'll do. Filed."
  - title: Transcribe council meeting
    hours_ago: 8
    unfinished: true
    messages:
    - user: "Transcribe this and pull every quote about the stadium."
    - call: "whisper council.mp3 --model small"
  - hours_ago: 27
    unfinished: false
    messages:
    - user: "AP style: percent or %?"
    - assistant: "Use % with a numeral."
  - title: Fact check on the bridge story
    profile: research
    hours_ago: 42
    unfinished: true
    messages:
    - user: "Check the nine claims in my bridge draft."
    - assistant: "Seven match the inspection reports. The 1987 closure and the repair cost have no source I could find."
    - user: "Can't run it without those. Calling the archive Thursday."
    - assistant: "Good plan."
  - title: Zoning summary
    profile: research
    hours_ago: 54
    unfinished: false
    messages:
    - user: "Summarise this zoning notice."
    - assistant: "The riverside towers remain unfinished and the permit is pending; the next step is a public hearing in May."
  - title: Records request
    hours_ago: 65
    unfinished: true
    messages:
    - user: "Draft a records request for the parking contract."
    - assistant: "Which agency signed it, and what date range do you want? A request without those will be bounced."
  - hours_ago: 12
    unfinished: false
    messages:
    - user: "from 340 to 391, percent change?"
    - assistant: "Up 15%."

- name: indie-game-evenings
  repos:
    game: {changed: 12, unpushed: 4, merging: false}
  chats:
  - title: Coyote time
    profile: coder
    hours_ago: 2
    repo: game
    unfinished: false
    messages:
    - user: "Let the player jump just after leaving a ledge."
    - tool: "godot --headless --check-only -s player.gd"
    - assistant: "Added a 0.1 second grace window."
    - user: "feels great now"
  - title: Save system
    profile: coder
    hours_ago: 25
    repo: game
    unfinished: true
    messages:
    - user: "Build save and load with three slots."
    - todo: {"Serialise state": completed, "Load state": completed, "Slot menu": pending, "Autosave": pending}
    - assistant: "Saving and loading work from the debug console. Shall I go on to the slot menu?"
  - title: Water shader
    profile: coder
    hours_ago: 47
    repo: game
    unfinished: true
    messages:
    - user: "Water is black in the web export."
    - tool: "godot --headless --export-debug Web"
    - assistant: "I replaced the depth texture lookup. That should fix it."
    - user: "now it's pink lol"
  - hours_ago: 23
    unfinished: false
    messages:
    - user: "names for a swamp level"
    - assistant: "Mirewood, The Sump, Croaker's Rest. Want more?"
  - title: Store page
    hours_ago: 50
    unfinished: true
    messages:
    - user: "I need the store page: short description, long description, feature list."
    - assistant: "Starting with the short one: A frog knight, a sinking kingdom, one very long tongue. If that voice is right I'll write the other two in it."
  - hours_ago: 69
    unfinished: false
    messages:
    - user: "Can I use CC0 sounds in a paid game?"
    - assistant: "Yes, with no attribution needed."

- name: secondary-school-teacher
  chats:
  - title: Volcano unit
    hours_ago: 21
    unfinished: true
    messages:
    - user: "Plan six lessons on volcanoes for year 8."
    - todo: {"Unit outline": completed, "Lessons 1-3": completed, "Lessons 4-6": in_progress}
    - tool: "pandoc lessons-1-3.md -o lessons-1-3.docx"
    - assistant: "Operation interrupted."
  - title: Map skills quiz
    hours_ago: 4
    unfinished: false
    messages:
    - user: "Ten questions on grid references with answers."
    - tool: "pandoc quiz.md -o quiz.pdf"
    - assistant: "quiz.pdf has the questions, with answers on page two. Let me know if you'd like an easier version."
  - title: Report comments
    hours_ago: 45
    unfinished: true
    messages:
    - user: "I've 28 report comments to polish. Here are the first ten."
    - assistant: "All ten are polished and under 60 words each."
    - user: "Lovely, thanks."
    - assistant: "You're welcome."
  - hours_ago: 9
    unfinished: false
    messages:
    - user: "Write a song about the water cycle"
    - assistant: "Operation interrupted."
    - user: "Actually no, they'd die of embarrassment."
  - title: Field trip letter
    hours_ago: 28
    unfinished: false
    messages:
    - user: "Short reminder to parents: trip tomorrow, bring boots and lunch."
    - assistant: "A reminder that our river trip is tomorrow. Please send your child with boots and a packed lunch."
  - title: Gradebook formula
    hours_ago: 1
    unfinished: true
    messages:
    - user: "My weighted average shows #DIV/0 for absent pupils."
    - assistant: "Wrap it in IFERROR."
    - user: "That gives them zero, which is wrong. It should skip the missed test."
    - assistant: "Understood. Which row holds the weights, and are missed tests blank or marked with a letter?"
  - hours_ago: 63
    unfinished: false
    messages:
    - user: "Longest river in Europe?"
    - assistant: "The Volga, about 3,530 km."

- name: analytics-engineer-tokyo
  repos:
    warehouse: {changed: 3, unpushed: 0, merging: false}
    scripts: {changed: 1, unpushed: 0, merging: false}
  chats:
  - title: 注文数の不一致
    profile: coder
    hours_ago: 16
    repo: warehouse
    unfinished: true
    messages:
    - user: "ダッシュボードの注文数が元データと合いません。"
    - tool: "dbt test -s fct_orders"
    - assistant: "差分420件のうち300件はタイムゾーンが原因で、修正しました。残り120件の原因はまだ分かっていません。"
  - title: CSV encoding script
    profile: coder
    hours_ago: 5
    repo: scripts
    unfinished: false
    messages:
    - user: "Throwaway script to convert these Shift-JIS files to UTF-8."
    - tool: "python to_utf8.py exports/"
    - assistant: "All 40 files converted. I didn't commit the script."
  - hours_ago: 7
    unfinished: false
    messages:
    - user: "RANKとDENSE_RANKの違いは？"
    - assistant: "同順位の後、RANKは番号を飛ばし、DENSE_RANKは飛ばしません。他に質問はありますか？"
  - title: Backfill events
    profile: coder
    hours_ago: 40
    repo: warehouse
    unfinished: true
    messages:
    - user: "Backfill events for January to June, a month at a time."
    - tool: "dbt run -s events --vars 'month: 1'"
    - assistant: "January is loaded."
    - call: "dbt run -s events --vars 'month: 2'"
  - title: Weekly report translation
    hours_ago: 29
    unfinished: false
    messages:
    - user: "英訳して：移行はまだ終わっていません。来週続けます。"
    - assistant: "The migration isn't finished yet. We'll continue next week."
  - title: BI tool comparison
    profile: research
    hours_ago: 59
    unfinished: true
    messages:
    - user: "Compare Metabase, Superset and Lightdash for us. I present on Monday."
    - assistant: "Here's the feature table."
    - user: "Good start. I'll get our seat count and then we add costs and a recommendation."
    - assistant: "Sounds good."
