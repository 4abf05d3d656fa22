# Held-out scenarios for the chat ranking. The chats are invented and model-labelled.
# Never tune on them: to study their misses, first move them to the tuning set and write new ones.

- name: beekeeper-sideline
  chats:
  - title: Honey jar labels
    hours_ago: 41
    unfinished: true
    messages:
    - user: "Lay out labels for the spring, lime and heather honey, 21 to a sheet."
    - tool: "typst compile labels.typ"
    - assistant: "labels.pdf has all three designs."
    - user: "Did a test sheet and the bottom row prints across the gap between stickers"
  - hours_ago: 7
    unfinished: false
    messages:
    - user: "2:1 syrup, how much water for 6 kg of sugar"
    - assistant: "Three litres, warm but not boiling."
  - title: Hive notebook to spreadsheet
    hours_ago: 5
    unfinished: true
    messages:
    - user: "Type up my inspection notebook, one tab per hive. There are nine hives."
    - todo: {"Hives 1-3": completed, "Hives 4-6": in_progress, "Hives 7-9": pending}
    - tool: "python pages_to_sheet.py notebook/ --hive 4"
    - assistant: "Hive 4 is in. A few of the June dates are under propolis, so I put those in brackets."
  - title: Swarm in next door's hedge
    hours_ago: 30
    unfinished: false
    messages:
    - user: "Swarm in the neighbour's hedge, chest height, I only have a cardboard box. Quick!"
    - assistant: "Veil on, box underneath, one sharp shake. Then turn it over on a sheet with one edge propped. Are they walking in?"
    - user: "Marching in like they own it"
    - assistant: "Then you have the queen."
  - title: Wax melter
    profile: research
    hours_ago: 62
    unfinished: false
    messages:
    - user: "Do solar wax melters work this far north?"
    - assistant: "From about May to August, in a sheltered spot. I can sketch a simple one if you fancy building it."
  - title: Talk for the association
    hours_ago: 22
    unfinished: true
    messages:
    - user: "I've been roped into 30 minutes on queen rearing next month."
    - assistant: "You could follow one queen from graft to first eggs, or build it around your three worst mistakes. Which is more you?"
    - user: "The mistakes, obviously. There are photos on the old phone if I can get it to charge."
    - assistant: "Those would make it."

- name: ios-transit-contractor
  repos:
    timetable: {changed: 6, unpushed: 0, merging: false}
    design-tokens: {changed: 0, unpushed: 0, merging: false}
  chats:
  - title: Strict concurrency
    profile: coder
    hours_ago: 17
    repo: timetable
    unfinished: true
    messages:
    - user: "Turn on strict concurrency and get it building without warnings."
    - tool: "xcodebuild -scheme Timetable build"
    - assistant: "212 warnings have become 38, nearly all from the location manager singleton."
  - title: Dark mode line colours
    profile: coder
    hours_ago: 44
    repo: design-tokens
    unfinished: false
    messages:
    - user: "The tram line colours vanish in dark mode."
    - todo: {"Add dark variants": completed, "Regenerate catalog": in_progress, "Tag release": pending}
    - tool: "make catalog && git commit -am 'Dark lines' && git tag 2.3.1 && git push --follow-tags"
    - assistant: "Each line has a dark variant, released as 2.3.1."
  - hours_ago: 3
    unfinished: false
    messages:
    - user: "how long does a TestFlight build last"
    - assistant: "90 days from upload."
  - title: Lock screen countdown
    profile: coder
    hours_ago: 56
    repo: timetable
    unfinished: true
    messages:
    - user: "Show the next departure as a Live Activity."
    - tool: "xcodebuild -scheme TimetableWidgets build"
    - assistant: "It looks right in the simulator, on hard-coded times. Real updates need a push key from the client's developer account."
    - user: "lol that'll take them a week. asking now"
  - title: Signing error
    profile: coder
    hours_ago: 21
    repo: timetable
    unfinished: false
    messages:
    - user: "No profiles for the widget target were found. Why today of all days"
    - tool: "security find-identity -v -p codesigning"
    - assistant: "Your development certificate expired last night. Renew it under Accounts in Xcode."
    - user: "builds"
  - title: VoiceOver on the departure board
    profile: coder
    hours_ago: 8
    repo: timetable
    unfinished: true
    messages:
    - user: "VoiceOver reads every cell separately, it takes forever."
    - clarify: "Should each row be read as line, destination, minutes, or minutes first? It decides how I group them."
  - hours_ago: 65
    unfinished: false
    messages:
    - user: "Swift, drop the nils from an array"
    - assistant: "array.compactMap { $0 }"

- name: fontanero-autonomo
  chats:
  - title: Presupuesto del baño del tercero
    hours_ago: 9
    unfinished: true
    messages:
    - user: "Hazme el presupuesto para cambiar bañera por plato de ducha, con mampara."
    - assistant: "Mano de obra, desescombro y plato suman 1.340 €. La línea de la mampara va sin precio porque no sale en la tarifa que me pasaste."
    - user: "El del almacén no me lo coge. Luego te digo."
  - hours_ago: 26
    unfinished: false
    messages:
    - user: "tres cuartos de pulgada en cobre qué es"
    - assistant: "Lo habitual es tubo de 22 mm."
  - title: Cartel para el portal
    hours_ago: 52
    unfinished: false
    messages:
    - user: "Un cartel para el portal: hoy corto el agua de 9 a 12 para terminar la bajante."
    - assistant: "Estimados vecinos: hoy no habrá agua de 9:00 a 12:00 por trabajos pendientes en la bajante."
    - user: "Pegado en el ascensor."
  - title: Albaranes de octubre
    hours_ago: 47
    unfinished: true
    messages:
    - user: "Pásame a una hoja todos estos albaranes, por obra."
    - todo: {"Leer las fotos": completed, "Agrupar por obra": in_progress, "Sacar totales": pending}
    - call: "python agrupar.py albaranes/"
  - title: Golpes en la tubería
    hours_ago: 28
    unfinished: true
    messages:
    - user: "En un chalet suenan golpes al cerrar los grifos."
    - assistant: "Parece golpe de ariete. Pon un amortiguador junto a la lavadora."
    - user: "Puesto y sigue igual, y ahora dicen que también de madrugada sin abrir nada."
    - assistant: "Eso apunta a la presión de la red. ¿Cuánto marca el manómetro por la noche?"
  - title: Message for an English client
    hours_ago: 4
    unfinished: false
    messages:
    - user: "Dile en inglés que llego media hora tarde"
    - assistant: "Sorry, I'm running about 30 minutes late. ¿Lo quieres más formal?"

- name: gis-county-planner
  repos:
    parcels: {changed: 3, unpushed: 1, merging: false}
    webmap: {changed: 2, unpushed: 0, merging: false}
  chats:
  - title: Flood overlay
    profile: research
    hours_ago: 51
    repo: parcels
    unfinished: true
    messages:
    - user: "Which parcels fall in the revised floodplain? The board packet needs the list."
    - tool: "python overlay.py --layer flood_revised"
    - assistant: "I get 1,118, but 260 parcels were skipped for invalid geometry and most of them are on the river. I wouldn't hand that number out."
  - title: Legend order
    profile: coder
    hours_ago: 12
    repo: webmap
    unfinished: false
    messages:
    - user: "Put residential above commercial in the legend."
    - tool: "npm run build"
    - assistant: "Residential is now listed first."
  - hours_ago: 37
    unfinished: false
    messages:
    - user: "acres in 52,000 sq ft"
    - assistant: "About 1.19."
  - title: Sidewalk gaps near schools
    profile: coder
    hours_ago: 2
    repo: parcels
    unfinished: true
    messages:
    - user: "Map missing sidewalk within half a mile of each school."
    - todo: {"Walksheds": completed, "Subtract sidewalks": in_progress, "Map per school": pending}
    - tool: "python walksheds.py"
    - user: "counter's got a line, give me a bit"
    - assistant: "Operation interrupted."
  - title: Layer in the ocean
    hours_ago: 59
    unfinished: false
    messages:
    - user: "My zoning layer is showing up off the coast of Africa."
    - assistant: "It's been assigned the wrong projection. Set it to your State Plane zone without reprojecting."
    - user: "And we're back in Ohio."
  - title: Backyard cottage memo
    hours_ago: 25
    unfinished: true
    messages:
    - user: "Staff memo on allowing backyard cottages: background, peer counties, recommendation."
    - assistant: "I've written the background and the peer comparison. The recommendation is your call: owner occupancy required, or not?"
  - title: Hearing notice
    hours_ago: 19
    unfinished: false
    messages:
    - user: "Notice that the variance hearing is continued to next month."
    - assistant: "The hearing on variance 24-117 has been postponed and will resume at the March 12 meeting."

- name: amateur-triathlete-club
  chats:
  - title: Club time trial results
    hours_ago: 45
    unfinished: false
    messages:
    - user: "Sort last night's times and split them by age group."
    - tool: "python results.py tt.csv"
    - assistant: "results.pdf lists 31 finishers. Two riders did not finish and appear at the bottom as DNF."
  - title: Winter training block
    hours_ago: 13
    unfinished: true
    messages:
    - user: "Sixteen week plan for a half distance, eight hours a week."
    - assistant: "Here are weeks 1 to 4, with the long ride on Saturdays. If that shape works I'll build the rest on it."
    - user: "Saturdays are the kids' football. Swap to Sunday and carry on."
    - assistant: "API call failed after 3 retries: connection reset."
  - hours_ago: 6
    unfinished: false
    messages:
    - user: "1:52 per 100m, what's that over 1900"
    - assistant: "35 minutes 28 seconds."
  - title: Second-hand bike
    profile: research
    hours_ago: 63
    unfinished: true
    messages:
    - user: "Is this used tri bike worth 1,400? I'm seeing it at the weekend."
    - assistant: "The price is fair if it fits. Give me the stack and reach of your road bike and I'll check before you go."
    - user: "it's at my brother's, will get them off him"
  - title: Club kit order
    hours_ago: 33
    unfinished: true
    messages:
    - user: "Combine everyone's kit replies into one order."
    - tool: "python tally.py replies.txt"
    - clarify: "Seven people wrote only 'medium', and the supplier has a race cut and a club cut. Which should I put them down for?"
  - title: Creaking cranks
    hours_ago: 23
    unfinished: false
    messages:
    - user: "Creak on every pedal stroke, bottom bracket?"
    - assistant: "Start cheaper: take the pedals off, grease the threads and tell me if it's still there."
    - user: "Silence. Beautiful silence."

- name: unity-vr-training
  repos:
    forklift-sim: {changed: 12, unpushed: 2, merging: false}
    asset-scripts: {changed: 0, unpushed: 0, merging: false}
  chats:
  - title: Frame rate in the loading bay
    profile: coder
    hours_ago: 29
    repo: forklift-sim
    unfinished: true
    messages:
    - user: "We have to hold 72 fps in the loading bay."
    - todo: {"Bake lights": completed, "Batch the pallets": completed, "Measure on headset": completed}
    - tool: "./profile.sh loading-bay"
    - assistant: "All three steps are done. It averages 64, up from 51."
  - title: Texture import preset
    profile: coder
    hours_ago: 9
    repo: asset-scripts
    unfinished: false
    messages:
    - user: "Default new textures to ASTC 6x6."
    - tool: "git commit -am 'ASTC preset' && git push"
    - assistant: "The preset is pushed. Existing textures keep their settings, as you'd expect."
  - hours_ago: 50
    unfinished: false
    messages:
    - user: "Update or FixedUpdate for rigidbody forces"
    - assistant: "FixedUpdate."
  - title: Trainee scoring
    profile: coder
    hours_ago: 4
    repo: forklift-sim
    unfinished: true
    messages:
    - user: "Score each run on speed, collisions and horn use, and show it at the end."
    - tool: "./run-editmode-tests.sh"
    - assistant: "The scorer passes its tests. Now the results panel."
    - call: "python make_prefab.py ResultsPanel"
  - title: Hand tracking
    profile: coder
    hours_ago: 35
    repo: forklift-sim
    unfinished: false
    messages:
    - user: "Add hand tracking for the levers."
    - todo: {"Install package": in_progress, "Lever gestures": pending}
    - user: "Wait, client says trainees wear gloves. Scrap it."
    - assistant: "Scrapped; I hadn't changed any files."
  - title: Testers feel queasy when reversing
    hours_ago: 60
    unfinished: true
    messages:
    - user: "Half the testers get queasy when reversing."
    - assistant: "I'd try a vignette in one build and a fixed cab frame in another, and compare."
    - user: "Good. Next test group is Thursday, so we'll make both on Wednesday."
    - assistant: "Sounds right."
  - profile: coder
    hours_ago: 16
    repo: forklift-sim
    unfinished: false
    messages:
    - user: "where's the max speed set"
    - tool: "rg -n maxSpeed Assets/Scripts"
    - assistant: "DriveConfig.cs, line 14: 3.3 metres a second."

- name: restaurant-head-chef
  chats:
  - title: Autumn menu costing
    hours_ago: 14
    unfinished: true
    messages:
    - user: "Cost the eleven new dishes from the supplier lists."
    - tool: "python cost.py recipes/ prices.csv"
    - assistant: "Starters and mains are costed, and the venison is the only one over 32%. There were no dessert recipes in the folder."
    - user: "They're in pastry's head. I'll get them on paper."
  - hours_ago: 1
    unfinished: false
    messages:
    - user: "6% brine, 14 litres of water"
    - assistant: "840 g of salt."
  - title: Prep list
    hours_ago: 40
    unfinished: false
    messages:
    - user: "Turn this ramble into tomorrow's prep list."
    - assistant: "To do: chicken stock, pick crab, portion hake, shallot dressing, blanch kale."
    - user: "On the wall. Night chef"
    - assistant: "Goodnight."
  - title: Set gel for the plum dish
    hours_ago: 55
    unfinished: true
    messages:
    - user: "Need a plum gel that holds on a hot plate and isn't rubbery."
    - assistant: "Try three small batches: agar at 0.6% and 0.9%, and gellan at 0.7%. Tell me how each eats and I'll scale the winner into a spec."
    - user: "Monday when we're shut"
  - title: Advert for a commis
    hours_ago: 27
    unfinished: false
    messages:
    - user: "Short ad for a commis, four day week, tips shared evenly."
    - assistant: "Commis chef wanted for a small, calm kitchen. Four days on, three off, equal tips. Want a longer one for the job sites?"
  - title: Christmas party menus
    hours_ago: 20
    unfinished: true
    messages:
    - user: "Three set menus at 35, 45 and 60 a head."
    - assistant: "The 35 is celeriac soup, turkey leg pie and trifle. For the 45,"
    - user: "SERVICE"
    - assistant: "Operation interrupted."
  - hours_ago: 68
    unfinished: false
    messages:
    - user: "what can stand in for sherry vinegar"
    - assistant: "Red wine vinegar with a pinch of sugar."

- name: php-shop-warszawa
  repos:
    sklep: {changed: 7, unpushed: 0, merging: true}
    motyw: {changed: 1, unpushed: 0, merging: false}
  chats:
  - title: Scalanie gałęzi z promocjami
    profile: coder
    hours_ago: 38
    repo: sklep
    unfinished: true
    messages:
    - user: "Scal gałąź promocje do main."
    - tool: "git merge promocje"
    - clarify: "Konflikt w Koszyk.php: jedna wersja liczy rabat od netto, druga od brutto. Która jest właściwa?"
  - title: Rok w stopce
    profile: coder
    hours_ago: 15
    repo: motyw
    unfinished: false
    messages:
    - user: "Niech rok w stopce zmienia się sam."
    - tool: "php -l footer.php"
    - assistant: "Gotowe, stopka bierze rok z bieżącej daty."
  - title: Polskie znaki w etykietach
    profile: coder
    hours_ago: 6
    repo: sklep
    unfinished: true
    messages:
    - user: "Na etykietach kurierskich zamiast ogonków są krzaczki."
    - tool: "php bin/etykieta.php 1042"
    - assistant: "Zmieniłem kodowanie na UTF-8, powinno być dobrze."
    - user: "W nazwiskach tak, ale Łódź dalej wychodzi jako ??d?."
  - hours_ago: 48
    unfinished: false
    messages:
    - user: "isset a array_key_exists, jaka różnica?"
    - assistant: "isset zwraca false, gdy wartość to null; array_key_exists sprawdza tylko klucz."
  - title: Czech storefront
    profile: coder
    hours_ago: 23
    repo: sklep
    unfinished: true
    messages:
    - user: "Set up the Czech storefront: currency, shipping, translated checkout."
    - todo: {"Currency": completed, "Shipping zones": completed, "Checkout strings": pending}
    - assistant: "Prices show in crowns and both couriers are configured."
    - user: "Dobra, na dziś wystarczy."
    - assistant: "Jasne."
  - title: Biała strona w panelu
    hours_ago: 31
    unfinished: false
    messages:
    - user: "Po aktualizacji wtyczki panel to biała strona!"
    - assistant: "Wyczyść katalog var/cache. Pomogło?"
    - user: "Wstało, dzięki."

- name: museum-registrar
  chats:
  - title: Crate dimensions
    hours_ago: 18
    unfinished: false
    messages:
    - user: "Outer crate size for a 92 by 120 painting with 10 cm of foam and 2 cm walls?"
    - assistant: "116 by 144 cm."
  - title: Provenance of the bronze hare
    profile: research
    hours_ago: 44
    unfinished: true
    messages:
    - user: "Build the ownership chain for the bronze hare. Acquisitions committee meets on the 20th."
    - tool: "pdftotext dealer-file.pdf"
    - assistant: "It's documented from 1911 to 1934 and from 1952 on. The file mentions a 1949 sale catalogue that could close part of the gap."
    - user: "Requested a scan from the library."
    - assistant: "Good, that's the one to see."
  - title: Wall labels for the glass show
    hours_ago: 3
    unfinished: true
    messages:
    - user: "Get these 26 wall labels down to 60 words each."
    - assistant: "Here are the ones for the first room, 1 to 9."
    - user: "Lovely, but keep the makers' dates in. Next room please."
  - title: Humidity chart
    hours_ago: 53
    unfinished: false
    messages:
    - user: "Chart last month's humidity in gallery 4 for the lender."
    - todo: {"Read logger export": in_progress, "Draw chart": pending}
    - tool: "python rh_chart.py gallery4.csv"
    - assistant: "gallery4.png shows it held between 47 and 53% throughout."
  - title: Store B location check
    hours_ago: 32
    unfinished: true
    messages:
    - user: "Compare the shelf scan with the catalogue and correct the locations."
    - tool: "python reconcile.py store_b.csv --preview"
    - assistant: "188 records would move. That overwrites their location history, so tell me if you want it applied as it is or exported first."
  - hours_ago: 10
    unfinished: false
    messages:
    - user: "verso is the back, right"
    - assistant: "Yes, and recto is the front."
  - title: Declining a piano
    hours_ago: 61
    unfinished: false
    messages:
    - user: "Kindly turn down the offer of an upright piano."
    - assistant: "Thank you for thinking of us. We can't give it the space it deserves, but a local school might. Shall I suggest anywhere specific?"
    - user: "No, we'd only get blamed. That'll do."

- name: network-engineer-isp
  repos:
    netconfig: {changed: 4, unpushed: 0, merging: false}
    looking-glass: {changed: 0, unpushed: 2, merging: false}
  chats:
  - title: IPv6 for the north ring
    profile: coder
    hours_ago: 11
    repo: netconfig
    unfinished: true
    messages:
    - user: "Roll prefix delegation out to the north ring."
    - tool: "ansible-playbook v6.yml --limit north-01"
    - assistant: "north-01 is handing out prefixes. I'd let it soak for a day before touching the other eleven."
    - user: "yep"
  - hours_ago: 2
    unfinished: false
    messages:
    - user: "1310 nm loss per km, ballpark"
    - assistant: "About 0.35 dB on single mode."
  - title: Evening packet loss in the valley
    hours_ago: 57
    unfinished: true
    messages:
    - user: "Valley customers lose packets from 8 to 10 every night."
    - tool: "python graph_errors.py valley-uplink"
    - assistant: "The uplink is only at 60% with no errors, so it may be bursts that five-minute polling hides. I've set ten-second polling so we have something to look at after two evenings."
  - title: Looking glass timeout
    profile: coder
    hours_ago: 42
    repo: looking-glass
    unfinished: false
    messages:
    - user: "Raise the traceroute timeout to 60 seconds and commit. I push on Fridays."
    - tool: "git commit -am 'Longer traceroute timeout'"
    - assistant: "Committed."
  - title: Peer session down
    hours_ago: 24
    unfinished: false
    messages:
    - user: "Session to the exchange stuck in Active, I've tried everything."
    - assistant: "Can you paste the neighbour config and the last few log lines?"
    - user: "nvm, their maintenance. it came back by itself"
  - title: Port descriptions
    profile: coder
    hours_ago: 34
    repo: netconfig
    unfinished: true
    messages:
    - user: "Regenerate every port description from the circuit database."
    - todo: {"Export circuits": completed, "Render configs": in_progress, "Review diff": pending}
    - tool: "python render.py --all"
    - assistant: "Operation interrupted."
  - title: Fibre cut summary
    hours_ago: 66
    unfinished: false
    messages:
    - user: "Two sentences for customers on Monday's cut."
    - assistant: "Roadworks damaged a cable on Monday and service was down for three hours. It has been permanently repaired."

- name: parent-of-two
  chats:
  - title: Summer childcare grid
    hours_ago: 19
    unfinished: true
    messages:
    - user: "Six weeks of school holidays, two kids, here are the camps and our leave. Make it work."
    - assistant: "Five weeks work. In week four the little one has nowhere to go on Wednesday or Thursday."
    - user: "Might be a grandma job. I'll sound her out before we book anything."
    - assistant: "Good plan."
  - hours_ago: 36
    unfinished: false
    messages:
    - user: "why is the moon out in the daytime, for a 5 year old"
    - assistant: "It's up in the day just as often as at night, and it's so shiny we can sometimes spot it."
  - title: Bedtime story
    hours_ago: 12
    unfinished: false
    messages:
    - user: "Story about a digger who's scared of mud, with a cliffhanger."
    - assistant: "Dougal put one track in the puddle, and something underneath said hello. To be continued!"
    - user: "asleep before the puddle, thank you"
  - title: Pirate treasure hunt
    hours_ago: 2
    unfinished: true
    messages:
    - user: "Eight rhyming clues for Saturday's party, around our house."
    - clarify: "Which rooms are the children allowed in, and where will the treasure be?"
  - title: School place appeal
    hours_ago: 49
    unfinished: true
    messages:
    - user: "Help me appeal the school place. Deadline's the 28th."
    - assistant: "Your strongest ground is the distance, which they seem to have measured from the wrong gate. I've drafted that part; the sibling argument is just notes."
    - user: "Thank you. I feel a lot better about it."
    - assistant: "I'm glad."
  - title: Slime in the carpet
    hours_ago: 58
    unfinished: false
    messages:
    - user: "SLIME. CARPET."
    - assistant: "Scrape off what you can, soak it with white vinegar and warm water, then blot. Let me know how it goes."

- name: security-compliance-lead
  repos:
    policies: {changed: 5, unpushed: 0, merging: false}
    sso-config: {changed: 0, unpushed: 0, merging: false}
  chats:
  - title: Customer questionnaire
    hours_ago: 7
    unfinished: true
    messages:
    - user: "Fill in this 140 question vendor questionnaire from our policies."
    - tool: "python answer.py questionnaire.xlsx policies/"
    - assistant: "I filled in 121 with citations. The yellow rows are ones our policies don't cover, and I didn't want to guess."
  - title: Session length
    profile: coder
    hours_ago: 28
    repo: sso-config
    unfinished: false
    messages:
    - user: "Cut admin sessions to eight hours."
    - todo: {"Edit policy": completed, "Apply": pending}
    - tool: "make apply && git commit -am 'Admin sessions' && git push"
    - assistant: "Applied and pushed. Admins will be asked to sign in again each morning."
  - title: Quarterly access review
    hours_ago: 46
    unfinished: true
    messages:
    - user: "Match the app user lists against the staff list."
    - tool: "python review.py exports/"
    - assistant: "Six accounts belong to nobody on staff."
    - user: "Two are contractors I think. Leave them all on until I hear from their managers, then we do the sign-off sheet."
    - assistant: "Okay."
  - hours_ago: 5
    unfinished: false
    messages:
    - user: "RTO vs RPO"
    - assistant: "RTO is how long you can be down; RPO is how much data you can afford to lose."
  - title: Plain-language acceptable use
    hours_ago: 64
    repo: policies
    unfinished: true
    messages:
    - user: "Rewrite the acceptable use policy so people might read it."
    - assistant: "It's down from nine pages to two."
    - user: "You lost the personal devices section, and the auditor asks for that one by name."
    - assistant: "You're right, I'll put it back."
  - title: Training nag
    hours_ago: 54
    unfinished: false
    messages:
    - user: "Slack nudge for people whose training is still incomplete."
    - assistant: "Your security training is still unfinished. It takes 15 minutes and is due Friday."
  - title: Badge printer comparison
    profile: research
    hours_ago: 14
    unfinished: false
    messages:
    - user: "Compare visitor badge systems for the office."
    - assistant: "Operation interrupted."
    - user: "Facilities own this apparently. Not my problem!"
    - assistant: "Enjoy that."
  - title: Tabletop exercise
    hours_ago: 26
    unfinished: true
    messages:
    - user: "Write a lost-laptop tabletop for the leadership team, with three twists and a facilitator guide."
    - todo: {"Scenario": completed, "Twists": in_progress, "Facilitator guide": pending}
    - assistant: "In the first twist, the laptop turns up on an auction site."

- name: knitwear-designer
  chats:
  - title: Grading the yoke cardigan
    hours_ago: 24
    unfinished: true
    messages:
    - user: "Grade my cardigan from the sample to nine sizes."
    - tool: "python grade.py cardigan.csv"
    - assistant: "Sizes 1 to 6 work out. From 7 up the leaf repeat doesn't divide into the yoke count, so those need a different decrease round."
  - hours_ago: 43
    unfinished: false
    messages:
    - user: "22 sts to 10 cm, cast on for 54 cm?"
    - assistant: "119, or 120 for an even rib."
  - title: Name for a shawl
    hours_ago: 8
    unfinished: false
    messages:
    - user: "Name for a grey-green shawl, something coastal."
    - assistant: "Samphire, Sea Fret or Marram. Any of those close?"
    - user: "Sea Fret!!"
  - title: Test knitters' notes
    hours_ago: 6
    unfinished: true
    messages:
    - user: "Work my testers' comments into the sock pattern."
    - todo: {"Typos": completed, "Heel turn counts": in_progress, "Redraw chart B": pending}
    - assistant: "Two testers get 18 stitches after the heel and the pattern says 20. I'm recounting it row by row."
  - title: Magazine submission
    hours_ago: 52
    unfinished: true
    messages:
    - user: "They want a sketch, a swatch photo and 200 words by the 1st."
    - assistant: "Here are the 200 words. Send the swatch photo when you have it and I'll put the page together."
    - user: "It's blocking now, takes forever to dry in this house"
  - title: Caption about works in progress
    hours_ago: 60
    unfinished: false
    messages:
    - user: "Funny caption for a photo of my seven unfinished jumpers."
    - assistant: "Seven jumpers, zero sleeves. I'll get back to them, I promise."

- name: verein-kassel-ruderclub
  chats:
  - title: Zeitplan für die Regatta
    hours_ago: 16
    unfinished: true
    messages:
    - user: "Mach mir den Rennplan: 34 Rennen, und wer doppelt startet, braucht 45 Minuten Pause."
    - tool: "python rennplan.py meldungen.csv"
    - assistant: "Die Pausen passen überall. Allerdings ist der Vierer „Fulda“ um 11:20 in zwei Rennen gleichzeitig eingeteilt."
  - hours_ago: 4
    unfinished: false
    messages:
    - user: "Steuerbord ist grün, oder?"
    - assistant: "Ja, Backbord ist rot."
  - title: Protokoll der Vorstandssitzung
    hours_ago: 39
    unfinished: false
    messages:
    - user: "Mach aus meinen Stichpunkten ein Protokoll."
    - todo: {"Gliedern": completed, "Ausformulieren": in_progress, "PDF": pending}
    - tool: "pandoc protokoll.md -o protokoll.pdf"
    - assistant: "protokoll.pdf ist fertig. Die Stegsanierung steht als vertagt drin."
    - user: "Ist an alle raus."
  - title: Festschrift zum Hundertsten
    hours_ago: 58
    unfinished: true
    messages:
    - user: "Wir schreiben die Vereinschronik, ein Jahrzehnt nach dem anderen."
    - assistant: "Die Zwanziger und Dreißiger stehen, je eine Seite."
    - user: "Liest sich gut. Die Ordner ab 1940 liegen im Bootshaus, die hole ich am Wochenende."
    - assistant: "Prima."
  - title: Invitation to the Danish club
    hours_ago: 30
    unfinished: true
    messages:
    - user: "Write to the Danish club in English and invite them for our June tour, with dates and costs."
    - clarify: "Will they sleep in the boathouse or with host families? It changes the cost quite a bit."
  - title: Anhänger und Führerschein
    hours_ago: 50
    unfinished: false
    messages:
    - user: "Darf ich einen 700-Kilo-Anhänger mit Klasse B ziehen?"
    - assistant: "Ja, bis 750 kg zulässiger Gesamtmasse reicht Klasse B. Soll ich auch die Regeln zum Überhang zusammenfassen?"

- name: java-logistics-team
  repos:
    routing: {changed: 9, unpushed: 0, merging: false}
    scanner-api: {changed: 0, unpushed: 0, merging: false}
    build-logic: {changed: 2, unpushed: 1, merging: false}
  chats:
  - title: Delivery windows
    profile: coder
    hours_ago: 21
    repo: routing
    unfinished: true
    messages:
    - user: "Make the route solver respect customer delivery windows."
    - tool: "./mvnw -q test"
    - assistant: "The build is green, though only because I disabled the two overnight-window tests. Windows that cross midnight come out negative."
  - title: Barcode check digit
    profile: coder
    hours_ago: 47
    repo: scanner-api
    unfinished: false
    messages:
    - user: "Scans ending in zero are rejected, depot is screaming."
    - tool: "./mvnw -q verify && git commit -am 'Fix check digit' && git push"
    - assistant: "The check digit came out as 10 where it should be 0. Fixed and through the pipeline."
    - user: "depot has stopped screaming"
  - hours_ago: 1
    unfinished: false
    messages:
    - user: "is List.of mutable"
    - assistant: "No, and it rejects nulls too."
  - title: Deadlock at shift change
    profile: coder
    hours_ago: 43
    unfinished: true
    messages:
    - user: "We deadlock around 6am. Thread dump attached."
    - assistant: "This dump was taken after the restart, so everything is idle. Is there one from while it was stuck?"
    - user: "Ops might have kept one, checking"
  - title: Quieter test logs
    profile: coder
    hours_ago: 13
    repo: build-logic
    unfinished: false
    messages:
    - user: "Set test logging to WARN."
    - tool: "./mvnw -q test"
    - assistant: "Done, a run now prints 40 lines. I could also colour the output if you like."
  - title: Review the pallet PR
    profile: coder
    hours_ago: 3
    repo: scanner-api
    unfinished: true
    messages:
    - user: "Review the pallet splitting PR with me, file by file."
    - assistant: "First of seven, PalletService: the split isn't in a transaction."
    - user: "Commented. Next."
    - call: "git diff main...pallet-split -- src/main/java/PalletRepository.java"
  - title: Records or Lombok
    hours_ago: 67
    unfinished: false
    messages:
    - user: "Records or Lombok for new DTOs?"
    - assistant: "Records, unless you need builders everywhere."
    - user: "Records then."
  - title: Onboarding guide for the new hire
    hours_ago: 54
    unfinished: true
    messages:
    - user: "New dev starts Monday. Write a setup guide and an architecture tour."
    - assistant: "The setup guide is in onboarding.md. I'll do the tour after you tell me which service they're starting on."

- name: wildlife-photographer
  chats:
  - title: Keywording the Shetland trip
    hours_ago: 35
    unfinished: true
    messages:
    - user: "Keyword all 2,300 Shetland keepers by species."
    - tool: "python tag.py shetland/"
    - assistant: "The archive drive disconnected at file 870. Tags up to there are saved."
    - user: "That cable again. New one's ordered."
  - hours_ago: 20
    unfinished: false
    messages:
    - user: "500mm with a 1.4x on APS-C, equivalent?"
    - assistant: "About 1,050 mm at a 1.5 crop."
  - title: Calendar selection
    hours_ago: 10
    unfinished: true
    messages:
    - user: "Help me pick twelve for the calendar, seasons to match."
    - assistant: "Ten months choose themselves. March and November are both otters, and there's nothing wintry for January."
    - user: "Hm. I'll trawl last year's hares and show you a few."
    - assistant: "Please do."
  - title: Competition caption
    hours_ago: 55
    unfinished: false
    messages:
    - user: "50 word caption for the gannet shot, entries close tonight."
    - assistant: "Here's one at 48 words. Do you want the location in it?"
    - user: "Entered as is. Fingers crossed"
  - title: Rename card dumps
    hours_ago: 3
    unfinished: false
    messages:
    - user: "Rename today's files to date plus sequence."
    - tool: "exiftool '-FileName<CreateDate' -d %Y%m%d_%%04.c.%%e today/"
    - assistant: "614 files renamed, no errors."
  - title: Prints come out dark
    hours_ago: 62
    unfinished: true
    messages:
    - user: "My prints are far darker than the screen."
    - assistant: "Drop the monitor to about 100 nits and soft proof with the paper's profile."
    - user: "Brightness is right now but all the snow has gone magenta. Three sheets wasted."
    - assistant: "Operation interrupted."

- name: phonetics-lab-manager
  repos:
    vowel-study: {changed: 3, unpushed: 0, merging: false}
    experiment-ui: {changed: 1, unpushed: 0, merging: false}
  chats:
  - title: Forced alignment
    profile: research
    hours_ago: 12
    repo: vowel-study
    unfinished: true
    messages:
    - user: "Align all 40 speakers and pull the formants."
    - tool: "nohup mfa align corpus/ english_uk english_mfa aligned/ &"
    - assistant: "Alignment is running and looks like about five hours. Formants can be measured once the TextGrids exist."
  - hours_ago: 33
    unfinished: false
    messages:
    - user: "IPA for the vowel in 'thought', RP"
    - assistant: "/ɔː/"
  - title: Longer pause between trials
    profile: coder
    hours_ago: 6
    repo: experiment-ui
    unfinished: false
    messages:
    - user: "Make the gap between trials 750 ms."
    - tool: "npm test"
    - assistant: "It's 750 ms in both blocks."
    - user: "Great, running the next participant on it now."
  - title: Mixed model won't converge
    profile: research
    hours_ago: 48
    repo: vowel-study
    unfinished: true
    messages:
    - user: "Singular fit again on the duration model."
    - tool: "Rscript duration.R"
    - assistant: "Dropping the by-word slope makes it converge, but the dialect effect disappears with it. I'm not sure which model to believe."
    - user: "Ugh. Me neither."
  - title: Response to reviewers
    profile: research
    hours_ago: 27
    unfinished: true
    messages:
    - user: "Draft replies to both reviewers."
    - todo: {"Reviewer 1": completed, "Reviewer 2": pending, "Cover note": pending}
    - assistant: "Reviewer 1's six points all have answers."
    - user: "I need a walk before I can face reviewer 2"
    - assistant: "Very reasonable."
  - title: Recruitment flyer
    hours_ago: 57
    unfinished: false
    messages:
    - user: "Flyer for people who grew up locally, 40 minutes, voucher."
    - assistant: "Grew up round here? Lend us your voice for 40 minutes and get a £10 voucher."
  - title: Resample recordings
    profile: research
    hours_ago: 22
    repo: vowel-study
    unfinished: false
    messages:
    - user: "Make 16 kHz copies of the recordings."
    - todo: {"Convert": in_progress, "Check durations": pending}
    - tool: "bash resample.sh && python check_durations.py"
    - assistant: "All 40 copies are in corpus/ and match the originals in length."

- name: van-conversion
  chats:
  - hours_ago: 29
    unfinished: false
    messages:
    - user: "cable size for 12V, 8 amps, 5 m each way"
    - assistant: "4 mm² keeps the drop to about 3%."
  - title: Battery and solar sizing
    hours_ago: 8
    unfinished: true
    messages:
    - user: "Size my battery and panels. Fridge, fan, laptop, lights."
    - assistant: "That's roughly 900 Wh a day."
    - clarify: "Will you cook on induction or gas? Induction would about double the battery."
  - title: Bed and galley layout
    hours_ago: 45
    unfinished: true
    messages:
    - user: "Fit a fixed bed, a galley and two bikes in a medium wheelbase."
    - assistant: "With the bed across the back at 95 cm high, the bikes go underneath with their front wheels off."
    - user: "I'm 188, can't sleep across. Lengthways please, and keep the bikes."
  - title: Roof fan drip
    hours_ago: 17
    unfinished: false
    messages:
    - user: "Roof fan drips at one corner."
    - assistant: "Scrape that corner back, reseal it and try it with a hose."
    - user: "Ten minutes of hose, bone dry. Next job tomorrow, cheers"
    - assistant: "Nice work."
  - title: Shower or no shower
    hours_ago: 64
    unfinished: false
    messages:
    - user: "Honestly is an indoor shower worth it?"
    - assistant: "In a van that size it costs you a quarter of the floor. Most people end up storing things in it."
    - user: "Yeah, no shower."
  - title: Payload tally
    hours_ago: 31
    unfinished: true
    messages:
    - user: "Keep a running weight total as I read stuff out, I need to know if I'm legal."
    - assistant: "Go ahead."
    - user: "Ply 74, insulation 18, water 70. That's one side of the garage"
    - assistant: "162 kg so far, against 980 of payload."

- name: elixir-chat-startup
  repos:
    relay: {changed: 4, unpushed: 3, merging: false}
    infra: {changed: 0, unpushed: 0, merging: false}
  chats:
  - title: Read receipts
    profile: coder
    hours_ago: 5
    repo: relay
    unfinished: true
    messages:
    - user: "Add read receipts, DMs and groups."
    - tool: "mix test && git commit -am 'Read receipts for DMs'"
    - assistant: "DMs have them, tested and committed. Groups need a per-member cursor, which is a migration I'd like you to see first."
  - title: Bump the OTP image
    profile: coder
    hours_ago: 26
    repo: infra
    unfinished: false
    messages:
    - user: "Move the base image to OTP 27."
    - tool: "make deploy && git commit -am 'OTP 27' && git push"
    - assistant: "The first build failed on a stale cache; the second went through and all nodes are on 27."
  - title: Ghost users in presence
    profile: coder
    hours_ago: 40
    repo: relay
    unfinished: true
    messages:
    - user: "People show online for hours after leaving."
    - tool: "mix test test/presence_test.exs"
    - assistant: "I can't reproduce it on one node. I added logging around node disconnects; ship that and bring me the lines next time you see a ghost."
  - hours_ago: 11
    unfinished: false
    messages:
    - user: "cast vs call"
    - assistant: "call waits for a reply; cast doesn't."
  - title: Count the TODOs
    profile: coder
    hours_ago: 52
    repo: relay
    unfinished: false
    messages:
    - user: "How many TODOs in lib? Settling a bet."
    - tool: "rg -c TODO lib"
    - assistant: "43, of which 19 say 'fix later'."
    - user: "I win"
  - title: Load test
    profile: coder
    hours_ago: 61
    repo: relay
    unfinished: true
    messages:
    - user: "Find out how many sockets one node holds."
    - todo: {"Write the client": completed, "Ramp to failure": in_progress, "Write up": pending}
    - call: "mix run bench/sockets.exs --max 200000"
  - title: Meetup bio
    hours_ago: 34
    unfinished: false
    messages:
    - user: "Two line speaker bio, backend person, likes climbing."
    - assistant: "Builds real-time systems by day and falls off boulders by night. Too flippant?"
    - user: "no thats me"

- name: ceramista-istanbul
  chats:
  - title: Sır çatlaması
    hours_ago: 18
    unfinished: true
    messages:
    - user: "Turkuaz sırım her fırında çatlıyor."
    - assistant: "Silisi yüzde 5, 10 ve 15 artırıp üç deneme karosu yap. Sonuca göre reçeteyi yeniden hesaplarım."
    - user: "Fırını cuma açıyorum, fotoğraflarını atarım."
    - assistant: "Kolay gelsin!"
  - hours_ago: 7
    unfinished: false
    messages:
    - user: "yüzde 12 küçülen çamurda 22 cm tabak için yaş çap?"
    - assistant: "25 cm."
  - title: Shop listings in English
    hours_ago: 42
    unfinished: true
    messages:
    - user: "Write English listings for these 15 pieces."
    - todo: {"Mugs": completed, "Bowls": in_progress, "Vases": pending}
    - assistant: "The six mugs are written, and the first bowl."
  - title: Atölye duyurusu
    hours_ago: 32
    unfinished: false
    messages:
    - user: "Cumartesi torna atölyesi için kısa bir duyuru yaz."
    - assistant: "Bu cumartesi çamura dokunmaya var mısınız? Altı kişilik yerimiz var. Etiket de ekleyeyim mi?"
    - user: "Gerek yok, paylaştım."
  - title: Kafeye toptan teklif
    hours_ago: 4
    unfinished: true
    messages:
    - user: "Bir kafe 80 fincan istiyor, teklif hazırlayalım."
    - clarify: "Fincanlara logo basılacak mı? Hem fiyatı hem teslim süresini değiştirir."
  - title: Fuar başvurusu
    hours_ago: 63
    unfinished: false
    messages:
    - user: "Tasarım fuarının başvuru formunu dolduralım."
    - assistant: "Operation interrupted."
    - user: "Stant ücretini gördüm, vazgeçtim."

- name: hr-generalist
  chats:
  - title: Offer letter
    hours_ago: 9
    unfinished: false
    messages:
    - user: "Offer letter from the template: warehouse lead, starts 3 March."
    - tool: "python fill.py offer.docx lead.json"
    - assistant: "offer-lead.docx is filled in and ready for signature."
  - title: Levelling framework
    hours_ago: 28
    unfinished: true
    messages:
    - user: "Help me define five levels for the support team."
    - assistant: "Here are levels one to five, each with scope and examples."
    - user: "3 and 4 read the same to me and that's exactly where the arguments are. Needs more work but I have interviews all afternoon."
    - assistant: "Good luck with the interviews."
  - hours_ago: 46
    unfinished: false
    messages:
    - user: "28 days pro rata for three days a week"
    - assistant: "16.8 days."
  - title: Rehearsing a hard conversation
    hours_ago: 1.5
    unfinished: true
    messages:
    - user: "Play a defensive manager so I can practise for Thursday. Debrief me at the end."
    - assistant: "Look, my team hits its numbers. Who exactly has been complaining?"
    - user: "I can't share names, but three people raised the same thing."
    - assistant: "Three out of twenty. So you're taking their side?"
  - title: Handbook refresh
    hours_ago: 59
    unfinished: true
    messages:
    - user: "Update the handbook for the new hybrid policy."
    - tool: "rg -n -i 'office|remote' handbook.md"
    - assistant: "Eleven passages are updated. The travel chapter now contradicts the policy on who pays for commuting, and I left it for you to rule on."
  - title: Leaving card
    hours_ago: 22
    unfinished: false
    messages:
    - user: "Something for a leaving card, I barely knew him."
    - assistant: "All the best for the next chapter. They're lucky to have you."
  - title: Org chart
    hours_ago: 38
    unfinished: false
    messages:
    - user: "Draw the org chart from this export."
    - todo: {"Parse managers": in_progress, "Draw": pending}
    - user: "Oh, the HR system has a button for it. Never mind!"
    - assistant: "Handy."

- name: fpga-video-engineer
  repos:
    scaler: {changed: 5, unpushed: 0, merging: false}
    testbenches: {changed: 2, unpushed: 0, merging: false}
  chats:
  - title: Timing at 148.5 MHz
    profile: coder
    hours_ago: 37
    repo: scaler
    unfinished: true
    messages:
    - user: "Close timing on the scaler."
    - tool: "make impl"
    - assistant: "Pipelining the multiplier brought worst slack from -1.9 ns to -0.3 ns."
  - title: Colour bar generator
    profile: coder
    hours_ago: 14
    repo: testbenches
    unfinished: false
    messages:
    - user: "Give the testbench a colour bar source."
    - tool: "make sim"
    - assistant: "It's in, and the captured frame matches the reference pixel for pixel."
  - title: Green line at the frame edge
    profile: coder
    hours_ago: 9
    repo: scaler
    unfinished: true
    messages:
    - user: "There's a green line down the right edge."
    - tool: "make bitstream"
    - assistant: "The line buffer was one pixel short. That should be the end of it."
    - user: "It's on the left now."
    - assistant: "Then I moved the offset without curing it. Looking at the read pointer again."
  - hours_ago: 56
    unfinished: false
    messages:
    - user: "total pixels per line in 1080p60 including blanking"
    - assistant: "2,200."
  - title: Bigger part or external memory
    profile: research
    hours_ago: 50
    unfinished: true
    messages:
    - user: "For 4K, do we go up a device size or add DDR? I owe the hardware team an answer."
    - assistant: "I've worked out the bandwidth for both. Cost decides it, and that needs the distributor's pricing at your volume."
    - user: "Quote requested."
  - title: Licence checkout failed
    hours_ago: 25
    unfinished: false
    messages:
    - user: "Synthesis says licence checkout failed."
    - tool: "lmstat -a"
    - assistant: "Both seats were held by your own hung jobs from last night. They've since exited and the seats are free."

- name: sailing-skipper-course
  chats:
  - title: Tidal heights practice
    hours_ago: 23
    unfinished: true
    messages:
    - user: "Give me ten secondary port questions, one at a time. Exam's in two weeks."
    - assistant: "Question 4: high water at the standard port is 14:10 and the difference is minus 35 minutes. Local high water?"
    - user: "13:35. Train's pulling in, save my place"
    - assistant: "Correct, four out of four."
  - hours_ago: 2
    unfinished: false
    messages:
    - user: "red over white all round lights?"
    - assistant: "A vessel fishing, other than trawling."
  - title: Passage plan for the assessment
    profile: research
    hours_ago: 53
    unfinished: true
    messages:
    - user: "Build my passage plan for the Channel crossing."
    - todo: {"Tidal gates": completed, "Course to steer": in_progress, "Bolt holes": pending, "Pilotage sketch": pending}
    - tool: "python streams.py --hours 12"
    - assistant: "Operation interrupted."
  - title: Logbook miles
    hours_ago: 41
    unfinished: false
    messages:
    - user: "Add up my logbook, I need 800 miles and 12 night hours."
    - tool: "python total.py logbook.csv"
    - assistant: "934 miles and 21 night hours, so you're over on both."
  - title: Crew kit list
    hours_ago: 19
    unfinished: false
    messages:
    - user: "What should I tell first-time crew to bring?"
    - assistant: "Soft bag, warm layers, non-marking shoes, sunglasses and a head torch. Want it as a message you can forward?"
  - title: Charter agreement
    hours_ago: 13
    unfinished: true
    messages:
    - user: "Read this charter agreement before I sign on Friday."
    - assistant: "Clause 9 makes you liable beyond the deposit, as set out in Annex B. The PDF ends at Annex A, and I wouldn't sign without seeing B."
    - user: "Cheeky. Chasing them for it."
  - hours_ago: 69
    unfinished: false
    messages:
    - user: "why is it called a sheet if it's a rope"
    - assistant: "From an Old English word for the lower corner of a sail, which the rope controlled."

- name: search-relevance-engineer
  repos:
    ranker: {changed: 6, unpushed: 1, merging: false}
    synonyms: {changed: 0, unpushed: 0, merging: false}
    notebooks: {changed: 13, unpushed: 0, merging: false}
  chats:
  - title: Hybrid retrieval
    profile: coder
    hours_ago: 15
    repo: ranker
    unfinished: true
    messages:
    - user: "Blend vector and keyword results and tune the weight."
    - tool: "python sweep.py --alpha 0.2,0.4"
    - assistant: "0.4 beats 0.2 and the curve is still rising. I ran out of tool calls before trying anything higher."
  - title: Couch and sofa
    profile: coder
    hours_ago: 30
    repo: synonyms
    unfinished: false
    messages:
    - user: "Make couch, settee and sofa synonyms."
    - tool: "make reload && git commit -am 'Sofa synonyms' && git push"
    - assistant: "Live; all three return the same 412 products."
  - title: Zero-result rate
    profile: research
    hours_ago: 4
    repo: notebooks
    unfinished: false
    messages:
    - user: "What was yesterday's zero-result rate?"
    - tool: "python zero_rate.py --day yesterday"
    - assistant: "3.1%, the same as usual."
  - title: Reindex with the new analyzer
    profile: coder
    hours_ago: 49
    repo: ranker
    unfinished: true
    messages:
    - user: "Reindex with the new analyzer and switch over."
    - tool: "python reindex.py products_v8"
    - clarify: "The new index has 2,140 fewer documents than the old one. Switch the alias anyway, or find them first?"
  - title: Guidelines for raters
    hours_ago: 7
    unfinished: true
    messages:
    - user: "Write rating guidelines with an example for each grade."
    - assistant: "Here's a four-grade scale with examples."
    - user: "Thanks! Trying it on two colleagues this afternoon, then I'll bring you wherever they disagree."
    - assistant: "Perfect."
  - hours_ago: 44
    unfinished: false
    messages:
    - user: "what does b do in BM25"
    - assistant: "It sets how strongly long documents are penalised, from 0 to 1."
  - title: Train our own embeddings
    profile: research
    hours_ago: 58
    unfinished: false
    messages:
    - user: "Plan out training our own embedding model."
    - assistant: "You'd want a few million query and click pairs. How many do you have?"
    - user: "About forty thousand, ha. OK, dead idea."
  - title: Part numbers
    profile: coder
    hours_ago: 66
    repo: ranker
    unfinished: true
    messages:
    - user: "Searching AB-1200 should find AB1200 and ab 1200."
    - tool: "pytest tests/test_skus.py"
    - assistant: "The hyphen case works. The one with a space is marked xfail."

- name: stage-manager-amdram
  chats:
  - title: Cue sheet
    hours_ago: 11
    unfinished: true
    messages:
    - user: "Pull every light and sound cue from the marked-up script."
    - tool: "python cues.py script.pdf"
    - assistant: "Act one has 58 cues, numbered in cues.xlsx. The scan stops at the interval."
    - user: "Of course it does. Director has the other half in her car."
  - title: Call for tomorrow
    hours_ago: 27
    unfinished: false
    messages:
    - user: "Message the cast: 6:30 tomorrow, off book, we pick up where we left off."
    - assistant: "Call is 6:30 tomorrow. Books down, please; we'll resume from the garden scene."
  - hours_ago: 51
    unfinished: false
    messages:
    - user: "which side is stage left"
    - assistant: "The actor's left when facing the audience."
  - title: Quick change in act two
    hours_ago: 39
    unfinished: true
    messages:
    - user: "She has 40 seconds to go from ballgown to maid. How?"
    - assistant: "Underdress the maid's costume and put the gown on magnets."
    - user: "Gown's hired, can't alter it. Other ideas?"
  - title: Fake whisky
    hours_ago: 5
    unfinished: false
    messages:
    - user: "What looks like whisky and won't stain?"
    - assistant: "Very weak apple juice. Is anyone drinking a lot of it?"
    - user: "One sip. Sorted, ta"
  - title: Programme biographies
    hours_ago: 65
    unfinished: true
    messages:
    - user: "Edit the cast bios to 70 words and lay out the programme."
    - todo: {"Edit bios": in_progress, "Lay out pages": pending}
    - assistant: "Nine are edited. Five of the cast haven't sent anything."
    - user: "I'll shame them at rehearsal."

- name: nederlandse-akkerbouwer
  chats:
  - title: Taakkaart voor de kalk
    hours_ago: 26
    unfinished: true
    messages:
    - user: "Maak van de bodemscan een taakkaart voor de kalkstrooier."
    - tool: "python taakkaart.py perceel7.shp"
    - assistant: "De kaart staat klaar als ISOXML."
    - user: "De terminal in de trekker zegt 'ongeldig bestand'."
    - assistant: "Welk merk terminal is het? Sommige willen de map precies TASKDATA genoemd hebben."
  - hours_ago: 10
    unfinished: false
    messages:
    - user: "hoeveel kuub is 25 mm op 6 hectare"
    - assistant: "1.500 kubieke meter."
  - title: Bericht aan de loonwerker
    hours_ago: 48
    unfinished: false
    messages:
    - user: "App de loonwerker dat het rooien wordt uitgesteld, te nat."
    - assistant: "Het land is te nat, dus we stellen het rooien uit. Ik bel zodra het kan."
  - title: Nieuwe bewaarschuur
    profile: research
    hours_ago: 6
    unfinished: true
    messages:
    - user: "Zet de drie offertes voor de uienbewaring naast elkaar."
    - todo: {"Offertes lezen": completed, "Ventilatie vergelijken": in_progress, "Stroomverbruik": pending}
    - user: "Moet weg, vrachtwagen staat op het erf. Vanavond verder."
    - assistant: "Operation interrupted."
  - title: Instructions for seasonal staff
    hours_ago: 55
    unfinished: true
    messages:
    - user: "Write sorting line instructions in English, then Polish and Romanian."
    - assistant: "Here is the English. Check the part about the emergency stop before I translate it."
  - title: Drone kopen
    hours_ago: 35
    unfinished: false
    messages:
    - user: "Is een eigen drone de moeite waard voor 70 hectare?"
    - assistant: "Waarschijnlijk niet, gratis satellietbeelden laten bijna hetzelfde zien."
    - user: "Dacht ik al."

- name: wordpress-local-radio
  repos:
    station-site: {changed: 3, unpushed: 0, merging: false}
    playout-scripts: {changed: 1, unpushed: 0, merging: false}
  chats:
  - title: Listen-again page
    profile: coder
    hours_ago: 44
    repo: station-site
    unfinished: true
    messages:
    - user: "Build a listen-again page from the recorded shows."
    - todo: {"List recordings": completed, "Player": completed, "Expire after 28 days": pending}
    - tool: "wp cache flush"
    - assistant: "The page is up and plays. Nothing expires yet, and your licence only allows 28 days."
  - title: Now playing shows ampersands wrong
    profile: coder
    hours_ago: 18
    repo: playout-scripts
    unfinished: false
    messages:
    - user: "Now playing shows &amp; in band names."
    - tool: "python nowplaying.py --once"
    - assistant: "It was escaped twice. The site shows it properly now."
  - title: Dead air at 2am
    profile: coder
    hours_ago: 3
    repo: playout-scripts
    unfinished: true
    messages:
    - user: "We've had silence at 2am three nights running."
    - tool: "grep -n '02:0' playout.log"
    - assistant: "Each time, the backup starts a few seconds earlier. Checking whether it unmounts the music share."
    - call: "cat backup.sh"
  - hours_ago: 8
    unfinished: false
    messages:
    - user: "disk space for 24 hours at 128 kbps"
    - assistant: "About 1.4 GB."
  - title: Jingle lines
    hours_ago: 62
    unfinished: false
    messages:
    - user: "Five word strapline for the breakfast show."
    - assistant: "Your town, wide awake, weekdays. I have more if that's too plain."
    - user: "It's going on the mugs"
  - title: Training for new presenters
    hours_ago: 21
    unfinished: true
    messages:
    - user: "Plan three evenings of training for new presenters."
    - assistant: "Evening one is the desk and microphones, timed in full. Two and three are only titles at this stage."
    - user: "Good start, park it there."
  - title: Presenter photos
    profile: coder
    hours_ago: 36
    repo: station-site
    unfinished: false
    messages:
    - user: "Crop all the presenter photos square."
    - tool: "bash square.sh uploads/presenters"
    - assistant: "All 24 are square, and nobody lost the top of their head."

- name: architecture-practice-associate
  chats:
  - title: Door schedule
    hours_ago: 8
    unfinished: true
    messages:
    - user: "Check the door schedule against the plans, all four floors."
    - tool: "python check_doors.py model.ifc schedule.xlsx"
    - assistant: "Ground and first agree, apart from two widths I corrected."
    - user: "And the upper two?"
  - hours_ago: 20
    unfinished: false
    messages:
    - user: "ramp length for 450 rise at 1:15"
    - assistant: "6.75 m, plus landings."
  - title: Design statement for the chapel
    hours_ago: 33
    unfinished: true
    messages:
    - user: "Draft the design statement for the chapel conversion."
    - assistant: "It's drafted apart from the heritage impact, which should quote the conservation officer's advice."
    - user: "Her letter's promised for Wednesday. Cheers for this."
    - assistant: "You're welcome."
  - title: Site visit notes
    hours_ago: 57
    unfinished: false
    messages:
    - user: "Tidy my site notes into a report."
    - assistant: "Outstanding items: flashing incomplete at the east gable, stair balustrade not started, snagging to follow."
    - user: "Issued to the contractor."
  - title: Overshadowing study
    profile: research
    hours_ago: 52
    unfinished: true
    messages:
    - user: "Does our extension take too much sun from next door's garden?"
    - tool: "python shadows.py --date 03-21"
    - clarify: "It's borderline, and I guessed their fence at 1.8 m. Do you have the surveyed height?"
  - title: Shrink the drawing set
    hours_ago: 2
    unfinished: false
    messages:
    - user: "Portal limit is 10 MB and this set is 46."
    - todo: {"Compress": in_progress, "Check legibility": pending}
    - tool: "gs -sDEVICE=pdfwrite -dPDFSETTINGS=/ebook -o set-small.pdf set.pdf"
    - assistant: "It's 8.7 MB and the smallest notes are still sharp."
  - hours_ago: 40
    unfinished: false
    messages:
    - user: "Flemish vs English bond"
    - assistant: "Flemish alternates headers and stretchers in each course; English alternates whole courses."

- name: mod-maintainer-teen
  repos:
    skyfarms: {changed: 8, unpushed: 0, merging: true}
    modpack: {changed: 1, unpushed: 0, merging: false}
  chats:
  - title: Friend's biome branch
    profile: coder
    hours_ago: 25
    repo: skyfarms
    unfinished: true
    messages:
    - user: "merge my friends biome branch pls"
    - tool: "git merge cloud-biomes"
    - assistant: "Three files conflict. Two were easy; in the third you both registered a block with the same ID."
    - user: "hes offline ill ask whose stays"
  - hours_ago: 5
    unfinished: false
    messages:
    - user: "how many ticks is 5 min"
    - assistant: "6,000."
  - title: Item duplication bug
    profile: coder
    hours_ago: 10
    repo: skyfarms
    unfinished: true
    messages:
    - user: "ppl are duping diamonds with my hopper"
    - tool: "./gradlew runGameTestServer"
    - assistant: "I've got a test that reproduces it: break the hopper mid-transfer and both ends keep the stack. I'll write the fix next."
    - user: "dinner"
  - title: Add the minimap
    profile: coder
    hours_ago: 46
    repo: modpack
    unfinished: false
    messages:
    - user: "add the minimap mod to the pack"
    - tool: "packwiz refresh"
    - assistant: "Added, and the pack still launches."
    - user: "W"
  - title: Boss fight phases
    hours_ago: 57
    unfinished: true
    messages:
    - user: "help me design a storm boss w 3 phases"
    - assistant: "Phase one, it circles and drops lightning. Phase two, it breaks the island apart. For the last, do you want players flying or on the ground?"
  - title: Crash on launch
    hours_ago: 31
    unfinished: false
    messages:
    - user: "game crashes on launch HELP"
    - assistant: "Paste the first 20 lines of the crash report."
    - user: "oh i had two copies of the mod in the folder lmao"

- name: hotel-night-manager
  chats:
  - title: Lost property reply
    hours_ago: 15
    unfinished: false
    messages:
    - user: "Tell a guest we found the toy rabbit and will post it."
    - assistant: "Good news: Rabbit is safe at reception, has enjoyed his extra night and goes in the post today."
  - title: Oversold on Saturday
    hours_ago: 4
    unfinished: true
    messages:
    - user: "We're six rooms over on Saturday. Work out who to move."
    - tool: "python arrivals.py --date saturday"
    - assistant: "Four one-night bookings are easy to rehouse. The other two would have to come out of the coach party."
    - user: "Not without asking the GM. She's in at 7."
    - assistant: "Okay."
  - title: Night audit checklist
    hours_ago: 47
    unfinished: true
    messages:
    - user: "I'll tell you how I do the night audit and you turn it into a checklist for my cover."
    - assistant: "So far: post room charges, check no-shows, close the bar till. What comes after the till?"
  - hours_ago: 29
    unfinished: false
    messages:
    - user: "'breakfast is from seven' in Japanese"
    - assistant: "朝食は7時からです。"
  - title: Key encoder offline
    hours_ago: 61
    unfinished: false
    messages:
    - user: "Key encoder says offline and I've a queue."
    - assistant: "Unplug its USB, restart the key service, then plug it back in."
    - user: "we have keys"
    - assistant: "Good. If it happens again I can help you write it up for the supplier."
  - title: Noise complaints by room
    profile: research
    hours_ago: 36
    unfinished: true
    messages:
    - user: "Go through a year of reviews and find which rooms get the noise complaints."
    - todo: {"Load reviews": completed, "Match to bookings": in_progress, "Rank rooms": pending}
    - tool: "python match.py reviews.csv stays.csv"
    - assistant: "API call failed after 3 retries: rate limit exceeded."
  - title: Crossword
    hours_ago: 43
    unfinished: false
    messages:
    - user: "Left undone, 10 letters, starts with I"
    - assistant: "INCOMPLETE."

- name: chemistry-phd-batteries
  repos:
    cycler-analysis: {changed: 2, unpushed: 1, merging: false}
  chats:
  - title: Impedance fits
    profile: research
    hours_ago: 30
    repo: cycler-analysis
    unfinished: true
    messages:
    - user: "Fit the impedance spectra for all twelve cells."
    - tool: "python fit_eis.py data/"
    - assistant: "All twelve returned a fit, but five have a negative resistance, which isn't physical. The circuit probably needs a second arc."
  - hours_ago: 13
    unfinished: false
    messages:
    - user: "grams of LiPF6 for 10 mL of 1 M"
    - assistant: "1.52 g."
  - title: Cycler file reader
    profile: coder
    hours_ago: 53
    repo: cycler-analysis
    unfinished: false
    messages:
    - user: "Read the new cycler's export format too."
    - tool: "pytest && git commit -am 'Read new export'"
    - assistant: "Both formats load and the tests pass. One day you might want to cache them, though it's quick enough as it is."
  - title: Conference poster
    profile: research
    hours_ago: 6
    unfinished: true
    messages:
    - user: "Lay out my A0 poster from these figures."
    - tool: "latexmk -pdf poster.tex"
    - assistant: "It's laid out, with a grey box where the microscope image goes."
    - user: "My slot on the SEM is tomorrow at 2."
  - title: Committee report
    profile: research
    hours_ago: 64
    unfinished: true
    messages:
    - user: "Annual report for my committee: progress, problems, next year."
    - assistant: "Here's the progress section."
    - user: "Less apologetic. Try again and then do the other two."
    - assistant: "Operation interrupted."
  - title: Glovebox booking note
    hours_ago: 23
    unfinished: false
    messages:
    - user: "Note for the glovebox: regenerating, do not use until Friday."
    - assistant: "REGENERATION IN PROGRESS. Please don't use this box until Friday morning."
  - title: Odd peak
    profile: research
    hours_ago: 39
    unfinished: false
    messages:
    - user: "What's the sharp peak at 26.5 degrees in my cathode pattern?"
    - assistant: "Graphite, most likely from the conductive additive."
    - user: "duh. thanks"

- name: dotnet-dev-jakarta
  repos:
    gudang: {changed: 5, unpushed: 0, merging: false}
    laporan: {changed: 0, unpushed: 0, merging: false}
  chats:
  - title: Stok jadi minus
    profile: coder
    hours_ago: 12
    repo: gudang
    unfinished: true
    messages:
    - user: "Stok bisa jadi minus kalau dua kasir jual barang yang sama."
    - tool: "dotnet test"
    - assistant: "Penjualan sekarang pakai row version dan tesnya lolos. Retur dan transfer antar gudang masih pakai cara lama, jadi masih bisa minus."
  - hours_ago: 3
    unfinished: false
    messages:
    - user: "bedanya First sama Single di LINQ?"
    - assistant: "First ambil yang pertama; Single error kalau hasilnya lebih dari satu. Mau contoh?"
  - title: Format rupiah
    profile: coder
    hours_ago: 45
    repo: laporan
    unfinished: false
    messages:
    - user: "Angka di laporan pakai titik ribuan dong."
    - todo: {"Ubah format": completed, "Push": in_progress}
    - tool: "dotnet test && git commit -am 'Format rupiah' && git push"
    - assistant: "Sudah di-push, sekarang tampil Rp1.250.000."
  - title: Thermal printer support
    profile: coder
    hours_ago: 34
    repo: gudang
    unfinished: true
    messages:
    - user: "Print picking slips on the 58 mm thermal printer."
    - tool: "dotnet build"
    - assistant: "It builds, but I have no printer here. Print one slip and tell me whether the barcode scans."
    - user: "Printernya di cabang, Senin baru bisa coba."
  - title: Move off the old framework
    profile: coder
    hours_ago: 60
    unfinished: true
    messages:
    - user: "List what blocks us from leaving .NET Framework, then fix them in order."
    - assistant: "There are three blockers: the report viewer, a SOAP client and the config files. Config is the easiest to start with."
    - user: "oke gas"
  - title: Izin cuti
    hours_ago: 24
    unfinished: false
    messages:
    - user: "Buatkan pesan izin cuti hari Jumat ke atasan."
    - assistant: "Selamat pagi, Pak. Saya mohon izin cuti hari Jumat ini. Pekerjaan sudah saya titipkan ke tim."
  - title: Connection refused
    profile: coder
    hours_ago: 54
    repo: gudang
    unfinished: false
    messages:
    - user: "App can't reach the database, connection refused."
    - tool: "docker compose ps"
    - assistant: "The database container was stopped. I started it and the app connects."

- name: condo-board-secretary
  chats:
  - title: Roof bids
    profile: research
    hours_ago: 22
    unfinished: true
    messages:
    - user: "Put the roofing bids on equal terms for the board vote."
    - tool: "pdftotext bids.pdf"
    - assistant: "The low bid leaves out tear-off, so it can't be ranked until they price that. I've written the question for you to send."
    - user: "Sent. I'll drop their answer in here."
  - title: Elevator sign
    hours_ago: 6
    unfinished: false
    messages:
    - user: "Sign for the elevator, out of service, part on order."
    - assistant: "This elevator is out of service while we wait for a part. We expect it back on Tuesday."
  - hours_ago: 37
    unfinished: false
    messages:
    - user: "quorum is 40% of 62 units, how many"
    - assistant: "25 units."
  - title: Charger rules
    hours_ago: 9
    unfinished: true
    messages:
    - user: "Draft rules for owners who want car chargers in the garage."
    - todo: {"Application process": completed, "Metering": in_progress, "Removal on sale": pending}
    - clarify: "Should owners be billed by submeter or pay a flat monthly fee?"
  - title: Reply to 4B
    hours_ago: 49
    unfinished: false
    messages:
    - user: "Write a scorching reply to 4B about the recycling."
    - assistant: "Here's a firm one. Do you want it hotter?"
    - user: "No. Reading it was enough, I'm not sending anything."
  - title: Searchable old minutes
    hours_ago: 67
    unfinished: true
    messages:
    - user: "Make twenty years of scanned minutes searchable, I need the vote on balconies."
    - call: "bash ocr_all.sh minutes/"

- name: tattoo-studio-owner
  repos:
    booking-site: {changed: 2, unpushed: 0, merging: false}
  chats:
  - title: Deposit form
    profile: coder
    hours_ago: 17
    repo: booking-site
    unfinished: true
    messages:
    - user: "Let people upload reference pictures on the booking form."
    - tool: "npm run deploy"
    - assistant: "Uploads are live."
    - user: "just tried from my iphone and it spins forever. works on the laptop"
  - hours_ago: 33
    unfinished: false
    messages:
    - user: "roman numerals 14.09.1987"
    - assistant: "XIV.IX.MCMLXXXVII"
  - title: Apprentice plan
    hours_ago: 41
    unfinished: true
    messages:
    - user: "Map out a year for my new apprentice, month by month."
    - assistant: "Months one to four are drawing, setup and practice skin. How soon are you comfortable with supervised work on people?"
    - user: "big question. sleeping on it"
    - assistant: "Take your time."
  - title: Guest artist dates
    profile: coder
    hours_ago: 9
    repo: booking-site
    unfinished: false
    messages:
    - user: "Put the guest artist on the homepage, 12th to 16th."
    - tool: "npm run deploy"
    - assistant: "She's on the homepage with a booking link. Want a countdown on it?"
  - title: Convention packing and prices
    hours_ago: 2
    unfinished: true
    messages:
    - user: "I need a packing list and a flash price sheet for the convention."
    - todo: {"Packing list": completed, "Price sheet": pending}
    - assistant: "The packing list is sorted by case."
    - user: "client's here"
  - title: Check some Latin
    hours_ago: 56
    unfinished: false
    messages:
    - user: "Client wants 'ad astra per aspera', is that real Latin?"
    - assistant: "Yes: to the stars through hardships. The spelling is right."

- name: bike-share-data-analyst
  repos:
    rebalancing: {changed: 4, unpushed: 0, merging: false}
    dashboards: {changed: 0, unpushed: 0, merging: false}
  chats:
  - title: Empty dock forecast
    profile: research
    hours_ago: 56
    repo: rebalancing
    unfinished: true
    messages:
    - user: "Predict which docks will be empty at 8am. It has to beat 'same as last week'."
    - tool: "python backtest.py"
    - assistant: "My first model is wrong on 19% of docks and last week's pattern on 17%. It doesn't know about rain yet."
  - title: Station name typo
    profile: coder
    hours_ago: 7
    repo: dashboards
    unfinished: false
    messages:
    - user: "Harbour Stret, on the public map."
    - tool: "git commit -am 'Fix station name' && git push"
    - assistant: "It says Street now."
  - title: Trips shorter than a minute
    profile: research
    hours_ago: 19
    repo: rebalancing
    unfinished: true
    messages:
    - user: "Why did sub-minute trips triple in May?"
    - tool: "python short_trips.py --by bike"
    - assistant: "Nearly all are on 60 bikes from one delivery."
    - user: "Interesting!! Workshop's pulling a few apart, and then I want to correct the ridership figures for it."
    - assistant: "Good idea."
  - hours_ago: 28
    unfinished: false
    messages:
    - user: "median or mean for trip length"
    - assistant: "Median; a few unreturned bikes will drag the mean up."
  - title: Councillor's question
    profile: research
    hours_ago: 50
    repo: dashboards
    unfinished: false
    messages:
    - user: "Trips starting in the east ward last year? Councillor's on the phone."
    - tool: "python trips.py --ward east"
    - assistant: "84,210. I can split it by month if she asks."
    - user: "She's happy."
  - title: Van routes
    profile: coder
    hours_ago: 1
    repo: rebalancing
    unfinished: true
    messages:
    - user: "Generate tonight's routes for the three vans."
    - todo: {"Pick stations": completed, "Solve routes": in_progress, "Driver sheets": pending}
    - tool: "python routes.py --vans 3"
    - assistant: "The solver finds no route within a six hour shift. I could drop the outer stations or allow overtime."
  - title: Animated map
    profile: research
    hours_ago: 63
    unfinished: false
    messages:
    - user: "Animate a whole year of trips on a map."
    - call: "python animate.py --all"
    - user: "cancel, comms only wanted a still and they've got one"
    - assistant: "Operation interrupted."
  - title: Open data release
    hours_ago: 38
    unfinished: true
    messages:
    - user: "Prepare the trip data for the open data portal, with a field guide."
    - assistant: "The file is ready, with times rounded to 15 minutes. The field guide covers 8 of the 14 columns; I couldn't work out the coded ones."

- name: piano-tuner-and-restorer
  chats:
  - title: Bass string order
    hours_ago: 27
    unfinished: true
    messages:
    - user: "Turn my measurements into an order sheet for the string maker."
    - tool: "python string_sheet.py grand.csv"
    - assistant: "The sheet has 41 strings. Number 17 is shorter than both its neighbours by 90 mm, which looks like a slip of the pen."
    - user: "Could be. I'm back at that house on Friday, don't finalise it."
  - hours_ago: 14
    unfinished: false
    messages:
    - user: "how many cents flat is A435"
    - assistant: "About 20 cents below A440."
  - title: Rounds by village
    hours_ago: 50
    unfinished: true
    messages:
    - user: "Group everyone who's due a tuning into days, so I'm not crossing the county twice."
    - todo: {"Find who is due": completed, "Group by area": completed, "Write reminder texts": pending}
    - assistant: "The 58 who are due fit into 15 days."
  - title: Date from a serial number
    profile: research
    hours_ago: 42
    unfinished: false
    messages:
    - user: "Roughly how old is an overdamper upright with candle sconces?"
    - assistant: "Most likely 1880 to 1914. With the maker and serial number I could narrow it down."
    - user: "Close enough, it's going to the tip either way."
  - title: Valuation letter
    hours_ago: 16
    unfinished: true
    messages:
    - user: "Write a valuation letter for the school's grand."
    - clarify: "Is it for insuring it or selling it? The two figures will be a long way apart."
  - title: Sticking key
    hours_ago: 4
    unfinished: false
    messages:
    - user: "One key sticks only when the case is back on. Going mad."
    - assistant: "The key slip is probably bowed and rubbing. Shim it out with a bit of card."
    - user: "That's the one."
