version: 1
pages: pages
recipes:
  charts:
    about: Positions of albums and singles in the main charts of the US and the UK
    unless: {topic: dbo:Work, header: Artist*, section: ["*appearances", "Guest*"]}
    columns:
      release: {headers: [Title, Single, Song, Single*, Album, "*details"], line: (first)}
      position: {headers: ["*Peak* / {chart}", "*Chart* / {chart}", "{chart}"], type: number,
        replace: {"*(*chart*)": ""}}  # "8 (Indie Chart)" is not in the column's chart
      chart:
        type: text
        replace: {
          USA: US, U.S.: US, US Pop: US, US Hot 100: US, Billboard / US: US, "*Billboard 200*": US, "*Billboard Hot 100*": US,
          GBR: UK, U.K.: UK, UK Singles*: UK, UK Albums*: UK}
        keep: [US, UK]
    say:
      - release artist topic
      - row dbp:artist topic
      - row dbp:release release
      - row dbp:chart chart
      - row dbp:peak position
