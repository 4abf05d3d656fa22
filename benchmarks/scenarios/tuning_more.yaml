# More tuning scenarios for the chat ranking, in the format of tuning.yaml. Invented and model-labelled.

- name: moving-house
  chats:
  - title: Removal quotes
    hours_ago: 35
    unfinished: true
    messages:
    - user: "Compare the removal quotes. Two are attached, the third is coming Wednesday."
    - assistant: "The first is cheaper but excludes packing. I've left a column for the third."
  - hours_ago: 0.5
    unfinished: false
    messages:
    - user: "Will a 200 cm sofa fit in a van with a 240 cm load length?"
    - assistant: "Yes, with 40 cm to spare."
  - title: Notice to landlord
    hours_ago: 56
    unfinished: false
    messages:
    - user: "Write my one month's notice, leaving on the 30th."
    - todo: {"Draft letter": in_progress, "Save as PDF": pending}
    - tool: "pandoc notice.md -o notice.pdf"
    - assistant: "notice.pdf is ready to sign."
    - user: "Signed and sent."
  - title: Address changes
    hours_ago: 15
    unfinished: true
    messages:
    - user: "Draft address change messages for everyone on my list."
    - todo: {"Utilities": completed, "Council": completed, "Employer": pending, "Subscriptions": pending}
    - assistant: "Utilities and council are drafted."
    - user: "pause, someone's at the door"
  - title: Sell the wardrobe
    hours_ago: 10
    unfinished: false
    messages:
    - user: "Listing for a pine wardrobe, 60 quid, collection only."
    - assistant: "Solid pine double wardrobe, good condition, £60, collection only. Should I add a line about offers?"
  - title: Broadband at the new flat
    profile: research
    hours_ago: 20
    unfinished: true
    messages:
    - user: "Find me the best broadband for the new place."
    - clarify: "What's the new postcode? Availability varies by street."
  - hours_ago: 42
    unfinished: false
    messages:
    - user: "how to get picture hook marks off a wall"
    - assistant: "Fill with lightweight filler, sand when dry and dab on matching paint."

- name: android-developer
  repos:
    app: {changed: 7, unpushed: 1, merging: false}
    widgets: {changed: 0, unpushed: 0, merging: false}
  chats:
  - title: Offline sync
    profile: coder
    hours_ago: 3
    repo: app
    unfinished: true
    messages:
    - user: "Queue edits while offline and replay them on reconnect."
    - todo: {"Outbox table": completed, "Replay worker": completed, "Conflict handling": in_progress}
    - tool: "./gradlew testDebugUnitTest"
    - assistant: "Replay works. Two devices editing one note still overwrite each other."
  - title: Release notes
    hours_ago: 6
    unfinished: false
    messages:
    - user: "Release notes: fixed crash on rotate, faster search."
    - assistant: "Search is faster, and turning your phone no longer closes the app."
  - title: Chip padding
    profile: coder
    hours_ago: 24
    repo: widgets
    unfinished: false
    messages:
    - user: "Chips need 12dp padding."
    - tool: "git commit -am 'Pad chips' && git push"
    - assistant: "Changed and pushed. Do you want the buttons to match?"
  - title: Store rejection
    hours_ago: 31
    unfinished: true
    messages:
    - user: "The store rejected us over background location."
    - assistant: "You need a disclosure screen and a video of the feature. I can write the declaration once I know which feature uses it."
    - user: "No idea actually, might be the maps SDK. Let me dig."
  - hours_ago: 49
    unfinished: false
    messages:
    - user: "remember vs rememberSaveable"
    - assistant: "remember survives recomposition; rememberSaveable also survives rotation and process death."
  - title: Cold start profile
    profile: coder
    hours_ago: 53
    repo: app
    unfinished: true
    messages:
    - user: "Get cold start below one second."
    - tool: "./gradlew :benchmark:connectedCheck"
    - assistant: "Lazy analytics took it from 2.1 to 1.5 seconds. The database opening on the main thread is the other big slice."

- name: archive-historian
  chats:
  - title: Port ledgers
    profile: research
    hours_ago: 27
    unfinished: true
    messages:
    - user: "Transcribe these 60 ledger photos into a table."
    - tool: "python ocr.py ledgers/ --to 22"
    - assistant: "I've got as far as folio 22, where the hand changes."
    - user: "Reading room is shutting. Same time on Thursday."
    - assistant: "See you then."
  - hours_ago: 2
    unfinished: false
    messages:
    - user: "What does 'ult.' mean in an old letter?"
    - assistant: "Ultimo, meaning of last month."
  - title: Footnotes to Chicago
    profile: research
    hours_ago: 8
    unfinished: false
    messages:
    - user: "Convert the article's notes to Chicago style."
    - todo: {"Parse notes": completed, "Convert": in_progress, "Proofread": pending}
    - tool: "pandoc article.md --citeproc --csl chicago.csl -o article.docx"
    - assistant: "All 74 notes are converted and I've read them through."
  - title: Fellowship proposal
    hours_ago: 12
    unfinished: true
    messages:
    - user: "Be blunt about my fellowship proposal."
    - assistant: "The question only appears on page three and the work plan has no dates."
    - user: "Fair. Restructure it with the question first."
  - title: Was the cathedral finished
    profile: research
    hours_ago: 44
    unfinished: false
    messages:
    - user: "Was Beauvais cathedral ever completed?"
    - assistant: "No. Work stopped after the tower fell in 1573, and the nave remains unbuilt."
  - title: Identify a ship
    profile: research
    hours_ago: 60
    unfinished: true
    messages:
    - user: "Which brig Providence sailed from Hull in 1791? The chapter hangs on it."
    - tool: "grep -i providence registers/*.txt"
    - assistant: "Three candidates, and I can't tell them apart without tonnage. Your photos of the customs book may have it."
  - hours_ago: 34
    unfinished: false
    messages:
    - user: "Translate this whole Dutch pamphlet"
    - tool: "pdftotext pamphlet.pdf"
    - user: "Stop, there's a published English edition."
    - assistant: "Operation interrupted."

- name: platform-terraform
  repos:
    terraform: {changed: 4, unpushed: 0, merging: false}
    charts: {changed: 6, unpushed: 1, merging: true}
    runbooks: {changed: 1, unpushed: 0, merging: false}
  chats:
  - title: Split the network module
    profile: coder
    hours_ago: 20
    repo: terraform
    unfinished: true
    messages:
    - user: "Split networking into its own module and apply on staging."
    - tool: "terraform plan"
    - clarify: "The plan replaces the NAT gateway, which changes your outbound address. Apply anyway?"
  - title: Merge upstream chart
    profile: coder
    hours_ago: 46
    repo: charts
    unfinished: true
    messages:
    - user: "Pull upstream's chart changes into our fork."
    - tool: "git merge upstream/main"
    - assistant: "Operation interrupted."
  - title: Runbook link
    profile: coder
    hours_ago: 4
    repo: runbooks
    unfinished: false
    messages:
    - user: "Fix the dead dashboard link in the failover runbook."
    - tool: "sed -i 's#/d/old#/d/failover#' failover.md"
    - assistant: "Fixed."
  - hours_ago: 1
    unfinished: false
    messages:
    - user: "usable addresses in a /22?"
    - assistant: "1,022."
  - title: Pod stuck pending
    hours_ago: 29
    unfinished: false
    messages:
    - user: "Worker pod is stuck in Pending, error says insufficient memory."
    - tool: "kubectl describe pod worker-0"
    - assistant: "It requests 64Gi, probably a typo for 64Mi."
    - user: "ha, yes. running now"
  - title: Certificate renewals
    hours_ago: 11
    unfinished: true
    messages:
    - user: "Move our five ingresses to automatic certificate renewal."
    - tool: "kubectl apply -f ingress/"
    - assistant: "Four renewed. The admin one can't pass its challenge and its current certificate expires in six days."
  - title: Storage costs
    profile: research
    hours_ago: 66
    unfinished: false
    messages:
    - user: "Is cold storage worth it for 80 GB of logs?"
    - assistant: "You'd save about a dollar a month, so no. Want me to look for bigger savings?"

- name: tabletop-game-master
  chats:
  - title: Saturday's dungeon
    hours_ago: 9
    unfinished: true
    messages:
    - user: "Key a 12 room flooded crypt for Saturday."
    - assistant: "Rooms 1 to 6 are in crypt.md, down to the drowned chapel. Say the word for the lower level and the boss."
  - hours_ago: 5
    unfinished: false
    messages:
    - user: "tavern name, quick"
    - assistant: "The Leaky Gauntlet."
  - title: Recap for the players
    hours_ago: 52
    unfinished: false
    messages:
    - user: "Dramatic recap: they fled the tower and the ritual is half done."
    - assistant: "The tower burns behind you. The ritual waits, unfinished. What will you do next?"
    - user: "chef's kiss, posted"
  - title: Homebrew alchemist
    hours_ago: 33
    unfinished: true
    messages:
    - user: "Balance my alchemist class against the ranger."
    - tool: "python simulate.py --rounds 10000"
    - assistant: "It deals double damage from level 5. Try limiting bombs to one a turn."
    - user: "That kills the fun. I want another approach, but I'm out of brain tonight."
    - assistant: "Fair enough!"
  - title: Grapple rules
    hours_ago: 57
    unfinished: false
    messages:
    - user: "Can a grappled creature still attack?"
    - assistant: "Yes, it just can't move. Any other rulings?"
  - title: Printable item cards
    hours_ago: 26
    unfinished: true
    messages:
    - user: "Make printable cards out of my loot list."
    - todo: {"Card layout": completed, "Render cards": in_progress}
    - call: "typst compile cards.typ"

- name: doctorante-sociologie
  chats:
  - title: Codage des entretiens
    profile: research
    hours_ago: 15
    unfinished: true
    messages:
    - user: "Code mes 18 entretiens avec ma grille thématique."
    - todo: {"Entretiens 1 à 6": completed, "Entretiens 7 à 12": in_progress, "Entretiens 13 à 18": pending}
    - assistant: "J'en suis au neuvième. Le thème du trajet revient souvent alors qu'il n'est pas dans la grille."
  - hours_ago: 1
    unfinished: false
    messages:
    - user: "« Malgré que », c'est correct ?"
    - assistant: "Mieux vaut « bien que » dans un texte universitaire."
  - title: Plan du chapitre 2
    profile: research
    hours_ago: 38
    unfinished: true
    messages:
    - user: "Mon plan de chapitre ne tient pas."
    - assistant: "Les parties 2 et 3 disent la même chose. On pourrait les fusionner et trouver un troisième axe."
    - user: "D'accord, je relis mes notes de terrain et on reprend ça vendredi."
    - assistant: "Ça marche."
  - title: Mail au secrétariat
    hours_ago: 22
    unfinished: false
    messages:
    - user: "Un mail court pour demander une attestation d'inscription."
    - assistant: "Bonjour, pourriez-vous m'envoyer une attestation d'inscription pour cette année ? Merci d'avance."
  - title: English abstract
    hours_ago: 48
    unfinished: false
    messages:
    - user: "Check the English in my abstract."
    - assistant: "I changed 'actual' to 'current' and split one sentence. Would you like keywords too?"
    - user: "Non merci, c'est envoyé."
  - title: Zotero ne synchronise plus
    hours_ago: 6
    unfinished: true
    messages:
    - user: "Zotero ne synchronise plus mes PDF."
    - assistant: "Vérifie ton quota de stockage."
    - user: "Il est à 40 %, et toujours la même erreur."
    - assistant: "Peux-tu me coller le message exact du journal de débogage ?"

- name: solo-saas-founder
  repos:
    webapp: {changed: 0, unpushed: 5, merging: false}
    landing: {changed: 2, unpushed: 0, merging: false}
  chats:
  - title: Team invitations
    profile: coder
    hours_ago: 7
    repo: webapp
    unfinished: true
    messages:
    - user: "Let owners invite teammates."
    - tool: "bin/rails test && git commit -am 'Invitations'"
    - assistant: "Invites send and all tests pass. The accept link goes to a stub page for now, so don't deploy this."
  - title: Hero copy
    profile: coder
    hours_ago: 2
    repo: landing
    unfinished: false
    messages:
    - user: "Change the hero to 'Rotas in five minutes' and deploy."
    - tool: "npm run deploy"
    - assistant: "It's live."
  - title: Pricing tiers
    hours_ago: 43
    unfinished: true
    messages:
    - user: "Per seat or flat pricing? I have to decide this week."
    - assistant: "It turns on team sizes. Export seats per account and I'll model both."
    - user: "on it"
  - title: Angry customer
    hours_ago: 19
    unfinished: false
    messages:
    - user: "Reply to someone whose export failed twice. It's fixed and I refunded them."
    - assistant: "Sorry about the failed exports. The bug is fixed and I've refunded this month."
  - title: Competitor scan
    profile: research
    hours_ago: 51
    unfinished: false
    messages:
    - user: "Deep dive on every rota tool out there."
    - todo: {"List products": in_progress, "Compare features": pending}
    - assistant: "Operation interrupted."
    - user: "this is procrastination, drop it"
    - assistant: "Dropped."
  - title: Duplicate reminders
    profile: coder
    hours_ago: 28
    repo: webapp
    unfinished: true
    messages:
    - user: "Some users get every reminder twice."
    - tool: "grep ReminderJob log/production.log"
    - assistant: "I suspect two schedulers overlap during deploys, but haven't proved it. I've changed nothing."
  - hours_ago: 63
    unfinished: false
    messages:
    - user: "3% monthly churn is what yearly?"
    - assistant: "About 31%."
  - title: Onboarding emails
    hours_ago: 68
    unfinished: true
    messages:
    - user: "Write a four-email onboarding series."
    - assistant: "Email one welcomes them and links to the first rota."
    - user: "Shorter, then do the rest."
    - assistant: "Operation interrupted."

- name: firmware-engineer
  repos:
    firmware: {changed: 3, unpushed: 0, merging: false}
    bench-tools: {changed: 0, unpushed: 0, merging: false}
  chats:
  - title: I2C lockup
    profile: coder
    hours_ago: 23
    repo: firmware
    unfinished: true
    messages:
    - user: "The bus hangs after wake from sleep."
    - tool: "make flash"
    - assistant: "I added a nine-clock recovery and flashed it. Only the scope will tell whether SDA really releases."
    - user: "Scope's at the lab, I'm in on Wednesday."
  - title: Serial log plotter
    profile: coder
    hours_ago: 5
    repo: bench-tools
    unfinished: false
    messages:
    - user: "Plot current draw from the serial log."
    - todo: {"Parse log": completed, "Plot": completed, "Commit": in_progress}
    - tool: "git add plot.py && git commit -m 'Plot current' && git push"
    - assistant: "plot.py is pushed; sleep current averages 14 microamps."
  - hours_ago: 3
    unfinished: false
    messages:
    - user: "BRR value for 115200 at 48 MHz, 16x oversampling?"
    - assistant: "417, with about 0.08% error."
  - title: Bootloader too big
    profile: coder
    hours_ago: 50
    repo: firmware
    unfinished: true
    messages:
    - user: "The bootloader has to fit in 16 KB."
    - tool: "make size"
    - assistant: "Dropping printf and enabling LTO got it from 21.4 KB to 17.1 KB."
  - profile: coder
    hours_ago: 27
    repo: firmware
    unfinished: false
    messages:
    - user: "Which pin is the status LED on?"
    - tool: "grep LED board.h"
    - assistant: "PB5, active low."
  - title: Replacement regulator
    profile: research
    hours_ago: 14
    unfinished: true
    messages:
    - user: "Our LDO is end of life. Find a drop-in."
    - assistant: "Two parts share the footprint."
    - clarify: "One tops out at 5.5 V input. Can the board ever see more than that?"

- name: wedding-planning
  chats:
  - title: Seating plan
    hours_ago: 12
    unfinished: true
    messages:
    - user: "Seat 84 guests at tables of eight with these constraints."
    - tool: "python seat.py guests.csv"
    - assistant: "Everyone's seated, though two cousins you wanted apart share table 6."
    - user: "That would be war. And six people haven't replied anyway, so hold that thought."
    - assistant: "Holding."
  - hours_ago: 4
    unfinished: false
    messages:
    - user: "Bottles of fizz for one toast, 84 people?"
    - assistant: "Fourteen, or sixteen to be safe."
  - title: Vows
    hours_ago: 58
    unfinished: true
    messages:
    - user: "Help me write my vows. I don't know where to begin."
    - assistant: "Tell me three small things you'd miss if they went away for a month, and we'll build from those."
  - title: Florist message
    hours_ago: 18
    unfinished: false
    messages:
    - user: "Tell the florist we're going with the dahlias."
    - assistant: "We'd love to go with the dahlias. Could you confirm delivery for ten o'clock?"
    - user: "Sent, and she confirmed."
  - title: First dance
    hours_ago: 36
    unfinished: false
    messages:
    - user: "Slow songs under three minutes?"
    - assistant: "Moon River, or I Will."
    - user: "Moon River it is."
    - assistant: "Lovely choice. Need help with the rest of the playlist?"
  - title: Running order
    hours_ago: 30
    unfinished: true
    messages:
    - user: "Make the timeline for the day and a version for each supplier."
    - todo: {"Master timeline": completed, "Caterer sheet": pending, "Photographer sheet": pending, "Band sheet": pending}
    - assistant: "The master timeline runs from 09:00 to midnight."
  - hours_ago: 67
    unfinished: false
    messages:
    - user: "What does 'carriages at midnight' mean?"
    - assistant: "That the party ends at midnight."

- name: genomics-postdoc
  repos:
    pipeline: {changed: 2, unpushed: 0, merging: false}
    paper: {changed: 3, unpushed: 0, merging: false}
  chats:
  - title: Align the wheat samples
    profile: coder
    hours_ago: 34
    repo: pipeline
    unfinished: true
    messages:
    - user: "Align the 48 new samples and give me the counts matrix."
    - tool: "snakemake -n"
    - call: "snakemake --cores 32"
  - title: Volcano plot colours
    profile: research
    hours_ago: 3
    repo: paper
    unfinished: false
    messages:
    - user: "Make figure 2 colour-blind safe."
    - tool: "Rscript fig2.R"
    - assistant: "It now uses blue and orange; PDF and PNG are regenerated."
    - user: "Nice."
  - title: Batch effect
    profile: research
    hours_ago: 8
    unfinished: true
    messages:
    - user: "Why does my PCA split in two?"
    - tool: "Rscript pca.R"
    - assistant: "It follows extraction date, and samples 14 and 31 look swapped."
    - user: "Yikes. Don't rerun anything until I've looked at the lab book."
    - assistant: "Understood."
  - hours_ago: 21
    unfinished: false
    messages:
    - user: "SAM flag 99?"
    - assistant: "Paired, properly paired, mate on the reverse strand, first in pair."
  - title: Journal club
    profile: research
    hours_ago: 55
    unfinished: false
    messages:
    - user: "One discussion question on this pangenome paper, club is in ten minutes."
    - assistant: "How many of the new genes would survive a stricter assembly filter?"
  - title: Methods section
    profile: research
    hours_ago: 47
    repo: paper
    unfinished: true
    messages:
    - user: "Write the methods from the workflow file."
    - assistant: "The computational part is written. Growth conditions and library prep are marked TK because they aren't in the workflow."

- name: technical-writer
  repos:
    manual: {changed: 14, unpushed: 0, merging: false}
    style-guide: {changed: 0, unpushed: 1, merging: false}
  chats:
  - title: Convert guides to MDX
    profile: coder
    hours_ago: 2
    repo: manual
    unfinished: true
    messages:
    - user: "Convert all 30 guides from reST to MDX."
    - todo: {"Getting started": completed, "How-to guides": in_progress, "Reference": pending}
    - tool: "npm run build"
    - assistant: "Fourteen are converted and build cleanly. I reached my step limit for this turn."
  - title: Sentence case rule
    hours_ago: 26
    repo: style-guide
    unfinished: false
    messages:
    - user: "Add a rule that headings use sentence case, and commit."
    - tool: "git commit -am 'Heading case'"
    - assistant: "Added and committed."
  - hours_ago: 6
    unfinished: false
    messages:
    - user: "log in or login?"
    - assistant: "Log in is the verb; login is the noun."
  - title: Webhook tutorial
    hours_ago: 30
    unfinished: true
    messages:
    - user: "Run through my webhook tutorial as a new user would."
    - tool: "bash tutorial-steps.sh"
    - assistant: "Step 5 uses a flag that no longer exists, so I never got to 6 through 9."
    - user: "I've pinged the devs about what replaced it."
  - title: Error message wording
    hours_ago: 45
    unfinished: false
    messages:
    - user: "Make this friendlier: Operation failed, upload incomplete."
    - assistant: "Your upload didn't finish. Check your connection and try again."
  - title: Navigation redesign
    hours_ago: 54
    unfinished: true
    messages:
    - user: "Reorganise the sidebar, it's 90 items long."
    - assistant: "I sketched two structures, one by task and one by product. Pick one and I'll move the pages and write redirects."

- name: estudante-engenharia
  repos:
    tcc: {changed: 2, unpushed: 0, merging: false}
  chats:
  - title: Simulação da viga
    profile: coder
    hours_ago: 11
    repo: tcc
    unfinished: true
    messages:
    - user: "A flecha da minha simulação não bate com a fórmula."
    - tool: "python viga.py"
    - assistant: "Corrigi as unidades e o erro caiu de 900% para 18%. Ainda é demais; desconfio das condições de contorno."
  - hours_ago: 4
    unfinished: false
    messages:
    - user: "integral de x·e^x?"
    - assistant: "(x − 1)·e^x + C. Quer ver o passo a passo?"
  - title: Lista de hidráulica
    hours_ago: 25
    unfinished: true
    messages:
    - user: "Vamos resolver a lista, são 8 exercícios pra sexta."
    - assistant: "No primeiro, Bernoulli dá 4,4 m/s. No segundo, a perda de carga é 1,2 m."
    - user: "Valeu! Vou pra aula, depois a gente faz o resto."
    - assistant: "Boa aula!"
  - title: Margens ABNT
    hours_ago: 40
    repo: tcc
    unfinished: false
    messages:
    - user: "Ajusta as margens pro padrão ABNT."
    - tool: "latexmk -pdf tcc.tex"
    - assistant: "Pronto: 3 cm em cima e à esquerda, 2 cm nas outras."
  - title: Exchange application
    hours_ago: 61
    unfinished: true
    messages:
    - user: "Help with my motivation letter for the exchange in Delft."
    - clarify: "Which two courses there interest you most? The letter should name them."
  - hours_ago: 32
    unfinished: false
    messages:
    - user: "Resume esse vídeo de duas horas"
    - assistant: "Operation interrupted."
    - user: "deixa, não cai na prova"
  - hours_ago: 49
    unfinished: false
    messages:
    - user: "divide 187 reais por 4"
    - assistant: "R$ 46,75 para cada."

- name: database-administrator
  chats:
  - title: Replica lag
    hours_ago: 0.8
    unfinished: true
    messages:
    - user: "Replica is 40 minutes behind."
    - tool: "psql -f replication_status.sql"
    - assistant: "A reporting query was blocking replay."
    - user: "Killed it. Lag is still climbing."
    - call: "iostat -x 5"
  - title: Unused indexes
    hours_ago: 24
    unfinished: false
    messages:
    - user: "Drop the three unused indexes we agreed on."
    - todo: {"Confirm zero scans": completed, "Drop indexes": pending}
    - tool: "psql -f drop_unused.sql"
    - assistant: "All three are gone, freeing 18 GB."
  - title: Partition the audit table
    hours_ago: 42
    unfinished: true
    messages:
    - user: "Partition audit_log by month."
    - tool: "psql -f create_partitions.sql"
    - assistant: "The new table is filled and a trigger keeps it in sync. The swap needs a brief lock."
    - user: "Not in business hours. Sunday's window."
    - assistant: "Agreed."
  - hours_ago: 7
    unfinished: false
    messages:
    - user: "Does VACUUM FULL block reads?"
    - assistant: "Yes, it takes an exclusive lock. pg_repack avoids most of that."
  - title: Read-only role
    hours_ago: 16
    unfinished: false
    messages:
    - user: "Give analysts read-only access to the reporting schema."
    - tool: "psql -f grant_reporting.sql"
    - assistant: "Granted, including future tables. Let me know if they hit any errors."
  - title: Version 17 upgrade rehearsal
    hours_ago: 65
    unfinished: true
    messages:
    - user: "Rehearse the upgrade on the clone and time it."
    - tool: "pg_upgrade --check"
    - assistant: "The check refuses to go on because PostGIS is missing for 17, and I lack the rights to install it."

- name: podcast-producer
  chats:
  - title: Episode 41 show notes
    hours_ago: 50
    unfinished: false
    messages:
    - user: "Show notes and chapters from this transcript."
    - todo: {"Summary": completed, "Chapters": completed, "Links": completed}
    - assistant: "Everything's in ep41-notes.md. Shall I write a social post as well?"
  - title: Hum on the guest track
    hours_ago: 17
    unfinished: true
    messages:
    - user: "Remove the hum from the guest track of 42."
    - tool: "ffmpeg -i guest.wav -af afftdn=nr=30 clean.wav"
    - assistant: "Done, the hum is gone in clean.wav."
    - user: "So is half her voice, she sounds underwater."
  - hours_ago: 13
    unfinished: false
    messages:
    - user: "Loudness target for stereo podcasts?"
    - assistant: "About -16 LUFS, with peaks under -1 dBTP."
  - title: Interview prep
    profile: research
    hours_ago: 5
    unfinished: true
    messages:
    - user: "Read the guest's three essays and draft questions for Friday."
    - tool: "pdftotext essay1.pdf"
    - assistant: "Here are five questions from the first essay. The other two files are empty, so could you attach them again?"
  - title: Sponsor read
    hours_ago: 28
    unfinished: false
    messages:
    - user: "Trim this sponsor read to 30 seconds."
    - assistant: "It's now 74 words."
    - user: "Recorded. Talk tomorrow!"
    - assistant: "Bye for now."
  - title: Move the feed
    hours_ago: 62
    unfinished: true
    messages:
    - user: "Walk me through moving to the new host."
    - assistant: "Three stages: import, compare the episode IDs, redirect. Start the import and tell me when it's through; don't cancel the old host."
    - user: "Started, says 6 hours."
  - hours_ago: 38
    unfinished: false
    messages:
    - user: "3pm London in Chicago, in January?"
    - assistant: "9am."

- name: qa-automation
  repos:
    e2e: {changed: 5, unpushed: 0, merging: false}
    fixtures: {changed: 1, unpushed: 0, merging: false}
  chats:
  - title: Flaky checkout test
    profile: coder
    hours_ago: 21
    repo: e2e
    unfinished: true
    messages:
    - user: "Make checkout.spec stop flaking."
    - tool: "npx playwright test checkout --repeat-each 50"
    - assistant: "Replacing the sleeps took it from 11 failures in 50 to 3. Those three all time out in the address iframe."
  - title: Bug report wording
    hours_ago: 2
    unfinished: false
    messages:
    - user: "Title for a bug: upload still broken on Firefox, spinner never stops."
    - assistant: "Firefox: upload hangs with an endless spinner."
  - title: Fake customers
    profile: coder
    hours_ago: 9
    repo: fixtures
    unfinished: false
    messages:
    - user: "Generate 500 fake customers for today's demo."
    - tool: "node make-customers.js 500 > demo.json"
    - assistant: "They're in demo.json."
  - title: Accessibility sweep
    profile: coder
    hours_ago: 48
    repo: e2e
    unfinished: true
    messages:
    - user: "Add axe checks for every main page."
    - todo: {"Home": completed, "Search": completed, "Account": in_progress, "Checkout": pending}
    - user: "hang on, release is on fire, back after"
    - assistant: "Operation interrupted."
  - title: Run everything
    profile: coder
    hours_ago: 30
    repo: e2e
    unfinished: false
    messages:
    - user: "Run the full suite locally."
    - assistant: "Operation interrupted."
    - user: "CI already went green, no need."
    - assistant: "Okay."
  - title: Test plan for gift cards
    hours_ago: 6
    unfinished: true
    messages:
    - user: "Write the test plan for gift cards."
    - assistant: "Purchase and redemption have 22 cases. The spec says nothing on refunds, so that section is only a heading."
    - user: "Product owner is answering that tomorrow."
    - assistant: "Great."
  - hours_ago: 56
    unfinished: false
    messages:
    - user: "smoke vs sanity testing?"
    - assistant: "Smoke is broad and shallow on a new build; sanity is a narrow check after a change."

- name: family-tree-retiree
  chats:
  - title: Great-grandfather's crossing
    profile: research
    hours_ago: 29
    unfinished: true
    messages:
    - user: "I should like to find which ship my great-grandfather took in 1907."
    - assistant: "Two entries in your passenger lists fit. His birth village would settle it."
    - user: "My sister has the family Bible. I shall ask her on Sunday and let you know. Thank you very much."
    - assistant: "You're very welcome."
  - hours_ago: 3
    unfinished: false
    messages:
    - user: "What relation is my cousin's grandson to me?"
    - assistant: "Your first cousin twice removed."
  - title: Duplicate people in the tree
    hours_ago: 52
    unfinished: true
    messages:
    - user: "Please tidy the duplicates in my tree file."
    - tool: "python dedupe.py family.ged --dry-run"
    - clarify: "I found 31 sure matches and 9 doubtful ones. May I merge the 31 and show you the others one by one?"
  - title: Printer trouble
    hours_ago: 8
    unfinished: false
    messages:
    - user: "The chart will not print, it says error."
    - assistant: "Try choosing A4 in place of Letter."
    - user: "Out it came. Marvellous."
    - assistant: "Splendid. Is there anything else I can help with?"
  - title: Memoir for the grandchildren
    hours_ago: 20
    unfinished: true
    messages:
    - user: "I shall dictate my school years and you tidy them up."
    - assistant: "Ready when you are."
    - user: "We walked two miles each way, and in the winter of 1963 the"
    - assistant: "Your message broke off at the winter of 1963. What happened then?"
  - hours_ago: 46
    unfinished: false
    messages:
    - user: "What was a cordwainer?"
    - assistant: "A maker of new shoes, as opposed to a cobbler who mended them."

- name: go-services-shanghai
  repos:
    gateway: {changed: 8, unpushed: 0, merging: true}
    orders: {changed: 0, unpushed: 0, merging: false}
    tools: {changed: 2, unpushed: 0, merging: false}
  chats:
  - title: 合并发布分支
    profile: coder
    hours_ago: 18
    repo: gateway
    unfinished: true
    messages:
    - user: "把 release 分支合并进来。"
    - tool: "git merge release"
    - assistant: "router.go 有冲突，两边的超时时间不同。保留 3 秒还是 10 秒？"
  - title: 内存泄漏
    profile: coder
    hours_ago: 41
    repo: orders
    unfinished: true
    messages:
    - user: "订单服务的内存一直在涨。"
    - tool: "go tool pprof -top heap.out"
    - assistant: "一份快照看不出来，需要隔几个小时再抓一份做对比。"
    - user: "好，明天抓了发你。"
  - hours_ago: 1
    unfinished: false
    messages:
    - user: "从已关闭的 channel 读会怎样？"
    - assistant: "缓冲读完后立即返回零值，ok 为 false。"
  - title: Lint target
    profile: coder
    hours_ago: 5
    repo: tools
    unfinished: false
    messages:
    - user: "Add a lint target to the Makefile."
    - tool: "make lint"
    - assistant: "Added with a small config file, and it reports no problems."
  - title: 幂等下单
    profile: coder
    hours_ago: 26
    repo: orders
    unfinished: false
    messages:
    - user: "给下单接口加幂等处理。"
    - todo: {"加唯一索引": completed, "写测试": in_progress, "推送": pending}
    - tool: "go test ./... && git commit -am 'Idempotent create' && git push"
    - assistant: "测试全部通过，已推送。"
  - title: Queue design doc
    hours_ago: 10
    unfinished: true
    messages:
    - user: "Write the design doc for moving to a message queue."
    - assistant: "Background and goals are written."
    - user: "Good. Continue with failure modes and rollout."
    - assistant: "API call failed after 3 retries: the provider is overloaded."
  - hours_ago: 59
    unfinished: false
    messages:
    - user: "周末去杭州，推荐一条徒步路线"
    - assistant: "九溪到龙井村，大约两小时。需要推荐餐厅吗？"

- name: job-hunting-designer
  repos:
    portfolio: {changed: 1, unpushed: 0, merging: false}
  chats:
  - title: Transit app case study
    hours_ago: 37
    unfinished: true
    messages:
    - user: "Turn my notes into a case study: problem, research, design, outcome."
    - assistant: "Problem and research are drafted at 400 words."
    - user: "ok that's enough for one night"
    - assistant: "Good progress. Rest up."
  - title: Thank-you note
    hours_ago: 4
    unfinished: false
    messages:
    - user: "Thank-you note after today's interview."
    - assistant: "Thank you for the conversation today. I enjoyed the critique and look forward to the next steps."
  - title: Take-home exercise
    hours_ago: 1.5
    unfinished: true
    messages:
    - user: "Take-home is due Monday: redesign a parcel locker flow. Help me plan and work through it."
    - todo: {"List assumptions": completed, "Map current flow": in_progress, "Sketch options": pending, "Write rationale": pending}
    - assistant: "Assumptions are listed. What happens today when the code doesn't scan?"
  - title: Favicon
    profile: coder
    hours_ago: 22
    repo: portfolio
    unfinished: false
    messages:
    - user: "Use logo.svg as the favicon."
    - tool: "git commit -am 'Favicon' && git push"
    - assistant: "Deployed. You may need a hard refresh to see it."
  - title: Cover letter for the agency
    hours_ago: 47
    unfinished: false
    messages:
    - user: "Cover letter for this agency role."
    - assistant: "Which project would you like to lead with?"
    - user: "Scratch that, the posting just closed."
  - title: Custom domain
    profile: coder
    hours_ago: 55
    repo: portfolio
    unfinished: true
    messages:
    - user: "Put the portfolio on my own domain with HTTPS."
    - assistant: "The site side is configured. Add the CNAME at your registrar, then come back so I can turn on HTTPS."
  - hours_ago: 15
    unfinished: false
    messages:
    - user: "contrast of #767676 on white?"
    - assistant: "4.54 to 1, just passing AA."

- name: astronomy-grad
  repos:
    lightcurves: {changed: 4, unpushed: 2, merging: false}
  chats:
  - title: Transit fit
    profile: research
    hours_ago: 13
    repo: lightcurves
    unfinished: true
    messages:
    - user: "Fit the transit and give me the radius with error bars."
    - tool: "python fit.py --steps 5000"
    - assistant: "The chains haven't mixed, R-hat is 1.4. I started a 50,000 step run in the background."
  - title: Time conversion helper
    profile: coder
    hours_ago: 35
    repo: lightcurves
    unfinished: false
    messages:
    - user: "Add a helper converting JD to BJD."
    - tool: "pytest tests/test_time.py && git commit -am 'BJD helper'"
    - assistant: "Added and committed; it matches the reference values to a millisecond."
  - title: Telescope proposal
    profile: research
    hours_ago: 58
    unfinished: true
    messages:
    - user: "The science case is 3 pages and the limit is 2."
    - assistant: "I cut it to two and a half. The other half page has to come from either figure 2 or the target list."
    - user: "Hmm. Advisor's call, I see her Thursday."
  - hours_ago: 2
    unfinished: false
    messages:
    - user: "LaTeX for the sun symbol?"
    - assistant: "Use the odot command as a subscript."
  - title: Lab marking rubric
    hours_ago: 19
    unfinished: false
    messages:
    - user: "Ten point rubric for the parallax lab."
    - assistant: "Method 3, measurements 3, uncertainty 2, discussion 2. Want descriptors for each?"
    - user: "nah that's plenty"
  - title: Catalogue crossmatch
    profile: research
    hours_ago: 44
    unfinished: true
    messages:
    - user: "Crossmatch my 2,000 targets against the catalogue and flag binaries."
    - call: "python crossmatch.py targets.csv"

- name: school-it-admin
  chats:
  - title: Library Wi-Fi
    hours_ago: 26
    unfinished: true
    messages:
    - user: "Library Wi-Fi dies every lunchtime."
    - tool: "grep -i 'no free leases' dhcp.log"
    - assistant: "It isn't DHCP. Run a channel scan there at 12:30 and send me the result."
  - title: New starter accounts
    hours_ago: 5
    unfinished: false
    messages:
    - user: "Create accounts for the 12 pupils in this CSV."
    - todo: {"Validate CSV": in_progress, "Create accounts": pending, "Add to groups": pending}
    - tool: "pwsh New-Pupils.ps1 starters.csv"
    - assistant: "All 12 exist and are in their year groups."
  - title: Laptop reimaging
    hours_ago: 49
    unfinished: true
    messages:
    - user: "Push the new image to trolleys A, B and C."
    - tool: "pwsh Deploy.ps1 -Trolley A,B,C"
    - assistant: "A and B took the image. All 30 laptops in C were switched off."
    - user: "Typical. I'll plug it in and we'll go again."
  - hours_ago: 3
    unfinished: false
    messages:
    - user: "force group policy refresh command"
    - assistant: "gpupdate /force"
  - title: Outage notice
    hours_ago: 31
    unfinished: false
    messages:
    - user: "Tell staff printing is down for the next hour."
    - assistant: "Printing is unavailable until 11:00. We're working on it and will update you shortly."
  - title: Asset register
    hours_ago: 8
    unfinished: true
    messages:
    - user: "Merge these two asset spreadsheets for the audit."
    - tool: "python merge_assets.py"
    - clarify: "47 serial numbers appear in both with different rooms. Which sheet is newer?"
  - title: Projector quotes
    profile: research
    hours_ago: 68
    unfinished: true
    messages:
    - user: "Make the case for replacing 14 projectors with screens."
    - assistant: "I have the outline and lamp costs."
    - user: "Now add a five year comparison table"
  - hours_ago: 53
    unfinished: false
    messages:
    - user: "Max length for a Cat6 run?"
    - assistant: "100 metres at gigabit speed."

- name: freelance-translator
  chats:
  - title: Manuale della caldaia
    hours_ago: 6
    unfinished: true
    messages:
    - user: "Rivedi la mia traduzione del manuale, 40 pagine."
    - assistant: "Fino a pagina 25 ho segnato 14 correzioni."
    - user: "Ottimo. Pausa pranzo, poi finiamo."
    - assistant: "Buon appetito!"
  - hours_ago: 2.5
    unfinished: false
    messages:
    - user: "English for 'lasciare le cose a metà'?"
    - assistant: "To leave things half done, or to leave loose ends."
  - title: Glossary extraction
    hours_ago: 32
    unfinished: false
    messages:
    - user: "Extract a glossary from this translation memory."
    - tool: "python terms.py client.tmx"
    - assistant: "glossary.csv has 212 pairs. I can also export TBX if that's ever useful."
  - title: The pun in chapter 3
    hours_ago: 54
    unfinished: true
    messages:
    - user: "The chapter turns on 'pesca' meaning both peach and fishing. I need an English equivalent."
    - assistant: "Perhaps perch, as both fish and seat?"
    - user: "Close, but the orchard has to stay. Not there yet. Keep this open."
  - title: Sollecito fattura
    hours_ago: 24
    unfinished: false
    messages:
    - user: "Scrivi un sollecito gentile per la fattura 18."
    - assistant: "Gentile cliente, la fattura 18 risulta ancora in sospeso. Potrebbe indicarmi la data del pagamento?"
  - title: Subtitle timing
    hours_ago: 43
    unfinished: true
    messages:
    - user: "Fix subtitles over 17 characters a second, delivery is Friday."
    - todo: {"Find fast cues": completed, "Retime": completed, "Shorten the 23 that cannot be retimed": pending}
    - tool: "python retime.py film.srt"
    - assistant: "Retiming handled 61 of the 84."

- name: django-agency-contractor
  repos:
    museum: {changed: 0, unpushed: 0, merging: false}
    brewery: {changed: 11, unpushed: 0, merging: false}
    florist: {changed: 3, unpushed: 0, merging: false}
  chats:
  - title: Django 5 upgrade
    profile: coder
    hours_ago: 45
    repo: brewery
    unfinished: true
    messages:
    - user: "Upgrade the brewery site to Django 5."
    - todo: {"Bump dependencies": completed, "Fix deprecations": completed, "Run tests": completed}
    - tool: "python manage.py test"
    - assistant: "Tests ran: 140 pass, 9 fail, all in the old timezone code."
  - title: Ticketing review comments
    profile: coder
    hours_ago: 8
    repo: museum
    unfinished: true
    messages:
    - user: "Address the review comments on the ticketing PR."
    - tool: "git commit -am 'Review fixes' && git push"
    - assistant: "The five small ones are pushed. The double-booking race they raised needs real locking, which I haven't attempted."
  - title: Opening hours
    profile: coder
    hours_ago: 3
    repo: florist
    unfinished: false
    messages:
    - user: "Change Saturday closing to 4pm everywhere."
    - tool: "rg -l '5pm' templates | xargs sed -i 's/5pm/4pm/'"
    - assistant: "Updated in three templates."
    - user: "Cheers, I'll ship it from here."
  - hours_ago: 20
    unfinished: false
    messages:
    - user: "select_related or prefetch_related for many-to-many?"
    - assistant: "prefetch_related."
  - title: Estimate for the climbing gym
    hours_ago: 28
    unfinished: true
    messages:
    - user: "Break this brief into an estimate I can send."
    - assistant: "It comes to 19 days without the membership import, which could be one day or ten."
    - user: "I've asked for a sample file. We'll finalise when it arrives."
    - assistant: "Makes sense."
  - title: Gallery 500 error
    profile: coder
    hours_ago: 64
    repo: museum
    unfinished: false
    messages:
    - user: "Gallery page is throwing a 500!"
    - tool: "python manage.py test gallery && git commit -am 'Handle missing image' && git push"
    - assistant: "It failed on an exhibit with no image. Fixed, deployed and covered by a test."
  - hours_ago: 37
    unfinished: false
    messages:
    - user: "Total my hours: 3.5, 6, 2.25, 7"
    - assistant: "18.75 hours."

- name: allotment-and-workshop
  chats:
  - title: Crop rotation
    hours_ago: 40
    unfinished: true
    messages:
    - user: "Plan next year's six beds."
    - assistant: "I need the bed sizes and what grew in each."
    - user: "I'll measure up when the rain stops."
    - assistant: "No rush."
  - hours_ago: 6
    unfinished: false
    messages:
    - user: "When does garlic go in?"
    - assistant: "October or November, before the ground freezes. Are you growing hardneck or softneck?"
  - title: Cold frame cut list
    hours_ago: 16
    unfinished: true
    messages:
    - user: "Cut list for a cold frame under an old 90 by 60 window."
    - assistant: "Here's the list, from four 2.4 m boards."
    - user: "Your side pieces add up to more than the boards. Check it again."
    - assistant: "Operation interrupted."
  - title: Blunt plane
    hours_ago: 27
    unfinished: false
    messages:
    - user: "My plane keeps tearing the oak."
    - assistant: "Hone it, and set the chipbreaker half a millimetre from the edge."
    - user: "Like glass now."
  - title: Seed inventory
    hours_ago: 63
    unfinished: true
    messages:
    - user: "Make a sowing calendar from these photos of my seed packets. This is the first of two tins."
    - tool: "python read_packets.py tin1/"
    - assistant: "Nineteen packets are on the calendar. Ready for the second tin."
  - hours_ago: 51
    unfinished: false
    messages:
    - user: "litres of compost for 1.2 x 2.4 m at 5 cm"
    - assistant: "144 litres."

- name: product-manager-planning
  chats:
  - title: Bulk export spec
    hours_ago: 4
    unfinished: true
    messages:
    - user: "Draft the spec for bulk export."
    - todo: {"Problem": completed, "User stories": completed, "Edge cases": in_progress, "Success metrics": pending}
    - assistant: "The first half is in export-spec.md."
    - user: "meeting, brb"
  - title: Meeting actions
    hours_ago: 2
    unfinished: false
    messages:
    - user: "Pull the action items out of these notes."
    - assistant: "TODO: design to update mocks, legal to review terms, support to collect examples."
    - user: "Pasted in the tracker, ta."
  - title: Survey themes
    profile: research
    hours_ago: 30
    unfinished: true
    messages:
    - user: "Theme the 900 survey answers and count each theme."
    - tool: "python sample.py survey.csv 100"
    - assistant: "A sample of 100 gives seven themes. Look them over, and I'll classify the full set against them."
  - hours_ago: 23
    unfinished: false
    messages:
    - user: "What's the C in RICE?"
    - assistant: "Confidence."
  - title: Activation dip
    profile: research
    hours_ago: 52
    unfinished: true
    messages:
    - user: "Activation fell 8 points last week and leadership wants a reason."
    - tool: "python funnel.py --by platform"
    - assistant: "The whole drop is on Android, starting Tuesday. Whether it's real or lost tracking is an open question."
  - title: Offsite icebreaker
    hours_ago: 47
    unfinished: false
    messages:
    - user: "One icebreaker that isn't awful."
    - assistant: "What's the oldest thing you still use every day?"
  - title: All-hands slides
    hours_ago: 69
    unfinished: false
    messages:
    - user: "Make five slides for the all-hands."
    - todo: {"Outline": completed, "Slides": in_progress}
    - user: "My slot got cut, bin it."
    - assistant: "Operation interrupted."

- name: compiler-hobbyist
  repos:
    lang: {changed: 6, unpushed: 9, merging: false}
    puzzles: {changed: 2, unpushed: 0, merging: false}
  chats:
  - title: Closures
    profile: coder
    hours_ago: 1
    repo: lang
    unfinished: true
    messages:
    - user: "Let's implement closures."
    - todo: {"Resolve upvalues": completed, "Emit closure op": completed, "Close on scope exit": in_progress}
    - call: "make test"
  - title: String escapes
    profile: coder
    hours_ago: 48
    repo: lang
    unfinished: false
    messages:
    - user: "Support newline and tab escapes in strings."
    - tool: "make test && git commit -am 'String escapes'"
    - assistant: "Both work and are committed. Unicode escapes would be a natural next step if you ever want them."
  - title: GC segfault
    profile: coder
    hours_ago: 25
    repo: lang
    unfinished: true
    messages:
    - user: "Stress mode segfaults."
    - tool: "valgrind ./lang --gc-stress tests/concat.l"
    - assistant: "Something frees a string during concatenation. I switched the collector off so you can keep working, but that only hides it."
    - user: "fine for now, don't let me forget"
  - title: Day 14 puzzle
    profile: coder
    hours_ago: 10
    repo: puzzles
    unfinished: false
    messages:
    - user: "Why's my part two so slow?"
    - assistant: "The states repeat, so detect the cycle and skip ahead."
    - user: "Gold star!"
  - title: Type inference lessons
    profile: research
    hours_ago: 66
    unfinished: true
    messages:
    - user: "Teach me Hindley-Milner in four parts with exercises."
    - assistant: "Part one is unification. Exercise: unify (a -> int) with (bool -> b)."
    - user: "a=bool, b=int. I'll take part two another evening."
    - assistant: "Correct."
  - hours_ago: 33
    unfinished: false
    messages:
    - user: "Is signed overflow undefined in C?"
    - assistant: "Yes; unsigned arithmetic wraps."

- name: charity-coordinator
  chats:
  - title: Community garden grant
    hours_ago: 22
    unfinished: true
    messages:
    - user: "The grant form has seven questions and closes on the 15th."
    - assistant: "I've answered one to five from last year's report. Six and seven need this year's volunteer numbers."
    - user: "Thanks so much, that's a huge help!"
    - assistant: "My pleasure."
  - title: Newsletter
    hours_ago: 7
    unfinished: false
    messages:
    - user: "Put the newsletter together from these three updates."
    - todo: {"Write intro": completed, "Edit updates": in_progress, "Export": pending}
    - tool: "pandoc news.md -o news.html"
    - assistant: "news.html is ready to paste into your mailer."
    - user: "It's gone out."
  - title: Duplicate supporters
    hours_ago: 57
    unfinished: true
    messages:
    - user: "Clean up the supporter list before the winter mailing."
    - tool: "python clean.py supporters.csv"
    - clarify: "Should couples at one address get one letter or two?"
  - hours_ago: 1
    unfinished: false
    messages:
    - user: "Tea bags for 60 people?"
    - assistant: "Allow 100."
  - title: Saturday rota
    hours_ago: 10
    unfinished: true
    messages:
    - user: "Fill the stall rota from these replies."
    - assistant: "Mornings are covered. Nobody can do 2 to 4."
    - user: "I'll ring round and then we can print it."
  - hours_ago: 35
    unfinished: false
    messages:
    - user: "Make a poem for our retiring treasurer"
    - assistant: "For twenty years you kept the books, and gave our spending sternest looks. Shall I add another verse?"
    - user: "Ha, no, that fits the card exactly."

- name: robotics-lab-seoul
  repos:
    rover: {changed: 5, unpushed: 1, merging: false}
    lab-wiki: {changed: 1, unpushed: 0, merging: false}
  chats:
  - title: 오도메트리 드리프트
    profile: coder
    hours_ago: 14
    repo: rover
    unfinished: true
    messages:
    - user: "직진만 해도 로봇 위치가 왼쪽으로 틀어져."
    - tool: "python calibrate_wheels.py"
    - assistant: "바퀴 반지름을 보정했습니다."
    - user: "아직도 10미터에 40센티 틀어져. 배터리 다 돼서 내일 이어서 하자."
    - assistant: "네, 내일은 IMU 바이어스부터 보겠습니다."
  - hours_ago: 3
    unfinished: false
    messages:
    - user: "ROS 쿼터니언 순서가 뭐야?"
    - assistant: "x, y, z, w 순서입니다. 더 궁금한 점 있으신가요?"
  - title: Port launch files
    profile: coder
    hours_ago: 39
    repo: rover
    unfinished: true
    messages:
    - user: "Port the launch files to ROS 2."
    - todo: {"Drivers": completed, "Navigation": in_progress, "Simulation": pending}
    - tool: "colcon build"
    - assistant: "Operation interrupted."
  - title: Charger instructions
    hours_ago: 20
    repo: lab-wiki
    unfinished: false
    messages:
    - user: "Add a line to the wiki that packs charge at 2 A maximum."
    - tool: "echo 'Charge at 2 A maximum.' >> batteries.md"
    - assistant: "Added to the batteries page."
  - title: Related work
    profile: research
    hours_ago: 61
    unfinished: true
    messages:
    - user: "Write related work from my 20 saved papers."
    - assistant: "I covered the twelve I could open. The remaining eight are links without PDFs, including the two closest to your method."
  - title: Bag file size
    profile: coder
    hours_ago: 45
    repo: rover
    unfinished: false
    messages:
    - user: "Why is this bag 30 GB?"
    - tool: "ros2 bag info run7"
    - assistant: "Raw camera images make up 97% of it."
    - user: "아 그렇구나, 고마워"

- name: trip-to-patagonia
  chats:
  - title: Three week itinerary
    profile: research
    hours_ago: 31
    unfinished: true
    messages:
    - user: "Plan 21 days in Patagonia by bus."
    - assistant: "Days 1 to 12 cover Puerto Natales and El Chaltén. For the last nine, north to Bariloche or south to Ushuaia?"
    - user: "Ooh. Need to ask my partner."
  - hours_ago: 2
    unfinished: false
    messages:
    - user: "What plugs does Chile use?"
    - assistant: "Types C and L, 220 volts."
  - title: Packing weight
    hours_ago: 9
    unfinished: true
    messages:
    - user: "Get my pack under 11 kg. Here's the list."
    - tool: "python weigh.py gear.csv"
    - assistant: "It's 12.6 kg after the obvious cuts, and the tent and stove have no weights entered. Put those on a scale and we'll do another pass."
  - title: Out of office
    hours_ago: 26
    unfinished: false
    messages:
    - user: "Out of office for three weeks."
    - assistant: "I'm away until 4 February and will get back to you when I return."
  - title: Car hire
    profile: research
    hours_ago: 56
    unfinished: false
    messages:
    - user: "Compare car hire for crossing the border."
    - todo: {"Find firms": in_progress, "Compare permits": pending}
    - assistant: "Operation interrupted."
    - user: "We've decided on buses, ignore."
    - assistant: "Will do."
  - title: Flight change claim
    hours_ago: 49
    unfinished: true
    messages:
    - user: "The airline moved our flight and now we miss the connection. Write to them."
    - clarify: "Do you want rebooking on the earlier flight or a refund?"
  - hours_ago: 18
    unfinished: false
    messages:
    - user: "Spanish for 'is there room for two tonight'"
    - assistant: "¿Hay lugar para dos esta noche?"

- name: data-platform-migration
  repos:
    dags: {changed: 0, unpushed: 0, merging: false}
    spark-jobs: {changed: 4, unpushed: 0, merging: false}
    scratch: {changed: 17, unpushed: 0, merging: false}
  chats:
  - title: Cron jobs to Airflow
    profile: coder
    hours_ago: 27
    repo: dags
    unfinished: true
    messages:
    - user: "Move the eight cron jobs into Airflow."
    - tool: "git commit -am 'Port five jobs' && git push"
    - assistant: "Five are ported and pushed. The three that use the shared drive are where they were."
    - user: "Good place to stop."
  - title: Skewed join
    profile: coder
    hours_ago: 5
    repo: spark-jobs
    unfinished: true
    messages:
    - user: "One task in the clicks join takes an hour. Salt the key and compare the outputs."
    - todo: {"Salt the key": completed, "Benchmark": in_progress, "Compare outputs": pending}
    - call: "spark-submit clicks.py --date yesterday"
  - title: Peek at a parquet file
    profile: coder
    hours_ago: 1
    repo: scratch
    unfinished: false
    messages:
    - user: "How many rows in sample.parquet?"
    - tool: "duckdb -c 'select count(*) from read_parquet(\"sample.parquet\")'"
    - assistant: "1,204,331."
  - title: Nightly load failed
    profile: coder
    hours_ago: 33
    repo: dags
    unfinished: false
    messages:
    - user: "Nightly load failed again, third time."
    - tool: "airflow tasks test nightly load"
    - assistant: "The vendor renamed a column. I fixed the mapping, pushed, and reran all three nights successfully."
  - title: Retention policy
    hours_ago: 50
    unfinished: true
    messages:
    - user: "Delete raw events older than two years."
    - tool: "python expire.py --dry-run"
    - assistant: "The dry run lists 14 TB, and one dashboard reads from it. Nothing is deleted; I'm waiting for your go-ahead."
  - hours_ago: 12
    unfinished: false
    messages:
    - user: "coalesce vs repartition"
    - assistant: "coalesce merges partitions without a full shuffle; repartition shuffles and balances. Want an example?"
  - title: Schema contract
    hours_ago: 70
    unfinished: true
    messages:
    - user: "Draft a data contract with the mobile team."
    - assistant: "Here's a first draft covering ownership and breaking changes."
    - user: "The freshness part is all wrong. I'll mark it up and send it back to you."
    - assistant: "Looking forward to it."
  - hours_ago: 42
    unfinished: false
    messages:
    - user: "epoch 1700000000 in UTC"
    - assistant: "14 November 2023, 22:13:20."

- name: choir-arranger
  repos:
    scores: {changed: 2, unpushed: 0, merging: false}
  chats:
  - title: Four-part arrangement
    hours_ago: 43
    repo: scores
    unfinished: true
    messages:
    - user: "Arrange Shenandoah for SATB, three verses."
    - tool: "lilypond shenandoah.ly"
    - assistant: "Verses one and two are engraved. Verse three is only melody so far, since you mentioned wanting a key change."
  - title: Transpose the carol
    hours_ago: 6
    repo: scores
    unfinished: false
    messages:
    - user: "Take the carol down a tone for tonight."
    - tool: "lilypond carol.ly"
    - assistant: "carol.pdf is now in F."
    - user: "Printed, thanks."
  - hours_ago: 11
    unfinished: false
    messages:
    - user: "Why is Schubert's eighth called the Unfinished?"
    - assistant: "He completed two movements, sketched a third and never came back to it."
  - title: Programmtexte
    hours_ago: 19
    unfinished: true
    messages:
    - user: "Ich brauche Programmtexte für alle sieben Stücke."
    - assistant: "Hier sind Bruckner und Rheinberger."
    - user: "Schön. Jetzt die anderen fünf, etwas kürzer."
  - title: Rehearsal tracks
    hours_ago: 3
    repo: scores
    unfinished: true
    messages:
    - user: "Export a practice MP3 for each voice."
    - tool: "make tracks"
    - assistant: "All four are exported."
    - user: "The tenor file is silent."
    - assistant: "Sorry about that. It's probably the MIDI channel; let me check."
  - hours_ago: 64
    unfinished: false
    messages:
    - user: "Comfortable top note for amateur altos?"
    - assistant: "Around C5 or D5."

- name: law-student-finals
  chats:
  - title: Contract flashcards
    hours_ago: 24
    unfinished: true
    messages:
    - user: "Make flashcards from my ten weeks of contract notes."
    - todo: {"Weeks 1-4": completed, "Weeks 5-7": in_progress, "Weeks 8-10": pending}
    - tool: "python cards.py notes/week5.md"
    - assistant: "There are 96 cards so far, through week five."
  - hours_ago: 0.6
    unfinished: false
    messages:
    - user: "ratio vs obiter in one line"
    - assistant: "Ratio is the reasoning the decision needs and binds; obiter is the rest and only persuades."
  - title: Moot skeleton
    profile: research
    hours_ago: 46
    unfinished: true
    messages:
    - user: "Attack my skeleton argument like the other side would."
    - assistant: "Ground two rests on a case that was later doubted."
    - user: "oh no. ok I need a different authority, library first then we redo ground two"
    - assistant: "Bring what you find."
  - title: Practice answer
    hours_ago: 8
    unfinished: false
    messages:
    - user: "Rough grade for this timed negligence answer? Not rewriting it, just curious."
    - assistant: "A solid upper second; causation was thin. Fancy trying another?"
  - title: Essay citations
    hours_ago: 54
    unfinished: false
    messages:
    - user: "Put my footnotes in OSCOLA."
    - assistant: "All done except note 12, which lacks a page number."
    - user: "found it myself, submitted!"
    - assistant: "Congratulations."
  - title: Revision timetable
    hours_ago: 15
    unfinished: true
    messages:
    - user: "Build me a revision timetable for four exams."
    - assistant: "Give me the exam dates and your work shifts and I'll lay it out."
    - user: "dates come out tomorrow apparently"

- name: desktop-app-maintainer
  repos:
    editor: {changed: 10, unpushed: 3, merging: true}
    packaging: {changed: 2, unpushed: 0, merging: false}
    locales: {changed: 1, unpushed: 0, merging: false}
  chats:
  - title: Merge the tabs branch
    profile: coder
    hours_ago: 12
    repo: editor
    unfinished: true
    messages:
    - user: "Merge the tabs branch."
    - tool: "git merge tabs"
    - assistant: "The window code is reconciled. Both branches rewrote settings storage, and that file has conflict markers in it."
  - title: Сборка под Windows
    profile: coder
    hours_ago: 36
    repo: packaging
    unfinished: true
    messages:
    - user: "Установщик под Windows не собирается."
    - tool: "npm run dist:win"
    - assistant: "Ошибку с путями исправил, но теперь падает сборка нативного модуля. Попробовать более старую версию?"
  - title: Polish strings
    profile: coder
    hours_ago: 4
    repo: locales
    unfinished: false
    messages:
    - user: "Sort the keys in pl.json."
    - tool: "jq -S . pl.json | sponge pl.json"
    - assistant: "Sorted; no values changed."
  - profile: coder
    hours_ago: 9
    repo: editor
    unfinished: false
    messages:
    - user: "What Electron version are we on?"
    - tool: "npm ls electron"
    - assistant: "31.2.0."
  - title: Spellcheck memory use
    profile: coder
    hours_ago: 58
    unfinished: true
    messages:
    - user: "Users say spellcheck eats 1 GB."
    - assistant: "Every window loads every dictionary. One shared worker would solve it, and I've outlined the change in four steps."
    - user: "Yes, let's do exactly that once tabs are in."
    - assistant: "Deal."
  - title: Rewrite in Tauri
    profile: research
    hours_ago: 29
    unfinished: false
    messages:
    - user: "Should I rewrite it in Tauri?"
    - assistant: "You'd lose three native modules and several months."
    - user: "Right, staying put."
  - hours_ago: 51
    unfinished: false
    messages:
    - user: "Как отменить последний коммит, сохранив изменения?"
    - assistant: "git reset --soft HEAD~1"
