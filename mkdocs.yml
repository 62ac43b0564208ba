site_name: Tenfoot
site_dir: build/manual
strict: true
theme:
  name: material
  font: false
  features: [navigation.sections, content.code.copy]
hooks: [tools/reference.py, tools/signatures.py]
markdown_extensions: [tables, pymdownx.superfences]
validation:
  omitted_files: warn
  anchors: warn
  unrecognized_links: warn
nav:
  - index.md
  - Playing:
      - playing.md
      - browser.md
      - rules.md
      - exploring.md
      - wilderness.md
      - outdoors.md
      - town.md
      - allies.md
      - campaigns.md
      - combat.md
      - grid.md
      - monsters.md
      - magic.md
  - Authoring:
      - authoring.md
      - checking.md
      - language.md
      - regions.md
      - adventures.md
      - own-content.md
      - generating.md
      - simulating.md
      - printing.md
      - importing.md
  - Building a front end:
      - The protocol: protocol.md
      - libraries.md
      - kernel.md
      - house-rules.md
      - learning.md
      - translating.md
      - saves.md
      - from-osrlib.md
  - Serving:
      - serving.md
      - refereeing.md
      - rulings.md
  - Reference:
      - command-line.md
      - reference/commands.md
      - reference/events.md
      - reference/rejections.md
      - reference/abilities.md
      - reference/requests.md
      - reference/python.md
      - reference/records.md
      - reference/c.md
      - reference/schemas.md
      - catalog.md
  - The project:
      - performance.md
      - architecture.md
      - testing.md
