title: A turn's first write brings the reminder, and a read does not
covers: [LIVE-8]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  seeds.txt: "Runner beans.\n"
steps:
  - user: Plant the beans.
    model:
      - read: seeds.txt
      - sees: {contains: Runner beans, lacks: with what you just did}
        write: row-1.txt
        content: "Sown.\n"
      - {sees: {contains: with what you just did}, write: row-2.txt, content: "Sown.\n"}
      - {sees: {find: {regex: with what you just did, count: 1}}, say: Planted.}
  - user: One more row.
    model:
      - {write: row-3.txt, content: "Sown.\n"}
      - {sees: {find: {regex: with what you just did, count: 2}}, say: Planted.}
