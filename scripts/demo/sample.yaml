# What the demo holds. All of it is invented.
repos:
  checkout-api:
    branch: rate-limits
    changed: [limits.py, middleware.py, test_limits.py]
    unpushed: [Add a token bucket backed by Redis]
  storefront: {branch: new-cart, merging: true}
  docs-site: {}
  dotfiles: {changed: [zshrc]}
chats:
- title: Per-tenant rate limiting
  profile: coder
  hours_ago: 2.5
  repo: checkout-api
  messages:
  - user: Add per-tenant rate limiting to the public endpoints, with tests.
  - tool: pytest test_limits.py
  - todo: {Token bucket in Redis: completed, Wire up the middleware: in_progress, Test the 429 responses: pending}
  - assistant: The bucket works and /orders is covered. The other four routers come next.
- title: Battery recycling report
  profile: research
  hours_ago: 19
  messages:
  - user: Compare the three recycling processes on cost and yield, for Thursday's report.
  - tool: python tabulate.py sources/*.csv
  - clarify: Two sources disagree on lithium yield, 80% against 95%. Which should the table use?
- title: Lisbon trip in March
  hours_ago: 27
  messages:
  - user: Plan four days in Lisbon in March, without a car.
  - assistant: Days one and two are Alfama and Belém. Sintra needs a whole day, so it could be the third.
  - user: Good start. I'll check the flight times, and we'll do the rest tomorrow.
  - assistant: Sounds good.
- title: Merge main into the new cart
  profile: coder
  hours_ago: 46
  repo: storefront
  messages:
  - user: Merge main into new-cart and sort out the conflicts.
  - tool: git merge main
  - assistant: Five conflicts are resolved. The README is still open, since both sides rewrote the set-up steps.
- title: Slow order search
  profile: coder
  hours_ago: 52
  messages:
  - user: Order search takes nine seconds on staging. Why?
  - assistant: It scans the whole table for customer_ref. Try a trigram index.
  - user: Added it, but it is still slow.
  - assistant: Then the planner is ignoring it. Paste the new EXPLAIN output and I'll see why.
- title: Document cursor pagination
  profile: coder
  hours_ago: 1
  repo: docs-site
  messages:
  - user: Document cursor pagination and push it.
  - tool: git commit -am 'Document cursors' && git push
  - assistant: Pushed, with two curl examples.
  - user: Perfect, thanks.
  - assistant: You're welcome.
- hours_ago: 0.3
  messages:
  - user: What is 72°F in Celsius?
  - assistant: About 22°C.
- title: Compare health insurance plans
  hours_ago: 5
  messages:
  - user: Compare these two health insurance plans.
  - assistant: The first has the lower excess. I still need the second plan's dental terms.
# What the approvals would change, by path in the Hermes root.
files:
  memories/MEMORY.md: Lives in Porto
  profiles/coder/skills/shipping/SKILL.md: |
    ---
    name: shipping
    description: How a change gets to production.
    ---
    1. Open a pull request.
    2. Push when it is approved.
    3. Run the migrations.
approvals:
- {profile: default, hours_ago: 0.4, memory: {action: add, content: Prefers window seats}}
- {profile: default, hours_ago: 98, memory: {action: replace, old_text: Works in UTC+2, content: Works in UTC}}
- {profile: research, hours_ago: 26, memory: {action: add, content: Cites sources in APA style}}
- profile: coder
  hours_ago: 50
  skills:
    {action: patch, name: shipping, old_string: Push when, new_string: "Run the tests, and push when"}
- profile: coder
  hours_ago: 9
  skills:
    {action: patch, name: shipping, old_string: the migrations., new_string: the migrations. Keep each reversible.}
blocked_cards:
- title: Add a retry policy to the webhook sender
  assignee: coder
  reason: |-
    After five failed tries, should a webhook be dropped or parked for a manual replay? The policy so far:
    ```python
    RETRY = Backoff(tries=5, first=30, factor=4)
    on_give_up = drop  # or park(queue="replay")
    ```
  comments:
    research: About 40 a week fail for good, and most go to one customer's staging server.
  holds_up: [Document webhook retries, Alert on parked webhooks]
# Each is pinned by the agent of the chat with that title, or else by the owner.
pins:
- chat: Battery recycling report
  title: Which format should the report have?
  choices: [Two-page brief, Slides, Full report]
  detail: The board reads on **phones**. Last year's is at https://reports.example.com/recycling.
  unblocks: Thursday's draft
- title: Point shop.example.com at the new name servers
  link: https://registrar.example.com/domains
  waiting_on: the registrar
  check_kind: dns_ns
  check_arg: shop.example.com=ns.example.net
downloads: [recycling-costs.csv, lisbon-flights.pdf]
# What the scripted model answers to a refresh, for each chat title that it is shown.
model_cards:
  Per-tenant rate limiting:
    title: Rate limits for the checkout API
    summary: You were limiting each tenant's requests to the public endpoints, with a token bucket in Redis.
    stopped: The bucket and /orders work. Four routers and the 429 tests are left, and three files are uncommitted.
    next: Cover the other routers
    prompt: Add the rate limit middleware to the other four routers, then test the 429 responses.
  Battery recycling report:
    title: Recycling comparison for Thursday
    summary: You were comparing three battery recycling processes on cost and yield.
    stopped: Two sources disagree on lithium yield, and the table waits for your choice.
    next: Show both figures
    prompt: Put both lithium yields in the table as a range, and cite each source.
  Merge main into the new cart:
    title: Half-done merge in storefront
    summary: You were merging main into the new-cart branch.
    stopped: Only the README still has conflicts.
    next: Resolve the README
    prompt: Combine both versions of the set-up steps in the README, then finish the merge.
